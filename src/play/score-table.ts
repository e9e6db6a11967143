import { capitalised } from '../core/words';
import type { Score } from '../storage/scores';

/** The scores of each mode, best first, as rows of text under a heading. */
export function scoreTables(scores: readonly Score[]): { heading: string; rows: string[] }[] {
  const modes = [...new Set(scores.map(({ mode }) => mode))].sort();
  return modes.map((mode) => ({
    heading: capitalised(mode),
    rows: scores
      .filter((entry) => entry.mode === mode)
      .map(({ score, hero, level, difficulty, cause, round, oneUp, seed, date }, index) => {
        const who = hero ? `${capitalised(hero)} ${level}` : 'Human';
        const notes = [
          `round ${round}`,
          difficulty !== 'normal' && difficulty,
          oneUp && 'one-up',
          `seed ${seed}`,
          date,
        ];
        return `${String(index + 1).padStart(3)}. ${String(score).padStart(5)}  ${who.padEnd(11)} ${cause} (${notes.filter(Boolean).join(', ')})`;
      }),
  }));
}
