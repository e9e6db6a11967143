// Whole processes, beside those of the first release. They take turns, so that a busy spell falls on both.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { firstRelease } from './first-release';
import { percentile } from './support/statistics';
import { HEADER, report } from './support/table';

const ROOTS = [firstRelease(), path.join(__dirname, '..')];

/** The median milliseconds of the first release, and of today's game. Both must play the same games. */
function race(line: string, trials: number): [then: number, now: number] {
  const times = ROOTS.map((): number[] => []);
  for (let left = trials; left > 0; left--) {
    const hashes = ROOTS.map((root, index) => {
      const start = performance.now();
      const args = [path.join(root, 'bin/worldgame.js'), ...line.split(' ')];
      const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
      times[index]!.push(performance.now() - start);
      return String(output.match(/\b[0-9a-f]{16}\b/g) ?? root);
    });
    if (hashes[0] !== hashes[1]) throw new Error(`The two differ on "${line}".`);
  }
  return [percentile(times[0]!, 0.5), percentile(times[1]!, 0.5)];
}

const both = ([then, now]: number[]): string => `${now!.toFixed(0)} ms to ${then!.toFixed(0)} ms`;

console.log(HEADER);
const wait = race('run --seed 1 --do wait', 21);
const share = wait[1] / wait[0];
report(
  '`run --seed 1 --do wait`',
  `${both(wait)}: ${share.toFixed(2)}x the time`,
  '0.6x',
  share <= 0.6,
);
const campaigns = race('run --seeds 1..12 --bot careful --json', 3);
const gain = campaigns[0] / campaigns[1];
report(
  "12 of `careful`'s short campaigns",
  `${both(campaigns)}: ${gain.toFixed(2)}x the rounds a second`,
  '2x',
  gain >= 2,
);
