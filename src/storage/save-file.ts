import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { contentFaults } from '../game/content-checks';
import { snapshotFaults } from '../game/snapshot-faults';
import { writeAtomically } from './atomic-write';
import { checkKind, holdsAnything } from './file-kinds';
import { checkShape, faultIn, parseJson, type Fault } from './json-file';
import { checkWritable } from './save-names';
import type { Save } from './save-schema';
import { LARGEST_SAVE_MEGABYTES } from './save-summary';
import { readTextFile, STDIN } from './text-file';

/** The shape of a save. Each format only adds optional fields to the last, so one schema reads all. */
export const SAVE_FORMAT = 3;

/** A save that cannot be read, but whose backup can. */
export class DamagedSave extends BadInput {
  constructor(
    readonly problem: string,
    readonly backup: string,
  ) {
    super(`${problem}; load its backup, ${printable(backup)}.`);
  }
}

export const backupOf = (file: string): string => `${file}.bak`;

function parseSave(file: string, fault: Fault): Save {
  const data = parseJson(readTextFile(file, 'save', LARGEST_SAVE_MEGABYTES, fault), fault);
  const format = (data as Partial<Save> | null)?.format;
  if (typeof format !== 'number' || format < 1) throw fault('is not a worldgame save');
  if (format > SAVE_FORMAT) {
    const newer = `has format ${format}, and this worldgame reads up to ${SAVE_FORMAT}`;
    throw faultIn('save', file, 'update worldgame to open it')(newer);
  }
  if (!['summary', 'state'].some((field) => field in (data as object))) {
    throw fault('is not a worldgame save');
  }
  const schema = require('./save-schema') as typeof import('./save-schema');
  const save = checkShape(schema.save, data, fault);
  const { content, start, state, roundsAlone = 0 } = save;
  if (roundsAlone > state.round) throw fault('is damaged: it has more rounds alone than rounds');
  const checks = [
    contentFaults(content),
    snapshotFaults(state, content),
    snapshotFaults(start, content),
  ];
  for (const problems of checks) {
    for (const problem of problems) throw fault(`is damaged: ${problem}`);
  }
  return save;
}

function readable(file: string): boolean {
  try {
    return Boolean(parseSave(file, (problem) => new BadInput(problem)));
  } catch (error) {
    if (error instanceof BadInput) return false;
    throw error;
  }
}

export function readSave(file: string): Save {
  if (file === STDIN) {
    return parseSave(file, faultIn('save', 'on standard input', 'send the whole of a save'));
  }
  const backup = backupOf(file);
  return parseSave(file, (problem) =>
    readable(backup)
      ? new DamagedSave(printable(`The save ${file} ${problem}`), backup)
      : faultIn('save', file, 'load another save')(problem),
  );
}

export const saveText = (save: Save): string => `${JSON.stringify(save)}\n`;

/** The save that it replaces is kept beside it as a backup. */
export function writeSave(file: string, save: Save): void {
  checkWritable(file);
  writeAtomically(file, saveText(save), 'save', backupOf(file));
}

/** Refuses a name under which a save, or the backup that it makes, would destroy something else. */
export function checkSaveName(file: string): void {
  checkWritable(file);
  checkKind(file, 'save');
  if (holdsAnything(file)) checkKind(backupOf(file), 'save', "save's backup");
}

/** A save that somebody has named, which play never writes to, whatever the name. */
export function writeNamedSave(file: string, save: Save): void {
  checkSaveName(file);
  writeSave(file, { ...save, named: true });
}
