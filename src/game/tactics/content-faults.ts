import type { Content, Deed, Move } from '../../rules/tactics/model/tables';
import { allMovesOf } from './snapshot';

export type Use = [what: string, table: readonly { id: string }[], ids: readonly string[]];

export function* unknownIds(uses: readonly Use[]): Generator<string> {
  for (const [what, table, ids] of uses) {
    const unknown = ids.find((id) => table.every((row) => row.id !== id));
    if (unknown !== undefined) yield `"${unknown}" is not a known ${what}`;
  }
}

export const repeated = <T>(values: readonly T[]): T | undefined => {
  const seen = new Set<T>();
  return values.find((value) => seen.size === seen.add(value).size);
};

function movesIn({ species, heroes, relics, mushrooms, shout, burn }: Content): Move[] {
  return [
    ...species.flatMap((row) => [...allMovesOf(row), row.sprouts ?? [], row.aura ?? []].flat()),
    ...heroes.flatMap(({ light, heavy, special }) => [light, heavy, special]),
    ...relics.flatMap(({ action }) => action ?? []),
    ...mushrooms.kinds,
    shout,
    burn,
  ];
}

function deedsIn(content: Content): Deed[] {
  const { species, relics } = content;
  return [
    ...movesIn(content).flatMap(({ onHit, onCell, after }) => [onHit, onCell, after]),
    ...[...species, ...relics].flatMap(({ effects = [] }) => effects.map((effect) => effect.do)),
    ...species.flatMap(({ phases = [] }) => phases.map((phase) => phase.do)),
  ].filter((deed) => deed !== undefined);
}

/** What would stop a game that goes on under tables of the right shape. */
export function* contentFaults(content: Content): Generator<string> {
  const { grounds, species, heroes, relics, camps, sites, hunters, fire } = content;
  for (const [name, table] of Object.entries({ grounds, species, heroes, relics })) {
    const twice = repeated(table.map(({ id }) => id));
    if (twice) yield `its ${name} have "${twice}" twice`;
  }
  const letter = repeated(grounds.map((ground) => ground.letter));
  if (letter) yield `two grounds have the letter "${letter}"`;
  // Its row also stands for what lies off the board, which nothing may enter.
  if (grounds[0]?.height !== 'tall') yield 'its first ground, the unseen, is not tall';
  const deeds = deedsIn(content);
  const named = (...ids: (string | undefined)[]): string[] => ids.filter((id) => id !== undefined);
  yield* unknownIds([
    ['ground', grounds, named(fire.leaves, ...deeds.map(({ ground }) => ground))],
    ['ground', grounds, grounds.flatMap(({ opensTo, breaksTo }) => named(opensTo, breaksTo))],
    ['species', species, deeds.flatMap(({ summon, raise }) => named(summon, raise))],
    ['species', species, species.flatMap(({ hunts = [], larder }) => named(...hunts, larder?.of))],
    ['species', species, [...hunters.parties, ...camps.map(({ members }) => members)].flat()],
    ['species', species, sites.flatMap(({ lord }) => named(lord))],
  ]);
}
