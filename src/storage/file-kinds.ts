// An output may replace an empty file, or an earlier file of its own kind.
import fs from 'node:fs';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { explainFileError } from './file-errors';
import { headOf, looksLikeSave } from './save-summary';

function looksLikeCast(file: string): boolean {
  const [header = ''] = headOf(file).split('\n');
  return [/^\s*\{/, /"version"\s*:\s*2\b/, /"width"\s*:/, /"height"\s*:/].every((part) =>
    part.test(header),
  );
}

const KINDS = { save: looksLikeSave, cast: looksLikeCast };
type Kind = keyof typeof KINDS;

/** A pipe or a device has nothing to lose. */
export function holdsAnything(file: string): boolean {
  if (!fs.existsSync(file)) return false;
  const found = fs.statSync(file);
  return found.isFile() && found.size > 0;
}

/** `role` is what would take the file's place, if that is not simply one of the kind. */
export function checkKind(file: string, kind: Kind, role: string = kind): void {
  const refusal = (problem: string): BadInput =>
    new BadInput(printable(`The ${role} would replace ${file}, ${problem}.`));
  try {
    if (!holdsAnything(file) || KINDS[kind](file)) return;
  } catch (error) {
    throw refusal(`which cannot be read: ${explainFileError(error)}`);
  }
  throw refusal(`which is not a ${kind}; choose another name, or remove that file`);
}
