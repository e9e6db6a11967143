// Keeps the records true: a game ranks once, and a death that a one-up undoes is struck out.
import { fingerprint } from '../../core/hash';
import { removeFile, writeAtomically } from '../../storage/atomic-write';
import { entryPath, writeEntry, type Entry } from '../../storage/chronicle';
import type { Folders } from '../../storage/folders';
import {
  scorePath,
  storedScores,
  writeScore,
  type Score,
  type StoredScore,
} from '../../storage/scores';
import { isTactics } from '../sessions/any-session';
import type { AnySession } from '../sessions/engine';
import { isChronicled } from './chronicle';
import { morguePath } from './morgue';

/** The score, the morgue file and any entry of the chronicle. */
function recordsOf(session: AnySession, at: string): [Score, string, Entry?] {
  const chronicled = isChronicled(session.view.mode);
  if (isTactics(session)) {
    const obituary = require('../tactics/obituary') as typeof import('../tactics/obituary');
    const chronicle =
      require('../tactics/chronicle-entry') as typeof import('../tactics/chronicle-entry');
    const entry = chronicled ? chronicle.entryOf(session, at) : undefined;
    return [obituary.scoreOf(session, at), obituary.morgueText(session), entry];
  }
  const { morgueText, scoreOf } = require('./obituary') as typeof import('./obituary');
  const { entryOf } =
    require('../old-saga/chronicle-entry') as typeof import('../old-saga/chronicle-entry');
  const entry = chronicled ? entryOf(session, at) : undefined;
  return [scoreOf(session, at), morgueText(session), entry];
}

/** The scores of this game, under whatever name. One from before games had ids is known by its slot. */
function scoresOf({ id }: AnySession, folders: Folders, slot: string): StoredScore[] {
  return storedScores(folders).stored.filter(({ name, score }) =>
    score.id === undefined ? name === slot : score.id === id,
  );
}

/** Whether the game has gone on from the very ending that was scored. */
function isUndone({ score }: StoredScore, { commands }: AnySession): boolean {
  return commands.some(
    (command, played) =>
      command === 'oneup' &&
      (score.moves === undefined || score.moves === fingerprint(commands.slice(0, played))),
  );
}

/** Under the name of the game's autosave. Doing it again changes nothing, so it can be retried. */
export function recordEnding(
  session: AnySession,
  folders: Folders,
  slot: string,
  at: string,
): void {
  const ranked = (other: StoredScore): boolean =>
    other.name !== slot && !other.score.marks.includes('repeat') && !isUndone(other, session);
  if (scoresOf(session, folders, slot).some(ranked)) session.help.add('repeat');
  const [score, morgue, entry] = recordsOf(session, at);
  writeScore(folders, slot, score);
  writeAtomically(morguePath(folders, slot), morgue, 'morgue file');
  if (entry) writeEntry(folders, slot, entry);
}

export function strikeOutUndone(session: AnySession, folders: Folders, slot: string): void {
  for (const stored of scoresOf(session, folders, slot)) {
    if (!isUndone(stored, session)) continue;
    removeFile(entryPath(folders, stored.name), 'chronicle entry');
    removeFile(morguePath(folders, stored.name), 'morgue file');
    // Last, since it is the score that leads to the others.
    removeFile(scorePath(folders, stored.name), 'score');
  }
}
