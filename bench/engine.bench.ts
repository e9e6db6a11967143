// The classic rules against two peers, and what a large board costs.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { plainC } from './engine/plain';
import { costOf, TODAY } from './support/command';
import { HEADER, report } from './support/table';

/** Long enough for the board to fill. */
const ROUNDS = 100;
/** The peer needs minutes for that on a large board, so there both play only these. */
const FEWER_ROUNDS = 20;
const here = (file: string): string => path.join(__dirname, file);

/** Millions of organism turns a second. */
function rate(program: string, args: (string | number)[]): number {
  const output = execFileSync(program, args.map(String), { encoding: 'utf8' });
  const [turns, seconds] = output.split(' ').map(Number);
  return turns! / seconds! / 1e6;
}

const timed = (engine: string, side: number, rounds: number = ROUNDS): number =>
  rate(process.execPath, [...process.execArgv, here('engine/contender.ts'), engine, side, rounds]);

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
const [middling, plain] = [timed('ours', 300), plainC(300, ROUNDS)];
if (plain === null) report('Ours to plain C, 300x300', 'not run: there is no cc');
else {
  const ceiling = plain.turns / plain.seconds / 1e6;
  report(
    'Ours to plain C, 300x300',
    versus(middling, ceiling),
    'within 4x',
    4 * middling >= ceiling,
  );
}

const large = timed('ours', 1000);
report('100x100 to 1000x1000', versus(small, large), 'within 3x', small <= 3 * large);
const memory = costOf(TODAY, `sim --seed bench --size 1000x1000 --rounds ${ROUNDS}`).megabytes;
report('Memory of a full 1000x1000 sim', `${memory.toFixed(0)} MB`, 'under 400 MB', memory < 400);
