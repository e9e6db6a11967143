// The players as they stood at the end of a volume, so that a restart reads only what came after.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { phase, player, schedule } from '../../rules/arena/schema';
import type { Arena } from '../../rules/arena/state';
import { writeAtomically } from '../../storage/atomic-write';
import { VOLUME_SIZE } from './volumes';

const snapshot = z.strictObject({
  format: z.literal(1),
  events: z.int().min(0).multipleOf(VOLUME_SIZE),
  phase,
  /** Without one, it is the schedule that the match was made with. */
  schedule: schedule.optional(),
  players: z.array(player),
});

type Snapshot = z.infer<typeof snapshot>;

const fileIn = (folder: string): string => path.join(folder, 'snapshot.json');

export function snapshotOf(arena: Arena, events: number): string {
  const { phase, schedule } = arena;
  const players = [...arena.players.values()];
  return JSON.stringify({ format: 1, events, phase, schedule, players } satisfies Snapshot);
}

export function writeSnapshot(folder: string, text: string): void {
  writeAtomically(fileIn(folder), text, 'snapshot');
}

/** Fills an empty arena, and returns how many events that accounts for. */
export function restoreSnapshot(folder: string, arena: Arena): number {
  let stored: Snapshot;
  try {
    stored = snapshot.parse(JSON.parse(fs.readFileSync(fileIn(folder), 'utf8')));
  } catch {
    // It is only a short cut: the journal has everything.
    return 0;
  }
  arena.phase = stored.phase;
  arena.schedule = stored.schedule ?? arena.schedule;
  for (const one of stored.players) arena.players.set(one.id, one);
  return stored.events;
}
