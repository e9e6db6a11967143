// What an agent is paid for under rules 3.
import { sum } from '../../../core/arithmetic';
import type { View } from '../../../game/tactics/view';
import { isGreat } from '../../../rules/tactics/model/actors';
import { UNKNOWN } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';
import type { TacticsSession } from '../../tactics/session';
import { Purse, type Measure } from '../purse';

interface Tally {
  /** For each lord and Dragon, the largest percentage of its HP that he has seen it without. */
  wounds: Map<string, number>;
  seenAtFirst: number;
}

function cellsSeen({ memory }: State): number {
  let seen = 0;
  for (const ground of memory) if (ground !== UNKNOWN) seen++;
  return seen;
}

const won = ({ status }: View): number => Number(status === 'won');

export const MEASURES: readonly Measure<View, Tally>[] = [
  { each: 'A victory', worth: 10_000, modes: ['saga'], of: won },
  { each: 'A victory', worth: 1000, modes: ['duel'], of: won },
  { each: 'A defeat', worth: -1000, of: ({ status }) => Number(status === 'lost') },
  { each: 'A key', worth: 2000, modes: ['saga'], of: ({ known }) => known.hero.keys.length },
  { each: 'A level', worth: 1000, modes: ['saga'], of: ({ known }) => known.hero.level },
  {
    each: 'An achievement',
    worth: 1000,
    modes: ['saga'],
    of: ({ known }) => known.year?.achievements.length,
  },
  {
    each: 'A kill',
    worth: 100,
    most: 100,
    of: ({ known }) => sum(known.fights.map(({ kills }) => kills)),
  },
  {
    each: "1% of a lord's or a Dragon's HP",
    worth: 10,
    of: (_, { wounds }) => sum([...wounds.values()]),
  },
  {
    each: 'A crop saved in a siege',
    worth: 100,
    of: ({ known }) => sum(known.year?.sieges.map(({ cropsSaved }) => cropsSaved) ?? []),
  },
  {
    each: 'A cell seen for the first time',
    worth: 1,
    most: 4000,
    modes: ['saga'],
    of: ({ known }, { seenAtFirst }) => cellsSeen(known) - seenAtFirst,
  },
];

function noteWounds({ actors, hero }: State, { wounds }: Tally): void {
  for (const { species, hp, maxHp } of actors.filter(isGreat)) {
    const lost = Math.floor((100 * (maxHp - hp)) / maxHp);
    wounds.set(species.id, Math.max(lost, wounds.get(species.id) ?? 0));
  }
  for (const lord of hero.keys) wounds.set(lord, 100);
}

/** It looks after every step, so that an errand earns just what its commands would. */
export function followRewards(session: TacticsSession): Purse<View, Tally> {
  const tally: Tally = { wounds: new Map(), seenAtFirst: cellsSeen(session.view.known) };
  noteWounds(session.view.known, tally);
  const purse = new Purse(MEASURES, session.view, tally);
  session.listen(() => {
    noteWounds(session.view.known, tally);
    purse.note(session.view, tally);
  });
  return purse;
}
