import type { Cause } from '../../../rules/tactics/model/state';
import type { Content } from '../../../rules/tactics/model/tables';
import type { View } from '../view';
import { the } from './names';

/** "the bruiser's smash", "the borsch", "fire". */
export function describeCause(content: Content, { how, by, name }: Cause): string {
  if (how === 'blow' && by) return `${the(content, by)}'s ${name}`;
  if (how === 'collision') return `a collision with the ${name}`;
  return how === 'ground' ? `the ${name}` : name;
}

/** "killed by the bruiser's smash"; null while the game goes on. */
export function describeEnding({ status, known: { content, fall, hero } }: View): string | null {
  if (fall) return `killed by ${describeCause(content, fall)}`;
  if (status === 'playing') return null;
  const lord = hero.keys.at(-1);
  return lord ? `won ${the(content, lord)}'s key` : 'won the practice fight';
}
