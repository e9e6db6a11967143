import { TACTICS_EDITION } from '../content/tactics/edition';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import type { AnySave } from './any-save';
import { writeAtomically } from './atomic-write';
import { checkKind, holdsAnything } from './file-kinds';
import { checkShape, faultIn, parseJson, type Fault } from './json-file';
import { inOrderOf, laidOut } from './save-layout';
import { checkWritable } from './save-names';
import type { Save } from './save-schema';
import { LARGEST_SAVE_MEGABYTES } from './save-summary';
import type { TacticsSave } from './tactics-save-schema';
import { readTextFile, STDIN } from './text-file';

/**
 * The shape of a save. Each format only adds optional fields to the last, so one schema reads all.
 * What an older one lacks is worked out in `migrations/`.
 */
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

export const isTacticsSave = (save: AnySave): save is TacticsSave => save.rules === TACTICS_EDITION;

function refuseDamage(checks: Iterable<string>[], fault: Fault): void {
  for (const problems of checks) {
    for (const problem of problems) throw fault(`is damaged: ${problem}`);
  }
}

function checkedSave(data: unknown, fault: Fault): Save {
  const schema = require('./save-schema') as typeof import('./save-schema');
  const { contentFaults } =
    require('../game/mods/content-checks') as typeof import('../game/mods/content-checks');
  const { snapshotFaults } =
    require('../game/snapshots/snapshot-faults') as typeof import('../game/snapshots/snapshot-faults');
  const save = inOrderOf(checkShape(schema.save, data, fault), data);
  const { content, start, state, roundsAlone = 0 } = save;
  if (content.edition === TACTICS_EDITION) throw fault('is damaged: its tables are of other rules');
  if (roundsAlone > state.round) throw fault('is damaged: it has more rounds alone than rounds');
  refuseDamage(
    [contentFaults(content), snapshotFaults(state, content), snapshotFaults(start, content)],
    fault,
  );
  return save;
}

function checkedTacticsSave(data: unknown, fault: Fault): TacticsSave {
  const schema = require('./tactics-save-schema') as typeof import('./tactics-save-schema');
  const save = inOrderOf(checkShape(schema.save, data, fault), data);
  refuseDamage([schema.faultsIn(save)], fault);
  return save;
}

function parseSave(file: string, fault: Fault): AnySave {
  const data = parseJson(readTextFile(file, 'save', LARGEST_SAVE_MEGABYTES, fault), fault);
  const format = (data as Partial<Save> | null)?.format;
  if (typeof format !== 'number' || format < 1) throw fault('is not a worldgame save');
  const tooNew = faultIn('save', file, 'update worldgame to open it');
  if (format > SAVE_FORMAT)
    throw tooNew(`has format ${format}, and this worldgame reads up to ${SAVE_FORMAT}`);
  if (!['summary', 'state'].some((field) => field in (data as object))) {
    throw fault('is not a worldgame save');
  }
  const { rules } = data as Partial<Save>;
  if (typeof rules === 'number' && rules > TACTICS_EDITION)
    throw tooNew(`is under rules ${rules}, and this worldgame has up to ${TACTICS_EDITION}`);
  return rules === TACTICS_EDITION ? checkedTacticsSave(data, fault) : checkedSave(data, fault);
}

function readable(file: string): boolean {
  try {
    return Boolean(parseSave(file, (problem) => new BadInput(problem)));
  } catch (error) {
    if (error instanceof BadInput) return false;
    throw error;
  }
}

export function readAnySave(file: string): AnySave {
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

/** For whatever covers only rules 1 and 2. */
export function readSave(file: string): Save {
  const save = readAnySave(file);
  if (!isTacticsSave(save)) return save;
  const name = file === STDIN ? 'on standard input' : file;
  throw faultIn(
    'save',
    name,
    'load one of rules 1 or 2',
  )(`is under rules ${save.rules}, which this does not cover yet`);
}

/** For a stream, whose reader may take a line at a time. */
export const saveText = (save: AnySave): string => `${JSON.stringify(save)}\n`;

/** The save that it replaces is kept beside it as a backup. */
export function writeSave(file: string, save: AnySave): void {
  checkWritable(file);
  writeAtomically(file, laidOut(save), 'save', backupOf(file));
}

/** Refuses a name under which a save, or the backup that it makes, would destroy something else. */
export function checkSaveName(file: string): void {
  checkWritable(file);
  checkKind(file, 'save');
  if (holdsAnything(file)) checkKind(backupOf(file), 'save', "save's backup");
}

/** A save that somebody has named, which play never writes to, whatever the name. */
export function writeNamedSave(file: string, save: AnySave): void {
  checkSaveName(file);
  writeSave(file, { ...save, named: true });
}
