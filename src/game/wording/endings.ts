import type { Ending } from '../modes/mode';
import type { Names } from './names';

/** What ended the game, as a phrase: "killed by a wolf". */
export function describeEnding(ending: Ending, names: Names): string {
  if ('slain' in ending) return `slew ${names.the(ending.slain)}`;
  if ('by' in ending) return 'fled the duel';
  const { how, by, move } = ending.fall;
  const killer = by === null ? how : names.a(by);
  if (how === 'poison') return `poisoned by ${killer}`;
  if (how === 'aura') return `scalded by ${killer}`;
  return `killed by ${killer}${move ? `'s ${move}` : ''}`;
}
