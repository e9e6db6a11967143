import { fingerprint } from '../../core/hash';
import type { AnySave } from '../../storage/any-save';

export const SAVED_LOG_LINES = 200;

/** A save that no person's game has written, or an older one, goes by its moves. */
export function idOf({ id, start, commands }: AnySave): string {
  return id ?? fingerprint([start, commands]);
}
