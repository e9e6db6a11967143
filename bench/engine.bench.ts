// The classic rules against two peers, and what a large board costs.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startingRows } from './engine/contender';
import { HEADER, report } from './engine/timing';

/** Long enough for the board to fill. */
const ROUNDS = 100;
const here = (file: string): string => path.join(__dirname, file);

/** Millions of organism turns a second. */
function rate(program: string, args: (string | number)[], input?: string): number {
  const output = execFileSync(program, args.map(String), { encoding: 'utf8', input });
  const [turns, seconds] = output.split(' ').map(Number);
  return turns! / seconds! / 1e6;
}

const timed = (engine: string, side: number): number =>
  rate(process.execPath, [...process.execArgv, here('engine/contender.ts'), engine, side, ROUNDS]);

function plainC(side: number): number | null {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));
  const program = path.join(folder, 'plain');
  const built = spawnSync('cc', ['-O2', '-o', program, here('engine/plain.c')]).status === 0;
  const found = built ? rate(program, [side, ROUNDS], startingRows(side).join('')) : null;
  fs.rmSync(folder, { recursive: true });
  return found;
}

/** The peak of the whole command, its report included. */
function megabytes(line: string): number {
  const tell = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const args = ['--import', `data:text/javascript,${tell}`, here('../bin/worldgame.js')];
  const { stderr } = spawnSync(process.execPath, [...args, ...line.split(' ')]);
  return (Number(stderr.toString()) * 1024) / 1e6;
}

console.log(`Millions of organism turns a second of CPU, over ${ROUNDS} rounds\n\n${HEADER}`);
const ours = new Map([100, 300, 500, 1000].map((side) => [side, timed('ours', side)]));
const versus = (side: number, peer: number, times: number): string =>
  `${ours.get(side)!.toFixed(1)} to ${peer.toFixed(2)}: ${times.toFixed(1)}x`;
for (const side of [100, 500]) {
  const peer = timed('flocc', side);
  const lead = ours.get(side)! / peer;
  report(`Ahead of flocc, ${side}x${side}`, versus(side, peer, lead), '10x', lead >= 10);
}
const ceiling = plainC(300);
if (ceiling === null) {
  report('Behind plain C, 300x300', 'not run: there is no cc');
} else {
  const lag = ceiling / ours.get(300)!;
  report('Behind plain C, 300x300', versus(300, ceiling, lag), 'within 4x', lag <= 4);
}
const growth = ours.get(100)! / ours.get(1000)!;
const sizes = versus(100, ours.get(1000)!, growth);
report('Cost of a turn, 100x100 to 1000x1000', sizes, 'within 3x', growth <= 3);
const memory = megabytes(`sim --seed bench --size 1000x1000 --rounds ${ROUNDS}`);
report('Memory of a full 1000x1000 sim', `${memory.toFixed(0)} MB`, 'under 400 MB', memory < 400);
