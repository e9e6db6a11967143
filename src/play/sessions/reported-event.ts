import type { Happening } from './happenings';
import type { Log } from './log';

/** A happening as programs get it: with its line of the log, if it has one. */
export type ReportedEvent = Happening & { text: string | null };

export function reported(happening: Happening, log: Log): ReportedEvent {
  return { ...happening, text: log.lineOf(happening)?.text ?? null } as ReportedEvent;
}
