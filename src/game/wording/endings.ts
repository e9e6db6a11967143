import type { Ending } from '../modes/mode';
import type { Names } from './names';

/** What ended the game, as a phrase: "killed by a wolf". */
export function describeEnding(ending: Ending, names: Names): string {
  if ('slain' in ending) return `slew ${names.the(ending.slain)}`;
  if ('by' in ending)
    return {
      fleeing: 'fled the duel',
      condemnation: 'the cottage was condemned',
      calendar: `the ${names.boss} woke, and nothing could wound it`,
    }[ending.by];
  const { how, by, move } = ending.fall;
  const killer = by === null ? how : names.a(by);
  if (how === 'boomerang') return 'killed by a returning boomerang';
  if (how === 'status') return `died of ${move?.toLowerCase()}`;
  if (how === 'toll') return `driven into the ${move}`;
  if (how === 'poison') return `poisoned by ${killer}`;
  if (how === 'aura') return `scalded by ${killer}`;
  return `killed by ${killer}${move && move !== names.title(by!) ? `'s ${move}` : ''}`;
}
