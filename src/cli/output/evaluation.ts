// The results of `worldgame evaluate`, for a person.
import type { Estimate } from '../../core/estimates';
import { counted, listed, printable } from '../../core/words';
import type { Results } from '../../play/evaluation/results';
import type { Ink } from './for-people';
import { tableText } from './table';

interface Evaluation {
  rules: number;
  tables: string;
  suite: string;
  heroes: string[];
  agents: Results[];
}

const shown = ({ value, low, high }: Estimate, unit: string = '', digits: number = 0): string =>
  `${value.toFixed(digits)}${unit} (${low.toFixed(digits)}-${high.toFixed(digits)})`;

export function evaluationText(
  { rules, tables, suite, heroes, agents }: Evaluation,
  ink: Ink,
): string {
  const [{ games, achievements }] = agents as [Results];
  const totals = agents.map(({ agent, wins, score, achievementScore, forfeits }) => [
    printable(agent),
    ...[shown(wins, '%'), shown(score), shown(achievementScore, '%', 1), forfeits],
  ]);
  const earned = Object.keys(achievements).filter((id) =>
    agents.some((one) => one.achievements[id]!.value > 0),
  );
  const rates = earned.map((id) => [id, ...agents.map((one) => shown(one.achievements[id]!, '%'))]);
  const names = agents.map(({ agent }, index) => (index === 0 ? 'Yours' : agent));
  const unearned = Object.keys(achievements).length - earned.length;
  return [
    `The ${suite} suite: ${counted(games.length, 'saga')} as ${listed(heroes)}, under rules ${rules} with tables ${tables}.\n`,
    tableText(['Agent', 'Wins', 'Score', 'Achievements', 'Forfeits'], totals, ink),
    ...(rates.length > 0 ? [tableText(['Achievement', ...names], rates, ink)] : []),
    `${ink.dim(`In brackets: 95% confidence intervals. ${counted(unearned, 'achievement')} went unearned.`)}\n`,
  ].join('\n');
}
