import { capitalised } from '../../core/words';
import type { Score } from '../../storage/scores';

function headingOf({ mode, rules, marks }: Score): string {
  const table = capitalised(rules === 1 ? mode : `${mode}, rules ${rules}`);
  return marks.length === 0 ? table : `${table} (ranked apart)`;
}

/** The scores of each mode and edition, best first, as rows under a heading. The marked have their own. */
export function scoreTables(scores: readonly Score[]): { heading: string; rows: string[] }[] {
  const headings = [...new Set(scores.map(headingOf))].sort();
  return headings.map((heading) => ({
    heading,
    rows: scores
      .filter((entry) => headingOf(entry) === heading)
      .map((entry, index) => {
        const { score, hero, level, difficulty, ordeal, cause, round, oneUp, marks, seed, date } =
          entry;
        const who = hero ? `${capitalised(hero)} ${level}` : 'Human';
        const notes = [
          ...marks,
          `round ${round}`,
          difficulty !== 'normal' && difficulty,
          ordeal && `ordeal ${ordeal}`,
          oneUp && 'one-up',
          `seed ${seed}`,
          date,
        ];
        return `${String(index + 1).padStart(3)}. ${String(score).padStart(5)}  ${who.padEnd(11)} ${cause} (${notes.filter(Boolean).join(', ')})`;
      }),
  }));
}
