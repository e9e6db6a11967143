// Large inputs, each beside a small one of the same run: a mod, a script, a map and a save folder.
import fs from 'node:fs';
import path from 'node:path';
import { costOf, medianCost, TODAY, type Cost } from './support/command';
import { launch } from './support/launch';
import { scratch } from './support/scratch';
import { median } from './support/statistics';
import { compare, HEADER, report } from './support/table';
import { takeTurns } from './support/turns';

const folder = scratch();
const RUNS = 3;
const LAUNCHES = 11;
const SIXTEEN_MB = 16 << 20;

function fileWith(name: string, text: string): string {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

const runWith = (...flags: string[]): Cost =>
  medianCost(Array.from({ length: RUNS }, () => costOf(TODAY, 'run --seed 1 --csv', ...flags)));

const shown = ({ seconds, megabytes }: Cost): string =>
  `${seconds.toFixed(2)} s of CPU, ${megabytes.toFixed(0)} MB`;

function weigh(name: string, found: Cost, baseline: Cost): void {
  const met = found.megabytes <= 2 * baseline.megabytes;
  report(name, `${shown(found)}, beside ${shown(baseline)}`, 'Memory within 2x', met);
}

function files(): void {
  const crowd = { area: { living: 1 } };
  const species = { grass: { founders: { living: 10_000 } } };
  const mod = fileWith('mod.json', JSON.stringify({ format: 1, ecology: crowd, species }));
  const usual = runWith();
  weigh('10,000 founders a cell, 64x40', runWith('--mod', mod), usual);
  weigh('The same, 200x200', runWith('--mod', mod, '--size=200x200'), runWith('--size=200x200'));
  const script = fileWith('script.txt', 'wait\n'.repeat(SIXTEEN_MB / 5));
  weigh('Reading a 16 MB script', runWith('--script', script, '--max-rounds=0'), usual);
  const map = fileWith('map.txt', '@.'.padStart(SIXTEEN_MB, '\n'));
  weigh('Reading a 16 MB map of blank lines', runWith('--map', map), usual);
}

/** Finished games, so that the search for one to continue goes through them all. */
function homeWith(saves: number): string {
  const home = path.join(folder, `home-${saves}`);
  fs.mkdirSync(path.join(home, 'saves'), { recursive: true });
  for (let index = 0; index < saves; index++) {
    const copy = path.join(home, 'saves', `game-${index}.json`);
    fs.copyFileSync(path.join(TODAY, 'saves/example-victory.json'), copy);
  }
  return home;
}

async function title(): Promise<void> {
  const toTitle = (home: string) => (): Promise<number> =>
    launch(home, 'bin/worldgame.js', 'Practice');
  const { few, many } = await takeTurns(LAUNCHES, {
    few: toTitle(homeWith(3)),
    many: toTitle(homeWith(2000)),
  });
  const name = 'The title with 2,000 finished games, beside 3';
  compare(name, median(many), median(few), 'ms', { atMost: 1.5 });
}

console.log(HEADER);
files();
void title();
