import fs from 'node:fs';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import type { Outcome } from '../../rules/arena/schema';
import type { Arena } from '../../rules/arena/state';
import { explainFileError } from '../../storage/file-errors';
import type { Ledger } from '../ledger';
import { snapshotOf, writeSnapshot } from './snapshot';
import { lineOf, readLines, syncFolder, VOLUME_SIZE, volumeFile } from './volumes';

function sync(descriptor: number): Promise<void> {
  return new Promise((resolve, reject) =>
    fs.fdatasync(descriptor, (error) => (error ? reject(error) : resolve())),
  );
}

/** Lines of one volume that go to disk together, and share the cost of one sync. */
interface Batch {
  volume: number;
  text: string;
  /** Set when the batch fills its volume. */
  snapshot?: string;
  resolve(): void;
  reject(error: BadInput): void;
}

/** A ledger on disk. It holds at most two volumes in memory, however long the match. */
export class Journal implements Ledger {
  /** Called if a write fails. The match is then ahead of its journal, and must stop. */
  onFailure: (error: BadInput) => void = () => {};
  /** Hears of trouble that the match can go on with. */
  onWarning: (sentence: string) => void = () => {};

  /** The volume that was last filled, whose end may not be on disk yet. */
  private previous: Outcome[] | null = null;
  private readonly queue: Batch[] = [];
  private failure: BadInput | null = null;
  private gathering: Batch | null = null;
  private written: Promise<void> = Promise.resolve();
  private open: { volume: number; descriptor: number } | null = null;

  /** `recent` is what the unfinished volume already holds. */
  constructor(
    private readonly folder: string,
    private readonly arena: Arena,
    public count: number = 0,
    private recent: Outcome[] = [],
  ) {}

  append(outcome: Outcome): void {
    const batch = this.gathering ?? this.gather();
    batch.text += lineOf(++this.count, outcome);
    this.recent.push(outcome);
    if (this.recent.length < VOLUME_SIZE) return;
    batch.snapshot = snapshotOf(this.arena, this.count);
    this.previous = this.recent;
    this.recent = [];
    this.gathering = null;
  }

  read(after: number, limit: number): Outcome[] {
    const end = Math.min(this.count, after + limit);
    const found: Outcome[] = [];
    for (let at = after; at < end; at = after + found.length) {
      const from = at % VOLUME_SIZE;
      const to = Math.min(VOLUME_SIZE, from + end - at);
      found.push(...this.lines(Math.floor(at / VOLUME_SIZE), from, to));
    }
    return found;
  }

  kept(): Promise<void> {
    return this.written;
  }

  async close(): Promise<void> {
    await this.written.catch(() => {});
    this.closeFile();
  }

  private get current(): number {
    return Math.floor(this.count / VOLUME_SIZE);
  }

  private lines(volume: number, from: number, to: number): Outcome[] {
    const held = [this.recent, this.previous][this.current - volume];
    return held ? held.slice(from, to) : readLines(this.folder, volume, from, to);
  }

  /** A batch takes in lines until the one before it is on disk. */
  private gather(): Batch {
    const batch = { volume: this.current, text: '' } as Batch;
    this.written = new Promise((resolve, reject) => Object.assign(batch, { resolve, reject }));
    this.written.catch(() => {});
    if (this.queue.push(batch) === 1) setImmediate(() => void this.drain());
    return (this.gathering = batch);
  }

  /** Starts each sync before the last one's answers go out, so that the disk is never idle. */
  private async drain(): Promise<void> {
    for (let batch; (batch = this.queue[0]); this.queue.shift()) {
      if (this.gathering === batch) this.gathering = null;
      try {
        // After a failure nothing more is written, so that the journal never has a gap.
        if (this.failure) throw this.failure;
        await this.write(batch);
        batch.resolve();
      } catch (error) {
        this.failure = error as BadInput;
        batch.reject(this.failure);
        this.onFailure(this.failure);
      }
    }
  }

  private async write({ volume, text, snapshot }: Batch): Promise<void> {
    const file = volumeFile(this.folder, volume);
    try {
      if (this.open?.volume !== volume) {
        this.closeFile();
        this.open = { volume, descriptor: fs.openSync(file, 'a') };
        syncFolder(this.folder);
      }
      fs.writeFileSync(this.open.descriptor, text);
      await sync(this.open.descriptor);
    } catch (error) {
      throw new BadInput(
        `Cannot write the journal ${printable(file)}: ${explainFileError(error)}.`,
      );
    }
    if (snapshot) this.keepSnapshot(snapshot);
  }

  /** It is only a short cut, and the one before it is still true. */
  private keepSnapshot(snapshot: string): void {
    try {
      writeSnapshot(this.folder, snapshot);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.onWarning(`${error.message} The match goes on; only a restart will be slower.`);
    }
  }

  private closeFile(): void {
    if (this.open) fs.closeSync(this.open.descriptor);
    this.open = null;
  }
}
