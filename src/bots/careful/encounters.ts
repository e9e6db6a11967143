// Meeting monsters on the map: whether to stand, and how to prepare the ground.
import { foeOf } from '../../game/advisor/odds';
import { stepTo } from '../../game/advisor/paths';
import type { Sighting } from '../../game/view/map-view';
import type { ChampionView, View } from '../../game/view/view';
import { treesOverEnemy } from '../../rules/combat/ground';
import { isBoss } from '../../rules/monsters/nature';
import type { Command } from '../../rules/round/commands';
import { plantable } from '../../rules/tables/registry';
import { firstLegal } from '../bot';
import { monstersInSight } from '../hunting';

/** Seeds that it keeps for crops, and never spends on trees. */
export const SEED_CORN = 3;
/** It plants a tree for a fight that would leave it less than this share of its HP. */
const COSTLY = 50;

/** The monsters that are after him, nearest first. */
export function hunters(view: View): Sighting[] {
  return monstersInSight(view).filter(
    (one) => one.aim === 'hunting' && !isBoss(foeOf(one).species),
  );
}

/** A tree beside him has whoever duels him in its reach. */
function plantCover(view: View, champion: ChampionView, foe: Sighting): Command | null {
  const { map, content } = view;
  const here = view.hero!.cell;
  const standing = treesOverEnemy(view.setting().ground);
  const spare = champion.seeds + map.crops().length - SEED_CORN;
  const tree = plantable(content)
    .filter((row) => row.reach > 1 && row.seeds <= spare && !standing.includes(row))
    .sort((a, b) => a.seeds - b.seeds)[0];
  // To one side, so that it bars neither the monster's way in nor his own way out.
  const ways = map.grid.neighbours(here).filter((cell) => firstLegal(view, stepTo(view, cell)));
  const [, ...aside] = ways.sort(
    (a, b) => map.grid.steps(a, foe.cell) - map.grid.steps(b, foe.cell),
  );
  const step = aside.length > 1 && stepTo(view, aside[0]);
  return firstLegal(view, !!tree && !!step && { ...step, type: 'plant', tree: tree.id });
}

/** Uses the rounds that a monster takes to reach him. Null if it is too far off to wait for. */
export function standGround(
  view: View,
  champion: ChampionView,
  foe: Sighting,
  prospect: number,
): Command | null {
  const { grid } = view.map;
  const away = grid.steps(view.hero!.cell, foe.cell);
  if (away > view.content.pedlar.throwRange) return null;
  return firstLegal(
    view,
    // Lit now, the fire costs no turn of the duel.
    away === 1 && { type: 'burn' },
    prospect < COSTLY && plantCover(view, champion, foe),
    { type: 'throw', item: 'shell', ...grid.point(foe.cell) },
    away === 1 ? stepTo(view, foe.cell) : { type: 'wait' },
  );
}
