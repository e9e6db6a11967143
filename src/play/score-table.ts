import { capitalised } from '../core/words';
import type { Score } from '../storage/scores';

const headingOf = ({ mode, rules }: Score): string =>
  capitalised(rules === 1 ? mode : `${mode}, rules ${rules}`);

/** The scores of each mode and edition, best first, as rows of text under a heading. */
export function scoreTables(scores: readonly Score[]): { heading: string; rows: string[] }[] {
  const headings = [...new Set(scores.map(headingOf))].sort();
  return headings.map((heading) => ({
    heading,
    rows: scores
      .filter((entry) => headingOf(entry) === heading)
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
