import { USUAL_MATCH } from '../../../content/lifeforms';
import { BadInput } from '../../../core/bad-input';
import { classic } from '../../../game/modes/classic';
import { SHORTEST_SIDE } from '../../../game/modes/mode';
import type { LifeformSource } from '../../../rules/lifeforms/mind';
import type { MatchSettings } from '../../../rules/lifeforms/tables';
import { findFolders } from '../../../storage/folders';
import { locate } from '../../../storage/home-paths';
import { findLifeform } from '../../../storage/lifeform-files';
import type { Io } from '../../shell/io';

export interface MatchFlags {
  steps: number;
  size?: { width: number; height: number };
  founders: number;
  json?: true;
}

/** A pasture is open ground, so it can be as large as a classic world. */
const LONGEST_SIDE = classic.board!.longestSide;

export function sourcesOf(names: readonly string[], { env }: Io): LifeformSource[] {
  const { data } = findFolders(env);
  return names.map((name) => findLifeform(locate(name), data));
}

export function settingsOf({ steps, founders, size }: MatchFlags): Omit<MatchSettings, 'seed'> {
  const { width, height } = size ?? USUAL_MATCH;
  if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > LONGEST_SIDE) {
    throw new BadInput(
      `--size cannot be ${width}x${height}; give sides from ${SHORTEST_SIDE} to ${LONGEST_SIDE}.`,
    );
  }
  return { steps, founders, width, height };
}
