// What passes between an evaluation and the process in which a bot file plays.
import type { TacticsSession } from '../tactics/session';

/** The descriptor that takes a line of JSON for each report. The bot may write to the usual ones. */
export const REPORTS = 3;

export interface BotGame {
  bot: string;
  options: Parameters<typeof TacticsSession.begin>[0];
  maxRounds: number;
}

export type Report =
  | { said: string }
  /** Plain commands. The first comes once the file has loaded. */
  | { played: string[] }
  /** With the bot's fault, if it had one. */
  | { ended: string | null }
  /** From a timer or a promise. */
  | { threw: string }
  | { badInput: string }
  | { bug: string };
