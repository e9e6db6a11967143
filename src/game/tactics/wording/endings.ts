import type { Cause } from '../../../rules/tactics/model/state';
import type { Content } from '../../../rules/tactics/model/tables';
import type { View } from '../view';
import { the } from './names';

/** "the bruiser's smash", "the borsch", "fire". */
export function describeCause(content: Content, { how, by, name }: Cause): string {
  if (how === 'blow' && by) return `${the(content, by)}'s ${name}`;
  if (how === 'collision') return `a collision with the ${name}`;
  return how === 'fire' ? name : `the ${name}`;
}

/** "killed by the bruiser's smash"; null while the game goes on. */
export function describeEnding({
  status,
  known: { content, fall, hero, year, slew },
}: View): string | null {
  if (fall) return `killed by ${describeCause(content, fall)}`;
  if (status === 'playing') return null;
  if (year?.stage === 'too-late') return 'outlasted by the winter';
  if (slew) return `slew ${year ? the(content, year.dragon) : 'the Dragon'}`;
  const [lord, siege] = [hero.keys.at(-1), year?.sieges.at(-1)];
  if (siege) return `kept ${siege.cropsSaved} of ${year!.plots.length} crops from the insurers`;
  return lord ? `won ${the(content, lord)}'s key` : 'won the practice fight';
}
