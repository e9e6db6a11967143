// The one judge of whether a step is safe. Errands stop for it, and the screens ask.
import type { Cell } from '../../core/grid';
import type { Mishap } from '../../rules/effects/rehearsal';
import type { Command } from '../../rules/round/commands';
import type { Species } from '../../rules/tables/tables';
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

/** What is sure to befall him if he ends the round on a cell. */
function groundMishaps(view: View, cell: Cell): Mishap[] {
  const { map } = view;
  const mishaps = map.grid.neighbours(cell).flatMap((next): Mishap[] => {
    const species = map.species(next);
    return species?.kind === 'plant' && species.aura
      ? [{ species, how: 'aura', power: species.power }]
      : [];
  });
  if (flamesAhead(view).has(cell)) mishaps.push({ species: null, how: 'wildfire', power: 0 });
  return mishaps;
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
  const ground = groundMishaps(view, stays ? hero!.cell : cell);
  return beats
    ? [{ species: met.species, how: plant ? 'poison' : 'fight', power: met.power }, ...ground]
    : ground;
}

const beastsAround = ({ map, hero }: View): Sighting[] =>
  map.sightings(hero!.cell, 4, ({ kind }) => kind === 'animal' || kind === 'lifeform');

function reaches({ map }: View, { species, cell }: Sighting, target: Cell): boolean {
  const leaps = species.kind === 'animal' && species.moves === 'leaps';
  return map.grid.steps(cell, target) <= (leaps ? 2 : 1);
}

function movesFirst({ map, hero }: View, { species, id }: Sighting): boolean {
  const own = map.sighting(hero!.cell)!;
  return (
    species.kind === 'lifeform' || (species.initiative - own.species.initiative || own.id - id) > 0
  );
}

const clash = ({ species, power }: Sighting): Mishap => ({ species, how: 'fight', power });

/** The strongest beast that could get onto a cell before he does and beat him there, fed on what grew on it or newly born. */
function interloper(view: View, beasts: readonly Sighting[], cell: Cell): Mishap | undefined {
  const { map, hero } = view;
  const there = map.species(cell);
  const gain = there?.kind === 'plant' ? there.strengthens : 0;
  return beasts
    .filter((beast) => movesFirst(view, beast))
    .flatMap((beast): Mishap[] => {
      const { species, power } = beast;
      if (reaches(view, beast, cell)) return [{ species, how: 'fight', power: power + gain }];
      // One of a pair may first step beside the cell, where the other then finds it.
      const near = (other: Cell): boolean => map.grid.steps(beast.cell, other) <= 2;
      const breeds =
        near(cell) &&
        beasts.some((mate) => mate !== beast && mate.species === species && near(mate.cell));
      return breeds ? [{ species, how: 'fight', power: species.power }] : [];
    })
    .filter(({ power }) => power > hero!.power)
    .sort((a, b) => b.power - a.power)[0];
}

/** The ways in which the beasts could make this round go: he gets to the cell, or one of them keeps him where he is. */
function possibleRounds(view: View, cell: Cell): { sure: Mishap[]; bites: Mishap[] }[] {
  const here = view.hero!.cell;
  const beasts = beastsAround(view);
  const hunters = beasts.filter(({ danger }) => danger === 'attacks');
  const bitesHere = hunters.filter((beast) => reaches(view, beast, here));
  const taken = Boolean(view.map.sighting(cell)?.power);
  const bites = hunters.filter(
    (beast) =>
      reaches(view, beast, cell) ||
      (bitesHere.includes(beast) && (taken || movesFirst(view, beast))),
  );
  const rounds = [{ sure: sureMishaps(view, cell), bites: bites.map(clash) }];
  const barred = cell === here ? undefined : interloper(view, beasts, cell);
  if (barred)
    rounds.push({ sure: groundMishaps(view, here), bites: [barred, ...bitesHere.map(clash)] });
  return rounds;
}

/** Only a beast that is quicker than he is can kill him on his way into a duel. */
function perilBeforeDuel(view: View): Peril | null {
  const { hero, champion } = view;
  const bites = (champion && hero!.burn.left === 0 ? beastsAround(view) : [])
    .filter(
      (beast) =>
        beast.danger === 'attacks' && movesFirst(view, beast) && reaches(view, beast, hero!.cell),
    )
    .map(clash);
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
  if (map.species(cell)?.kind === 'monster') return perilBeforeDuel(view);
  // His fire clears the way before any of it can hurt him.
  const rounds = hero.burn.left > 0 ? [] : possibleRounds(view, cell);
  const sure = rounds[0]?.sure ?? [];
  const risks = rounds.filter(({ bites }) => bites.length > 0);
  const [first, chance] = [sure[0]?.species ?? null, risks[0]?.bites[0]!.species ?? null];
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
  for (const risk of risks) {
    const worst = view.wouldLose([...risk.sure, ...risk.bites], 1);
    if (worst >= champion.hp)
      return { species: risk.bites[0]!.species, harm: worst, fatal: true, certain: false };
  }
  return heavy ? { species: first, harm, fatal: false, certain: true } : null;
}

/** The peril of a command on the map. Only a step moves him, and fire answers whatever is beside him. */
function perilOfCommand(view: View, command: Command): Peril | null {
  const here = view.hero!.cell;
  if (command.type === 'burn' || view.refusal(command)) return null;
  const cell = command.type === 'move' ? view.map.grid.toward(here, command.direction) : here;
  return view.map.terrain(cell) === 'gate' ? null : perilOf(view, cell);
}

/** Nor does an errand linger where he is sure to be hurt, however slightly. */
export function perilOfErrand(view: View, command: Command): Peril | null {
  const { hero, champion, duel } = view;
  const peril = perilOfCommand(view, command);
  if (peril || duel || !champion || command.type === 'move' || hero!.burn.left > 0) return peril;
  const sure = groundMishaps(view, hero!.cell);
  const harm = sure.length > 0 ? view.wouldLose(sure, LONGEST_AILMENT) - ailing(view) : 0;
  return harm > 0 ? { species: sure[0]!.species, harm, fatal: false, certain: true } : null;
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
