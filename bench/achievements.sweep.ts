// Baselines for agents: how often each bot earns each of the saga's achievements.
// npm run sweep -- achievements [--seeds 100] [--from 1]
import { execFileSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { wholeNumber } from '../src/cli/flag-values';
import { tablesOf } from '../src/content/editions';
import type { Summary } from '../src/game/report';
import { idsOf } from '../src/rules/registry';
import { crafterScore } from './achievements/crafter-score';

const BIN = path.join(__dirname, '../bin/worldgame.js');
const BOTS = ['random', 'novice', 'careful'];
const { achievements = [], heroes } = tablesOf(2);

/** The percentage of games in which it earned each achievement. */
function ratesOf(bot: string, seeds: string): number[] {
  const earned = idsOf(heroes).flatMap((hero) => {
    const flags = [
      '--mode',
      'saga',
      '--rules',
      '2',
      '--hero',
      hero,
      '--bot',
      bot,
      `--seeds=${seeds}`,
      '--json',
    ];
    const jobs = ['--jobs', String(os.availableParallelism())];
    const reports = execFileSync(process.execPath, [BIN, 'run', ...flags, ...jobs], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    return reports
      .trimEnd()
      .split('\n')
      .map((line) => (JSON.parse(line) as Summary).saga!.achievements);
  });
  return achievements.map(
    ({ id }) => (100 * earned.filter((ids) => ids.includes(id)).length) / earned.length,
  );
}

function main(): void {
  const { values } = parseArgs({
    options: { seeds: { type: 'string', default: '100' }, from: { type: 'string', default: '1' } },
  });
  const first = wholeNumber('--from')(values.from);
  const count = wholeNumber('--seeds', 1, 10_000)(values.seeds);
  const last = first + count - 1;
  const rates = BOTS.map((bot) => ratesOf(bot, `${first}..${last}`));

  const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
  const percent = (value: number): string => `${value.toFixed(1)}%`;
  console.log(`Seeds ${first} to ${last} with each hero: ${count * heroes.length} sagas a bot.\n`);
  row('Achievement', ...BOTS.map((bot) => `\`${bot}\``));
  row('---', ...BOTS.map(() => '--:'));
  achievements.forEach(({ id }, index) =>
    row(`\`${id}\``, ...rates.map((own) => percent(own[index]!))),
  );
  row('**Score**', ...rates.map((own) => `**${percent(crafterScore(own))}**`));
}

try {
  main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
