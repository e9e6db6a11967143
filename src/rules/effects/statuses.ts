// Stacks are never changed in place, so a copy of a fighter may share them.
import type { Content } from '../tables/tables';
import type { Mind, Vitals } from '../world/state';
import type { StatusRow } from './tables';

export function stacksOf({ vitals }: { vitals: Vitals }, status: string): number {
  return vitals.statuses?.[status] ?? 0;
}

/** With none left the field goes, so that it is neither saved nor hashed. */
export function setStacks(vitals: Vitals, status: string, stacks: number): void {
  let statuses: Record<string, number> | undefined;
  for (const id in vitals.statuses) if (id !== status) (statuses ??= {})[id] = vitals.statuses[id]!;
  if (stacks > 0) (statuses ??= {})[status] = stacks;
  vitals.statuses = statuses;
}

/** The statuses on a bearer, in the order of their table. */
export function statusesOf(content: Content, { statuses }: Vitals): [StatusRow, number][] {
  const found: [StatusRow, number][] = [];
  if (statuses)
    for (const status of content.statuses!)
      if (statuses[status.id]) found.push([status, statuses[status.id]!]);
  return found;
}

/** The ids of those that a cleansing would end. */
export function ailmentsOf(content: Content, vitals: Vitals): string[] {
  return statusesOf(content, vitals).flatMap(([{ id, harmful }]) => (harmful ? [id] : []));
}

/** Whether a creature sits out a round, on the map or in a duel. */
export function missesTurn({ mind }: { mind: Mind }, round: number): boolean {
  return round <= mind.stunnedUntil || (round <= mind.drowsyUntil && round % 2 === 1);
}
