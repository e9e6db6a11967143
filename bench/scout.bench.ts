// Looking through seeds: one `scout`, beside the first release's way, a process for each seed.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { firstRelease } from './first-release';
import { HEADER, report } from './support/table';

const SEEDS = 100;
const RUNS = 3;
const TARGET = 10;

const seeds = Array.from({ length: SEEDS }, (_, index) => String(index + 1));

function play(root: string, ...args: string[]): string {
  const bin = path.join(root, 'bin/worldgame.js');
  return execFileSync(process.execPath, [bin, ...args], { encoding: 'utf8', maxBuffer: Infinity });
}

/** By the clock, with start-up. It returns the census of each seed too. */
function timed(work: () => string): { seconds: number; censuses: string } {
  const start = performance.now();
  const lines = work().trimEnd().split('\n');
  const seconds = (performance.now() - start) / 1000;
  const censuses = lines.map((line) => (JSON.parse(line) as { census: unknown }).census);
  return { seconds, censuses: JSON.stringify(censuses) };
}

function scout(mode: string): ReturnType<typeof timed> {
  const args = ['scout', '--mode', mode, '--seeds', `1..${SEEDS}`, '--json'];
  const runs = Array.from({ length: RUNS }, () =>
    timed(() => play(path.join(__dirname, '..'), ...args)),
  );
  return runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1]!;
}

const rate = ({ seconds }: { seconds: number }): string =>
  `${(SEEDS / seconds).toFixed(1)} seeds/s`;

const release = firstRelease();
console.log(HEADER);
const before = timed(() =>
  seeds.map((seed) => play(release, 'run', '--seed', seed, '--json')).join(''),
);
const now = scout('campaign');
if (now.censuses !== before.censuses) throw new Error('The two ways saw different valleys.');
const gain = before.seconds / now.seconds;
report(
  `Scouting ${SEEDS} campaigns, beside the first release's process for each`,
  `${rate(now)}, beside ${rate(before)}: ${gain.toFixed(1)}x`,
  `${TARGET}x`,
  gain >= TARGET,
);
// The first release could do a range in one process too, though it told of no place.
const batch = timed(() => play(release, 'run', '--seeds', `1..${SEEDS}`, '--json'));
report("The first release's `run --seeds`, which gives only a census", rate(batch));
report(`Scouting ${SEEDS} sagas, which the first release lacks`, rate(scout('saga')));
