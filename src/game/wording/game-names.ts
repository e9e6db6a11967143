import { TACTICS_EDITION } from '../../content/tactics/edition';
import { capitalised } from '../../core/words';

/** What the title's menus call a game. */
export function gameName(mode: string, rules: number = 1): string {
  if (mode === 'saga') return rules === TACTICS_EDITION ? 'Saga' : 'Old saga';
  if (mode === 'duel') return rules === TACTICS_EDITION ? 'Practice fight' : 'Practice duel';
  return mode === 'campaign' ? 'Short campaign' : capitalised(mode);
}

/** "Short campaign, rules 1, seed 42". */
export const describeGame = (mode: string, rules: number = 1, seed: string): string =>
  `${gameName(mode, rules)}, rules ${rules}, seed ${seed}`;
