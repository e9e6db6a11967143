import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { ARENA } from '../../content/arena';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import { arenaTable } from '../../rules/arena/schema';
import { newArena, type Arena } from '../../rules/arena/state';
import { writeAtomically } from '../../storage/atomic-write';
import { errorCode, explainFileError } from '../../storage/file-errors';
import { rename } from '../../storage/held-files';
import { checkShape, parseJson } from '../../storage/json-file';
import { readTextFile } from '../../storage/text-file';
import { MemoryLedger } from '../ledger';
import { Match } from '../match';
import type { Leaderboard } from '../protocol';
import { hashOf, newToken } from '../tokens';
import { keepJoinHash, readJoinHash } from './join-code';
import { Journal } from './journal';
import { readBack, recover, type Recovery } from './recovery';
import { damageIn, lastVolume, syncFolder } from './volumes';

const FORMAT = 1;

/** What is settled when a match is made. With its own table, retuning the game cannot break it. */
const charter = z.strictObject({
  format: z.literal(FORMAT),
  createdAt: z.int(),
  startInMs: z.int().min(0),
  durationMs: z.int().min(1).nullable(),
  seed: z.string(),
  table: arenaTable,
});

type Charter = z.infer<typeof charter>;

export interface MatchOptions {
  startInMs?: number;
  durationMs?: number;
  seed?: string;
  throwGapMs?: number;
  /** False opens the match to all. Left out, a resumed match keeps the code that it had. */
  joinCode?: string | false;
  /** Whether to set aside a match that is already in the folder. */
  fresh?: boolean;
}

interface StoredMatch extends Recovery {
  match: Match;
  resumed: boolean;
  /** The hash of the join code, if there is one. */
  joinHash?: string;
  /** Puts a new match or code on disk, which must come before any play. Returns where an old one went. */
  establish(): string | undefined;
}

const FLAGS = { startInMs: '--start-in', durationMs: '--duration', seed: '--seed' } as const;

const charterFile = (folder: string): string => path.join(folder, 'match.json');

function arenaOf({ table, createdAt, startInMs, durationMs }: Charter, gapMs?: number): Arena {
  const startsAt = createdAt + startInMs;
  const endsAt = durationMs === null ? null : startsAt + durationMs;
  return newArena(table, { startsAt, endsAt }, gapMs);
}

function readCharter(folder: string): Charter {
  const file = charterFile(folder);
  const fault = damageIn(file);
  if (!fs.existsSync(file)) throw fault('is missing');
  const data = parseJson(readTextFile(file, 'arena file'), fault);
  if (Number((data as Partial<Charter> | null)?.format) > FORMAT) {
    throw new BadInput(
      `The match in ${printable(folder)} is from a newer worldgame; upgrade, or set it aside with --new.`,
    );
  }
  return checkShape(charter, data, fault);
}

const joinHashOf = ({ joinCode }: MatchOptions): string | undefined =>
  joinCode ? hashOf(joinCode) : undefined;

function resume(folder: string, options: MatchOptions): StoredMatch {
  const stored = readCharter(folder);
  for (const key of Object.keys(FLAGS) as (keyof typeof FLAGS)[]) {
    if (options[key] === undefined || options[key] === stored[key]) continue;
    throw new BadInput(
      `The match in ${printable(folder)} was not made with this ${FLAGS[key]}; leave the flag out to resume it, or add --new to start another.`,
    );
  }
  const sameCode = options.joinCode === undefined;
  const joinHash = sameCode ? readJoinHash(folder) : joinHashOf(options);
  const arena = arenaOf(stored, options.throwGapMs);
  const recovery = recover(folder, arena);
  const match = new Match(arena, recovery.journal, stored.seed);
  const establish = (): undefined => {
    if (sameCode) return;
    keepJoinHash(folder, joinHash);
    syncFolder(folder);
  };
  return { ...recovery, match, joinHash, resumed: true, establish };
}

function setAside(folder: string): string {
  let number = 1;
  while (fs.existsSync(`${folder}-${number}`)) number++;
  rename(folder, `${folder}-${number}`);
  return `${folder}-${number}`;
}

function holdsMatch(folder: string): boolean {
  return fs.existsSync(charterFile(folder)) || (fs.existsSync(folder) && lastVolume(folder) >= 0);
}

/**
 * How the match in a data folder stands, or one that was set aside. It takes no lock and writes
 * nothing, so a server may be running there.
 */
export function storedLeaderboard(data: string): Leaderboard {
  try {
    const folder = [path.join(data, 'match'), data].find(holdsMatch);
    if (!folder) {
      throw new BadInput(
        `There is no match in ${printable(data)}; give the --data that "arena serve" was given.`,
      );
    }
    const stored = readCharter(folder);
    const arena = arenaOf(stored);
    readBack(folder, arena);
    // The clock may have run out since the last write.
    return new Match(arena, new MemoryLedger(), stored.seed).leaderboard();
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new BadInput(`Cannot read the match in ${printable(data)}: ${explainFileError(error)}.`);
  }
}

/** Resumes the match in a data folder, or prepares a new one without yet writing anything. */
export function openMatch(data: string, options: MatchOptions): StoredMatch {
  const folder = path.join(data, 'match');
  const occupied = holdsMatch(folder);
  if (occupied && !options.fresh) return resume(folder, options);

  const made: Charter = {
    format: FORMAT,
    createdAt: Date.now(),
    startInMs: options.startInMs ?? 0,
    durationMs: options.durationMs ?? null,
    // Whoever knows the seed knows every boomerang.
    seed: options.seed ?? newToken(),
    table: ARENA,
  };
  const arena = arenaOf(made, options.throwGapMs);
  const journal = new Journal(folder, arena);
  const joinHash = joinHashOf(options);
  const establish = (): string | undefined => {
    const old = occupied ? setAside(folder) : undefined;
    // First, so that no crash leaves the match without its code.
    keepJoinHash(folder, joinHash);
    writeAtomically(charterFile(folder), `${JSON.stringify(made, null, 2)}\n`, 'arena file');
    [folder, data].forEach(syncFolder);
    return old;
  };
  const match = new Match(arena, journal, made.seed);
  return { journal, match, joinHash, resumed: false, establish };
}
