// Large inputs, each beside a small one of the same run: a mod, a script, a map and a save folder.
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { median } from './support/statistics';
import { HEADER, report } from './support/table';

const ROOT = path.join(__dirname, '..');
const BIN = path.join(ROOT, 'bin/worldgame.js');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));
const RUNS = 3;
const LAUNCHES = 11;
const SIXTEEN_MB = 16 << 20;

function fileWith(name: string, text: string): string {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

const PEAK = fileWith(
  'peak.js',
  "process.on('exit', () => console.error(`peak ${process.resourceUsage().maxRSS}`));",
);

interface Cost {
  seconds: number;
  megabytes: number;
}

function costOf(...flags: string[]): Cost {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const args = ['-r', PEAK, BIN, 'run', '--seed', '1', '--csv', ...flags];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    const peak = status === 0 ? Number(/peak (\d+)/.exec(stderr)![1]) : NaN;
    return { seconds: (performance.now() - start) / 1000, megabytes: peak / 1024 };
  });
  return {
    seconds: median(runs.map(({ seconds }) => seconds)),
    megabytes: median(runs.map(({ megabytes }) => megabytes)),
  };
}

const shown = ({ seconds, megabytes }: Cost): string =>
  Number.isNaN(megabytes) ? 'failed' : `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

function compare(name: string, found: Cost, baseline: Cost): void {
  const met = found.megabytes <= 2 * baseline.megabytes;
  report(name, `${shown(found)}, beside ${shown(baseline)}`, 'Memory within 2x', met);
}

function files(): void {
  const crowd = { area: { living: 1 } };
  const species = { grass: { founders: { living: 10_000 } } };
  const mod = fileWith('mod.json', JSON.stringify({ format: 1, ecology: crowd, species }));
  const usual = costOf();
  compare('10,000 founders a cell, 64x40', costOf('--mod', mod), usual);
  compare('The same, 200x200', costOf('--mod', mod, '--size=200x200'), costOf('--size=200x200'));
  const script = fileWith('script.txt', 'wait\n'.repeat(SIXTEEN_MB / 5));
  compare('Reading a 16 MB script', costOf('--script', script, '--max-rounds=0'), usual);
  const map = fileWith('map.txt', '@.'.padStart(SIXTEEN_MB, '\n'));
  compare('Reading a 16 MB map of blank lines', costOf('--map', map), usual);
}

/** Finished games, so that the search for one to continue goes through them all. */
function homeWith(saves: number): string {
  const home = path.join(folder, `home-${saves}`);
  fs.mkdirSync(path.join(home, 'saves'), { recursive: true });
  for (let index = 0; index < saves; index++) {
    const copy = path.join(home, 'saves', `game-${index}.json`);
    fs.copyFileSync(path.join(ROOT, 'saves/example-victory.json'), copy);
  }
  return home;
}

/** Milliseconds to the title on a real terminal, from util-linux `script`. */
function launch(home: string): Promise<number> {
  const start = performance.now();
  const env = { ...process.env, WORLDGAME_HOME: home, TERM: 'xterm-256color' };
  const line = `stty cols 120 rows 40; exec node '${BIN}'`;
  const child = spawn('script', ['-qc', line, '/dev/null'], { env });
  let [output, took] = ['', 0];
  child.stdout.on('data', (chunk: Buffer) => {
    output += chunk.toString();
    if (took > 0 || !output.includes('Practice')) return;
    took = performance.now() - start;
    child.stdin.write('q');
  });
  return new Promise((resolve, reject) =>
    child.on('error', reject).on('exit', () => resolve(took)),
  );
}

async function title(): Promise<void> {
  const homes = [homeWith(3), homeWith(2000)];
  const times: number[][] = [[], []];
  for (let left = LAUNCHES; left > 0; left--) {
    for (const [index, home] of homes.entries()) times[index]!.push(await launch(home));
  }
  const [few, many] = times.map(median) as [number, number];
  report(
    'The title with 2,000 finished games, beside 3',
    `${many.toFixed(0)} ms, beside ${few.toFixed(0)} ms: ${(many / few).toFixed(2)}x`,
    'Within 1.5x',
    many <= 1.5 * few,
  );
}

async function main(): Promise<void> {
  console.log(HEADER);
  try {
    files();
    await title();
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

void main();
