import { printable } from '../core/words';
import { Rejection, STATUS } from './answer';

/** Names that look alike have the same key, so that nobody can pass for another player. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, '');
}

/** A name as it is stored: harmless even to a client that prints it raw. */
export function cleanName(text: string, what: string, longest: number): string {
  const name = printable(text.normalize().trim()).replace(/\p{Cs}/gu, '\uFFFD');
  const { length } = [...name];
  if (length > longest) {
    throw new Rejection(
      STATUS.malformed,
      `${what} has ${length} characters; use at most ${longest}.`,
    );
  }
  if (nameKey(name) === '') {
    throw new Rejection(STATUS.malformed, `${what} is blank; use at least one visible character.`);
  }
  return name;
}
