// Keeps the records true: a game ranks once, and a death that a one-up undoes is struck out.
import { fingerprint } from '../core/hash';
import { removeFile, writeAtomically } from '../storage/atomic-write';
import { entryPath, writeEntry } from '../storage/chronicle';
import type { Folders } from '../storage/folders';
import { scorePath, storedScores, writeScore, type StoredScore } from '../storage/scores';
import { entryOf } from './chronicle-entry';
import { morguePath, morgueText, scoreOf } from './obituary';
import type { Session } from './session';

/** The scores of this game, under whatever name. One from before games had ids is known by its slot. */
function scoresOf({ id }: Session, folders: Folders, slot: string): StoredScore[] {
  return storedScores(folders).stored.filter(({ name, score }) =>
    score.id === undefined ? name === slot : score.id === id,
  );
}

/** Whether the game has gone on from the very ending that was scored. */
function isUndone({ score }: StoredScore, { commands }: Session): boolean {
  return commands.some(
    (command, played) =>
      command === 'oneup' &&
      (score.moves === undefined || score.moves === fingerprint(commands.slice(0, played))),
  );
}

/** Under the name of the game's autosave. Doing it again changes nothing, so it can be retried. */
export function recordEnding(session: Session, folders: Folders, slot: string, at: string): void {
  const ranked = (other: StoredScore): boolean =>
    other.name !== slot && !other.score.marks.includes('repeat') && !isUndone(other, session);
  if (scoresOf(session, folders, slot).some(ranked)) session.help.add('repeat');
  writeScore(folders, slot, scoreOf(session, at));
  writeAtomically(morguePath(folders, slot), morgueText(session), 'morgue file');
  if (session.game.mode.name === 'saga') writeEntry(folders, slot, entryOf(session, at));
}

export function strikeOutUndone(session: Session, folders: Folders, slot: string): void {
  for (const stored of scoresOf(session, folders, slot)) {
    if (!isUndone(stored, session)) continue;
    removeFile(entryPath(folders, stored.name), 'chronicle entry');
    removeFile(morguePath(folders, stored.name), 'morgue file');
    // Last, since it is the score that leads to the others.
    removeFile(scorePath(folders, stored.name), 'score');
  }
}
