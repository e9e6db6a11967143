import fs from 'node:fs';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import type { Folders } from '../storage/folders';
import { writeSave } from '../storage/save-file';
import { isAutosave, newAutosavePath, saveName } from '../storage/save-folder';
import { morguePath, recordEnding } from './obituary';
import type { Session } from './session';

/** So that even `kill -9` loses little. */
export const AUTOSAVE_EVERY = 20;

/** Keeps one game in a slot of its own, and records its score when it ends. */
export class Autosave {
  readonly file: string;
  private savedCommands: number;
  private failure: string | null = null;

  /** A game goes on in the autosave that it came from, but never overwrites a named save. */
  constructor(
    private readonly session: Session,
    private readonly folders: Folders,
    loadedFrom?: string,
  ) {
    const resumed = loadedFrom !== undefined && isAutosave(loadedFrom);
    this.file = resumed ? loadedFrom : newAutosavePath(folders.saves, session.game.mode.name);
    this.savedCommands = session.commands.length;
  }

  get name(): string {
    return saveName(this.file);
  }

  get morgue(): string {
    return morguePath(this.folders, this.name);
  }

  get exists(): boolean {
    return fs.existsSync(this.file);
  }

  get unsaved(): number {
    return this.session.commands.length - this.savedCommands;
  }

  get due(): boolean {
    return (
      this.unsaved >= AUTOSAVE_EVERY || (this.unsaved > 0 && this.session.view.status !== 'playing')
    );
  }

  writeIfDue(): void {
    if (this.due) this.write();
  }

  /** Saves what is not yet saved. Returns a line for the shell on how things stand. */
  finish(): string | undefined {
    const failure = this.unsaved > 0 ? this.write() : null;
    if (failure) return `The game was not saved. ${failure}`;
    if (!this.exists) return undefined;
    const over = this.session.view.status !== 'playing';
    const next = over
      ? `Watch it again with: worldgame replay ${this.name}`
      : 'Go on with: worldgame --continue';
    return printable(over ? next : `Saved as ${this.name}. ${next}`);
  }

  /** Returns why it failed, or null. The log hears of each new kind of failure once. */
  write(): string | null {
    try {
      writeSave(this.file, this.session.toSave());
      const justEnded = this.unsaved > 0 && this.session.view.status !== 'playing';
      if (justEnded) recordEnding(this.session, this.folders, this.name);
      this.savedCommands = this.session.commands.length;
      this.failure = null;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      if (error.message !== this.failure) this.session.note('alarm', `Not saved! ${error.message}`);
      this.failure = error.message;
    }
    return this.failure;
  }
}
