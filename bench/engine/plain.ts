import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';
import { scratch } from '../support/scratch';
import { startingRows } from './contender';

/** Plays plain.c: its organism turns, and their seconds of CPU. Null if there is no compiler. */
export function plainC(side: number, rounds: number): { turns: number; seconds: number } | null {
  const program = path.join(scratch(), 'plain');
  if (spawnSync('cc', ['-O2', '-o', program, path.join(__dirname, 'plain.c')]).status !== 0)
    return null;
  const input = startingRows(side).join('');
  const output = execFileSync(program, [side, rounds].map(String), { encoding: 'utf8', input });
  const [turns, seconds] = output.split(' ').map(Number);
  return { turns: turns!, seconds: seconds! };
}
