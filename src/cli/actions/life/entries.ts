// Reads the species that are named, so that one which is broken does not hold up the rest.
import { BadInput } from '../../../core/bad-input';
import { printable } from '../../../core/words';
import { loadMindBeside } from '../../../play/life/minds';
import type { LifeformSource, Mind } from '../../../rules/lifeforms/mind';
import type { Io } from '../../io';
import { sourcesOf } from './inputs';

export interface Refusal {
  file: string;
  error: string;
}

/** In the order given. It refuses each that `life run` would, with the same words. */
export async function entriesOf(
  names: readonly string[],
  io: Io,
): Promise<(LifeformSource | Refusal)[]> {
  const minds: Mind[] = [];
  const entries: (LifeformSource | Refusal)[] = [];
  for (const name of names) {
    let source: LifeformSource | undefined;
    try {
      source = sourcesOf([name], io)[0]!;
      minds.push(await loadMindBeside(minds, source));
      entries.push(source);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      entries.push({ file: source?.name ?? printable(name), error: error.message });
    }
  }
  return entries;
}

export const isRefusal = (entry: LifeformSource | Refusal): entry is Refusal => 'error' in entry;
