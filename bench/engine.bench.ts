// The classic rules against two peers, and what a large board costs.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startingRows } from './engine/contender';
import { costOf, TODAY } from './support/command';
import { HEADER, report } from './support/table';

/** Long enough for the board to fill. */
const ROUNDS = 100;
/** The peer needs minutes for that on a large board, so there both play only these. */
const FEWER_ROUNDS = 20;
const WHOLE_ROUNDS = 150;
const here = (file: string): string => path.join(__dirname, file);

/** Millions of organism turns a second. */
function rate(program: string, args: (string | number)[], input?: string): number {
  const output = execFileSync(program, args.map(String), { encoding: 'utf8', input });
  const [turns, seconds] = output.split(' ').map(Number);
  return turns! / seconds! / 1e6;
}

const timed = (engine: string, side: number, rounds: number = ROUNDS): number =>
  rate(process.execPath, [...process.execArgv, here('engine/contender.ts'), engine, side, rounds]);

function seconds(program: string, args: (string | number)[], input?: string): number {
  const start = performance.now();
  execFileSync(program, args.map(String), { input });
  return (performance.now() - start) / 1000;
}

/** Its rate, and the median seconds of a whole process of ours and of its. Null if there is no compiler. */
function plainC(side: number): { rate: number; whole: [ours: number, plain: number] } | null {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));
  const program = path.join(folder, 'plain');
  try {
    if (spawnSync('cc', ['-O2', '-o', program, here('engine/plain.c')]).status !== 0) return null;
    const board = startingRows(side).join('');
    const sim = `sim --seed bench --size ${side}x${side} --rounds ${WHOLE_ROUNDS} --csv`.split(' ');
    const pairs = Array.from({ length: 3 }, () => [
      seconds(process.execPath, [here('../bin/worldgame.js'), ...sim]),
      seconds(program, [side, WHOLE_ROUNDS], board),
    ]);
    const median = (index: number): number =>
      pairs.map((pair) => pair[index]!).sort((a, b) => a - b)[1]!;
    return { rate: rate(program, [side, ROUNDS], board), whole: [median(0), median(1)] };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

console.log(`Millions of organism turns a second of CPU, over ${ROUNDS} rounds\n\n${HEADER}`);
const versus = (ours: number, other: number): string =>
  `${ours.toFixed(1)} to ${other.toFixed(2)}: ${Math.max(ours / other, other / ours).toFixed(1)}x`;
const small = timed('ours', 100);
for (const [board, ours, peer] of [
  ['100x100', small, timed('flocc', 100)],
  [
    `500x500, ${FEWER_ROUNDS} rounds`,
    timed('ours', 500, FEWER_ROUNDS),
    timed('flocc', 500, FEWER_ROUNDS),
  ],
] as const) {
  report(`Ours to flocc, ${board}`, versus(ours, peer), '10x ahead', ours >= 10 * peer);
}
const [middling, ceiling] = [timed('ours', 300), plainC(300)];
if (ceiling === null) report('Ours to plain C, 300x300', 'not run: there is no cc');
else {
  const [ours, plain] = ceiling.whole;
  report(
    'Ours to plain C, 300x300',
    versus(middling, ceiling.rate),
    'within 4x',
    4 * middling >= ceiling.rate,
  );
  report(
    `A whole \`sim\` of ${WHOLE_ROUNDS} rounds to C's, in seconds`,
    versus(ours, plain),
    'within 4x',
    ours <= 4 * plain,
  );
}

const large = timed('ours', 1000);
report('100x100 to 1000x1000', versus(small, large), 'within 3x', small <= 3 * large);
const memory = costOf(TODAY, `sim --seed bench --size 1000x1000 --rounds ${ROUNDS}`).megabytes;
report('Memory of a full 1000x1000 sim', `${memory.toFixed(0)} MB`, 'under 400 MB', memory < 400);
