// What a whole command costs, Node's start included.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { scratch } from './scratch';
import { median } from './statistics';

export const TODAY = path.join(__dirname, '../..');
export const binOf = (root: string): string => path.join(root, 'bin/worldgame.js');

/** A module of a built checkout. */
export const built = <T>(root: string, file: string): T =>
  require(path.join(root, 'dist', file)) as T;

export interface Cost {
  /** Of CPU, in all its threads. */
  seconds: number;
  /** At its peak. */
  megabytes: number;
}

const home = scratch();

/** `root` is a built checkout. Throws if the command fails. */
export function costOf(root: string, line: string, ...more: string[]): Cost {
  const args = ['-r', path.join(__dirname, 'usage.js'), binOf(root), ...line.split(' '), ...more];
  const { status, stderr, output } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    env: { ...process.env, WORLDGAME_HOME: home },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`"${line}" failed. ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]!) as NodeJS.ResourceUsage;
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

export const medianCost = (costs: readonly Cost[]): Cost => ({
  seconds: median(costs.map(({ seconds }) => seconds)),
  megabytes: median(costs.map(({ megabytes }) => megabytes)),
});
