// The one judge of whether a step is safe. Errands stop for it, and the screens ask.
import type { Cell } from '../../core/grid';
import type { Command } from '../../rules/commands';
import type { Mishap } from '../../rules/effects/rehearsal';
import type { Species } from '../../rules/tables';
import type { Sighting } from '../view/map-view';
import type { View } from '../view/view';
import { flamesAhead } from './fire';

/** Harm of at least this share of the hero's present HP is worth a question. */
const HEAVY_PERCENT = 15;
/** Nothing lingers for longer than this. */
const LONGEST_AILMENT = 50;

export interface Peril {
  /** Null if it is only his own statuses, or wildfire. */
  species: Species | null;
  harm: number;
  fatal: boolean;
  /** False if it depends on what an animal chooses to do. */
  certain: boolean;
}

/** What is sure to befall him if he steps onto a cell, or waits on it. */
function sureMishaps(view: View, cell: Cell): Mishap[] {
  const { map, hero } = view;
  const met = cell === hero!.cell ? undefined : map.sighting(cell);
  const plant = met?.species.kind === 'plant';
  const beats =
    met &&
    met.species.kind !== 'monster' &&
    (plant ? met.danger !== 'none' : met.power > hero!.power);
  const stays = met && !plant && (beats || met.vitals);
  const auras = map.grid.neighbours(stays ? hero!.cell : cell).flatMap((next): Mishap[] => {
    const species = map.species(next);
    return species?.kind === 'plant' && species.aura
      ? [{ species, how: 'aura', power: species.power }]
      : [];
  });
  if (view.saga && flamesAhead(view).has(stays ? hero!.cell : cell))
    auras.push({ species: null, how: 'wildfire', power: 0 });
  return beats
    ? [{ species: met.species, how: plant ? 'poison' : 'fight', power: met.power }, ...auras]
    : auras;
}

/** The animals that could go for him, or get under his feet, in this round. */
function possibleMishaps({ map, hero }: View, cell: Cell): Mishap[] {
  const here = hero!.cell;
  const own = map.sighting(here)!;
  const duels = map.species(cell)?.kind === 'monster';
  const meets = ({ species, cell: from, id, danger }: Sighting): boolean => {
    const leaps = species.kind === 'animal' && species.moves === 'leaps';
    const reaches = (target: Cell): boolean => map.grid.steps(from, target) <= (leaps ? 2 : 1);
    const lead = species.initiative - own.species.initiative || own.id - id;
    const movesFirst = species.kind === 'lifeform' || lead > 0;
    // A duel shelters him only once he has moved to open it.
    if (duels) return danger === 'attacks' && movesFirst && reaches(here);
    if (danger === 'attacks')
      return reaches(cell) || (reaches(here) && (movesFirst || Boolean(map.sighting(cell)?.power)));
    return danger !== 'none' && movesFirst && cell !== here && reaches(cell);
  };
  return map
    .sightings(here, 3, ({ kind }) => kind === 'animal' || kind === 'lifeform')
    .filter(meets)
    .map(({ species, power }) => ({ species, how: 'fight', power }));
}

/** Only a beast that is quicker than he is can kill him on his way into a duel. */
function perilBeforeDuel(view: View, cell: Cell): Peril | null {
  const { hero, champion } = view;
  const bites = champion && hero!.burn.left === 0 ? possibleMishaps(view, cell) : [];
  const harm = bites.length > 0 ? view.wouldLose(bites, 0) : 0;
  return harm > 0 && harm >= champion!.hp
    ? { species: bites[0]!.species, harm, fatal: true, certain: false }
    : null;
}

/** The known harm of ending this round on a cell: if it is sure and heavy, or if it could be fatal. */
export function perilOf(view: View, cell: Cell): Peril | null {
  const { map, hero, champion } = view;
  // A duel keeps the valley off him, and has previews of its own.
  if (!hero || view.duel) return null;
  if (map.species(cell)?.kind === 'monster') return perilBeforeDuel(view, cell);
  // His fire clears the way before any of it can hurt him.
  const [sure, possible] =
    hero.burn.left > 0 ? [[], []] : [sureMishaps(view, cell), possibleMishaps(view, cell)];
  const [first, chance] = [sure[0]?.species ?? null, possible[0]?.species ?? null];
  if (!champion)
    return (
      (first ?? chance) && {
        species: first ?? chance,
        harm: 0,
        fatal: true,
        certain: first !== null,
      }
    );
  if (sure.length === 0 && !chance && !champion.statuses) return null;
  const harm = view.wouldLose(sure, 1);
  const heavy = first !== null && view.wouldLose(sure, 0) * 100 >= champion.hp * HEAVY_PERCENT;
  if (harm >= champion.hp) return { species: first, harm, fatal: true, certain: true };
  const worst = view.wouldLose([...sure, ...possible], 1);
  if (worst >= champion.hp) return { species: chance, harm: worst, fatal: true, certain: false };
  return heavy ? { species: first, harm, fatal: false, certain: true } : null;
}

/** The peril of a command on the map. Only a step moves him, and fire answers whatever is beside him. */
export function perilOfCommand(view: View, command: Command): Peril | null {
  const here = view.hero!.cell;
  if (command.type === 'burn' || view.refusal(command)) return null;
  const cell = command.type === 'move' ? view.map.grid.toward(here, command.direction) : here;
  return view.map.terrain(cell) === 'gate' ? null : perilOf(view, cell);
}

/** What is worth a question before a step of the player's own. One touch kills a plain human, who knows it. */
export function perilToConfirm(view: View, command: Command): Peril | null {
  const peril = perilOfCommand(view, command);
  return peril && (peril.certain || view.champion) ? peril : null;
}

/** The HP that his statuses will yet take, if he does nothing about them. */
export function ailing(view: View): number {
  return view.champion?.statuses ? view.wouldLose([], LONGEST_AILMENT) : 0;
}
