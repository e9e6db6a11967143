import fs from 'node:fs';
import { apply } from '../../rules/arena/apply';
import type { Outcome } from '../../rules/arena/schema';
import type { Arena } from '../../rules/arena/state';
import { Journal } from './journal';
import { restoreSnapshot } from './snapshot';
import {
  damageIn,
  lastVolume,
  readLines,
  readLastVolume,
  volumeFile,
  VOLUME_SIZE,
  type Volume,
} from './volumes';

export interface Recovery {
  journal: Journal;
  /** Where the remains of an unfinished write were put, if there was one. */
  tornFile?: string;
}

/**
 * Brings an empty arena up to the last outcome that reached the disk, and changes no file. `tail`
 * is the newest volume, unless the snapshot covers that.
 */
export function readBack(folder: string, arena: Arena): { count: number; tail?: Volume } {
  let count = restoreSnapshot(folder, arena);
  const replay = (volume: number, outcomes: readonly Outcome[]): void => {
    for (const outcome of outcomes) {
      try {
        apply(arena, outcome);
      } catch {
        throw damageIn(volumeFile(folder, volume))(`names an unknown player in event ${count + 1}`);
      }
      count++;
    }
  };

  const last = lastVolume(folder);
  let volume = count / VOLUME_SIZE;
  for (; volume < last; volume++) replay(volume, readLines(folder, volume));
  if (volume > last) return { count };
  const tail = readLastVolume(folder, last);
  replay(last, tail.outcomes);
  return { count, tail };
}

/** Reads a match back, and readies its journal to go on. */
export function recover(folder: string, arena: Arena): Recovery {
  const { count, tail } = readBack(folder, arena);
  if (!tail) return { journal: new Journal(folder, arena, count) };
  const { outcomes, length, torn } = tail;
  const journal = new Journal(folder, arena, count, outcomes.length < VOLUME_SIZE ? outcomes : []);
  if (torn.length === 0) return { journal };
  const file = volumeFile(folder, lastVolume(folder));
  fs.appendFileSync(`${file}.torn`, torn);
  fs.truncateSync(file, length);
  return { journal, tornFile: `${file}.torn` };
}
