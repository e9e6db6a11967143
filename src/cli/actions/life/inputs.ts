import { USUAL_MATCH } from '../../../content/lifeforms';
import { BadInput } from '../../../core/bad-input';
import type { Match } from '../../../play/life/match';
import type { LifeformSource } from '../../../rules/lifeforms/mind';
import type { MatchSettings } from '../../../rules/lifeforms/tables';
import { findFolders } from '../../../storage/folders';
import { findLifeform } from '../../../storage/lifeform-files';
import type { MatchFlags } from '../../commands/life';
import type { Io } from '../../io';

const SIDE = { least: 10, most: 2000 };
const LONGEST_SEED = 200;
const MOST_LOG_LINES = 200;

export function sourcesOf(names: readonly string[], { env }: Io): LifeformSource[] {
  const { data } = findFolders(env);
  return names.map((name) => findLifeform(name, data));
}

export function settingsOf({ steps, founders, size }: MatchFlags): Omit<MatchSettings, 'seed'> {
  const { width, height } = size ?? USUAL_MATCH;
  if (Math.min(width, height) < SIDE.least || Math.max(width, height) > SIDE.most) {
    throw new BadInput(
      `--size cannot be ${width}x${height}; give sides from ${SIDE.least} to ${SIDE.most}.`,
    );
  }
  return { steps, founders, width, height };
}

export function checkedSeed(seed: string): string {
  if ([...seed].length <= LONGEST_SEED) return seed;
  throw new BadInput(`The seed is too long; use at most ${LONGEST_SEED} characters.`);
}

/** Sends what scripts print to stderr, up to a limit for each species. */
export function relayLogs(match: Match, io: Io): void {
  const printed = new Map<unknown, number>();
  match.onLog = (contestant, line, step) => {
    const count = (printed.get(contestant) ?? 0) + 1;
    printed.set(contestant, count);
    if (count > MOST_LOG_LINES + 1) return;
    const text = count > MOST_LOG_LINES ? `(only ${MOST_LOG_LINES} lines are shown)` : line;
    io.err(`[${contestant.label}, step ${step}] ${text}\n`);
  };
}
