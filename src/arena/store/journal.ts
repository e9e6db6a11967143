import fs from 'node:fs';
import { promisify } from 'node:util';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import type { Outcome } from '../../rules/arena/schema';
import type { Arena } from '../../rules/arena/state';
import { explainFileError } from '../../storage/file-errors';
import type { Ledger } from '../ledger';
import { snapshotOf, writeSnapshot } from './snapshot';
import { lineOf, readFullVolume, syncFolder, volumeFile, VOLUME_SIZE } from './volumes';

const VOLUMES_HELD = 3;

/** Lines of one volume that go to disk together, and share the cost of one sync. */
interface Batch {
  volume: number;
  text: string;
  /** Set when the batch fills its volume. */
  snapshot?: string;
}

/** A ledger on disk. It holds only a few volumes in memory, however long the match. */
export class Journal implements Ledger {
  /** Called if a write fails. The match is then ahead of its journal, and must stop. */
  onFailure: (error: BadInput) => void = () => {};

  private readonly held = new Map<number, Outcome[]>();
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
    this.hold(batch.volume, this.recent);
    this.recent = [];
    this.gathering = null;
  }

  read(after: number, limit: number): Outcome[] {
    const end = Math.min(this.count, after + limit);
    const found: Outcome[] = [];
    for (let at = after; at < end; at = after + found.length) {
      const start = at % VOLUME_SIZE;
      found.push(...this.volume(Math.floor(at / VOLUME_SIZE)).slice(start, start + end - at));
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

  private volume(number: number): Outcome[] {
    if (number === this.current) return this.recent;
    return this.held.get(number) ?? this.hold(number, readFullVolume(this.folder, number));
  }

  /** The last full volume always stays, because its end may not be on disk yet. */
  private hold(number: number, outcomes: Outcome[]): Outcome[] {
    for (const old of this.held.keys()) {
      if (this.held.size >= VOLUMES_HELD && old !== this.current - 1) this.held.delete(old);
    }
    this.held.set(number, outcomes);
    return outcomes;
  }

  /** A batch takes in lines until the one before it is on disk. After a failure, none is written. */
  private gather(): Batch {
    const batch: Batch = { volume: this.current, text: '' };
    this.written = this.written.then(async () => {
      await new Promise(setImmediate);
      if (this.gathering === batch) this.gathering = null;
      await this.write(batch);
    });
    this.written.catch((error: BadInput) => this.onFailure(error));
    return (this.gathering = batch);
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
      await promisify(fs.fdatasync)(this.open.descriptor);
    } catch (error) {
      throw new BadInput(
        `Cannot write the journal ${printable(file)}: ${explainFileError(error)}.`,
      );
    }
    if (snapshot) writeSnapshot(this.folder, snapshot);
  }

  private closeFile(): void {
    if (this.open) fs.closeSync(this.open.descriptor);
    this.open = null;
  }
}
