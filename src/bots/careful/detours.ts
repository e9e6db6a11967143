// What is worth a few steps off the road.
import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { route, stepTo } from '../../game/advisor/paths';
import type { ChampionView, View } from '../../game/view/view';
import { cacheOf } from '../../rules/quest/finds';
import type { Command } from '../../rules/round/commands';
import { humanOf } from '../../rules/tables/registry';
import { firstLegal } from '../bot';
import { approach } from './wariness';

/** How far he goes for each, in steps over open ground. */
const STEPS = { guarana: 5, lastGuarana: 16, seeds: 5, cache: 12 };
/** What `route` counts for such a step. */
const STEP_COST = 3;
const SPELL = 40;

/** In one spell of four he keeps to the road, so that no lure can hold him for ever. */
const keepsToRoad = ({ round }: View): boolean => Math.floor(round / SPELL) % 4 === 3;

function stepToNearest(view: View, cells: Cell[], steps: number): Command | null {
  const { map, hero } = view;
  const ways = cells
    .filter((cell) => cell !== hero!.cell && map.grid.steps(hero!.cell, cell) <= steps)
    .map((cell) => route(view, { cell }, false, steps * STEP_COST))
    .filter((way) => way !== null);
  return firstLegal(view, stepTo(view, least(ways, ({ length }) => length)?.[0]));
}

/** Guarana, while more power would still sharpen his weapon. */
export function graze(view: View, steps: number = STEPS.guarana): Command | null {
  const { map, hero, content } = view;
  const { per, most } = content.duel.powerBonus;
  if (hero!.power > humanOf(content).power + per * most) return null;
  const plants = map.grid.square(hero!.cell, steps).filter((cell) => {
    const species = map.species(cell);
    return species?.kind === 'plant' && species.strengthens > 0;
  });
  return stepToNearest(view, plants, steps);
}

function loot(view: View): Command | null {
  const { map, hero, content } = view;
  for (const find of map.finds()) {
    if (find.kind !== 'cache' || map.grid.steps(hero!.cell, find.cell) > STEPS.cache) continue;
    if (find.cell === hero!.cell && cacheOf(content, find.discovery).needsFire) {
      return firstLegal(view, { type: 'burn' }, { type: 'wait' });
    }
    const near = route(view, { cell: find.cell, range: 2 }, false, STEPS.cache * STEP_COST);
    if (near) return approach(view, find) ?? { type: 'wait' };
  }
  return null;
}

/** Guarana wears off, so he goes furthest for it when the Dragon's gate is near. */
export function detour(view: View, { hp, maxHp }: ChampionView, nearGate: boolean): Command | null {
  if (keepsToRoad(view)) return null;
  const seeds = view.map.finds().flatMap(({ kind, cell }) => (kind === 'seeds' ? [cell] : []));
  return (
    (2 * hp > maxHp ? loot(view) : null) ??
    stepToNearest(view, seeds, STEPS.seeds) ??
    graze(view, nearGate ? STEPS.lastGuarana : STEPS.guarana)
  );
}
