import fs from 'node:fs';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { soundRuns } from '../storage/chronicle';
import type { Folders } from '../storage/folders';
import { writeSave } from '../storage/save-file';
import { isSlot, newAutosavePath, saveName } from '../storage/save-names';
import { newsOf, type News } from './chronicle';
import { morguePath, recordEnding } from './obituary';
import type { Session } from './session';

/** So that even `kill -9` loses little. */
const AUTOSAVE_EVERY = 20;

/** Differs whenever the file has been written. */
function stampOf(file: string): string | null {
  if (!fs.existsSync(file)) return null;
  const { ino, mtimeMs, size } = fs.statSync(file);
  return `${ino}:${mtimeMs}:${size}`;
}

/** Keeps one game in a slot of its own, and records its score when it ends. */
export class Autosave {
  private file: string;
  private stamp: string | null;
  private savedCommands: number;
  private onDisk: boolean;
  private failure: string | null = null;

  /** A game goes on in the autosave that it came from, but never overwrites a named save. */
  constructor(
    private readonly session: Session,
    private readonly folders: Folders,
    loadedFrom?: string,
  ) {
    const ownSlot = loadedFrom && !session.fromNamedSave && isSlot(folders.saves, loadedFrom);
    this.file = ownSlot ? loadedFrom : this.newSlot();
    this.stamp = stampOf(this.file);
    this.savedCommands = session.commands.length;
    this.onDisk = loadedFrom !== undefined;
  }

  get name(): string {
    return saveName(this.file);
  }

  get morgue(): string {
    return morguePath(this.folders, this.name);
  }

  /** What this game's ending has added to the chronicle, once it is written. */
  news(): News {
    const { mode, content } = this.session.view;
    return newsOf(this.name, mode === 'saga' ? soundRuns(this.folders) : [], content);
  }

  get due(): boolean {
    return this.unsaved >= AUTOSAVE_EVERY || (this.unsaved > 0 && this.over);
  }

  private get unsaved(): number {
    return this.session.commands.length - this.savedCommands;
  }

  private get over(): boolean {
    return this.session.view.status !== 'playing';
  }

  writeIfDue(): void {
    if (this.due) this.write();
  }

  /** Saves what is not yet saved. Returns why it could not, or null. */
  catchUp(): string | null {
    return this.unsaved > 0 || !this.onDisk ? this.write() : null;
  }

  /** As `catchUp`, but returns a line for the shell on how things stand. */
  finish(): string | undefined {
    const failure = this.catchUp();
    if (failure) return `The game was not saved. ${failure}`;
    if (this.stamp === null) return undefined;
    const next = this.over
      ? `Watch it again with: worldgame replay ${this.name}`
      : 'Go on with: worldgame --continue';
    return printable(`Saved as ${this.name}. ${next}`);
  }

  /** Returns why it failed, or null. The log hears of each new kind of failure once. */
  write(): string | null {
    try {
      // Another game that was continued from the same save has written there: leave it the slot.
      if (stampOf(this.file) !== this.stamp) [this.file, this.stamp] = [this.newSlot(), null];
      writeSave(this.file, this.session.toSave());
      this.stamp = stampOf(this.file);
      if (this.unsaved > 0 && this.over) recordEnding(this.session, this.folders, this.name);
      this.savedCommands = this.session.commands.length;
      this.onDisk = true;
      this.failure = null;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      if (error.message !== this.failure) this.session.note('alarm', `Not saved! ${error.message}`);
      this.failure = error.message;
    }
    return this.failure;
  }

  get failing(): boolean {
    return this.failure !== null;
  }

  private newSlot(): string {
    return newAutosavePath(this.folders.saves, this.session.game.mode.name);
  }
}
