import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import { soundRuns } from '../../storage/chronicle';
import type { Folders } from '../../storage/folders';
import { writeSave } from '../../storage/save-file';
import { isSlot, newAutosavePath, saveName } from '../../storage/save-names';
import { scorePath } from '../../storage/scores';
import { isChronicled, newsOf, type News } from '../records/chronicle';
import { morguePath } from '../records/morgue';
import { recordEnding, strikeOutUndone } from '../records/records';
import { isTactics } from '../sessions/any-session';
import type { AnySession } from '../sessions/engine';

/** So that even `kill -9` loses little. */
const AUTOSAVE_EVERY = 20;

/** Returns what was wrong with a file, or null. */
function attempt(action: () => void): string | null {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
}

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
  /** How many of the game's one-ups have had their deaths struck from the records. */
  private settledOneUps = 0;

  /** A game goes on in the autosave that it came from, but never overwrites a named save. */
  constructor(
    private readonly session: AnySession,
    private readonly folders: Folders,
    loadedFrom?: string,
  ) {
    const ownSlot = loadedFrom && !session.fromNamedSave && isSlot(folders.saves, loadedFrom);
    this.file = ownSlot ? loadedFrom : this.newSlot();
    this.stamp = stampOf(this.file);
    this.savedCommands = session.commands.length;
    this.onDisk = loadedFrom !== undefined;
    session.id ??= randomUUID();
    if (!ownSlot) session.unrecorded = undefined;
  }

  get name(): string {
    return saveName(this.file);
  }

  get morgue(): string {
    return morguePath(this.folders, this.name);
  }

  /** What this game's ending has added to the chronicle, once it is written. */
  news(): News {
    const { view, content } = this.session;
    return newsOf(this.name, isChronicled(view.mode) ? soundRuns(this.folders) : [], content);
  }

  get due(): boolean {
    if (this.unsaved === 0) return false;
    const revived = this.session.commands.includes('oneup', this.savedCommands);
    return this.unsaved >= AUTOSAVE_EVERY || this.over || revived;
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
    const behind = this.unsaved > 0 || !this.onDisk || this.session.unrecorded;
    return behind ? this.write() : null;
  }

  /** As `catchUp`, but returns a line for the shell on how things stand. */
  finish(): string | undefined {
    const failure = this.catchUp();
    if (failure && this.unsaved === 0 && this.session.unrecorded)
      return `Saved as ${this.name}, but its ending is not recorded yet. ${failure} The next launch tries again.`;
    if (failure) return `The game was not saved. ${failure}`;
    if (this.stamp === null) return undefined;
    const next =
      this.over && !this.session.oneUpLeft
        ? `Watch it again with: worldgame replay ${this.name}`
        : 'Go on with: worldgame --continue';
    return printable(`Saved as ${this.name}. ${next}`);
  }

  /** Returns why it failed, or null. The log hears of each new kind of failure once. */
  write(): string | null {
    this.keepToOwnSlot();
    // The ending goes first, so that the save can say whether it is still owed.
    const notRecorded = attempt(() => this.record());
    const failure = attempt(() => this.save()) ?? notRecorded ?? attempt(() => this.settle());
    if (failure && failure !== this.failure) this.session.note('alarm', `Not saved! ${failure}`);
    return (this.failure = failure);
  }

  get failing(): boolean {
    return this.failure !== null;
  }

  /** Another game that was continued from the same save may have written there: leave it the slot. */
  private keepToOwnSlot(): void {
    if (stampOf(this.file) === this.stamp) return;
    [this.file, this.stamp] = [this.newSlot(), null];
    // An ending that was owed went with the slot.
    this.session.unrecorded = undefined;
  }

  private record(): void {
    const { session } = this;
    if (this.unsaved > 0) session.unrecorded = this.over ? new Date().toISOString() : undefined;
    if (session.unrecorded) recordEnding(session, this.folders, this.name, session.unrecorded);
    session.unrecorded = undefined;
  }

  private save(): void {
    const save = this.session.toSave();
    const summary = { ...save.summary, unrecorded: this.session.unrecorded };
    writeSave(this.file, { ...save, summary });
    this.stamp = stampOf(this.file);
    this.savedCommands = this.session.commands.length;
    this.onDisk = true;
  }

  /** Only once the one-up is saved, so that no crash leaves a death without its record. */
  private settle(): void {
    const oneUps = this.session.commands.filter((command) => command === 'oneup').length;
    if (oneUps > this.settledOneUps) strikeOutUndone(this.session, this.folders, this.name);
    this.settledOneUps = oneUps;
  }

  private newSlot(): string {
    const { folders, session } = this;
    const hero = isTactics(session) ? session.start.hero.class : session.start.hero?.sheet?.class;
    // A game's records bear its slot's name, and outlive the slot.
    const isScored = (name: string): boolean => fs.existsSync(scorePath(folders, name));
    return newAutosavePath(folders.saves, session.view.mode, hero ?? null, isScored);
  }
}
