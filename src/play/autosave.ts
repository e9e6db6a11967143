import fs from 'node:fs';
import { BadInput } from '../core/bad-input';
import { writeSave } from '../storage/save-file';
import { isAutosave, newAutosavePath } from '../storage/save-folder';
import type { Session } from './session';

/** So that even `kill -9` loses little. */
export const AUTOSAVE_EVERY = 20;

/** Keeps one game in a slot of its own. */
export class Autosave {
  readonly file: string;
  private savedCommands: number;
  private failure: string | null = null;

  /** A game goes on in the autosave that it came from, but never overwrites a named save. */
  constructor(
    private readonly session: Session,
    folder: string,
    loadedFrom?: string,
  ) {
    const resumed = loadedFrom !== undefined && isAutosave(loadedFrom);
    this.file = resumed ? loadedFrom : newAutosavePath(folder, session.game.mode.name);
    this.savedCommands = session.commands.length;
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

  /** Returns why it failed, or null. The log hears of each new kind of failure once. */
  write(): string | null {
    try {
      writeSave(this.file, this.session.toSave());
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
