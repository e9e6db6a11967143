// A saga on ten times the land, and one ten times as long. Each is played, saved, and then verified.
import fs from 'node:fs';
import path from 'node:path';
import { USUAL_VALLEY } from '../src/game/tactics/worlds/valley';
import { readAnySave } from '../src/storage/save-file';
import { costOf, medianCost, TODAY, type Cost } from './support/command';
import { scratch } from './support/scratch';
import { compare, HEADER } from './support/table';
import { takeTurns } from './support/turns';

const TIMES = 10;
const TRIALS = 3;
const ROUNDS = { roaming: 300, waiting: 2000 };

const file = path.join(scratch(), 'saga.json');
const sturdy = path.join(scratch(), 'sturdy.json');
fs.writeFileSync(sturdy, JSON.stringify({ format: 1, rules: 3, heroes: { knight: { hp: 9999 } } }));

function job(rounds: number, flags: string, ...more: string[]): Cost {
  const play = costOf(TODAY, `run --mode saga --seed 1 ${flags}`, ...more, '--save', file);
  if (readAnySave(file).summary.round !== rounds) throw new Error(`"${flags}" ended early.`);
  const check = costOf(TODAY, 'replay --verify', file);
  return {
    seconds: play.seconds + check.seconds,
    megabytes: Math.max(play.megabytes, check.megabytes),
  };
}

function roaming(area: number): Cost {
  const size = Object.values(USUAL_VALLEY).map((side) => Math.round(side * Math.sqrt(area)));
  const flags = `--size ${size.join('x')} --bot novice --max-rounds ${ROUNDS.roaming} --mod`;
  return job(ROUNDS.roaming, flags, sturdy);
}

/** In the garden, since anywhere else the hunters would end it. The whole valley is still played. */
const waiting = (length: number): Cost =>
  job(ROUNDS.waiting * length, `--do wait*${ROUNDS.waiting * length}`);

async function main(): Promise<void> {
  const costs = await takeTurns(TRIALS, {
    start: () => job(0, '--mode duel --rules 3'),
    usual: () => roaming(1),
    wide: () => roaming(TIMES),
    short: () => waiting(1),
    long: () => waiting(TIMES),
  });
  // Left in, the start would hide how the rest grows.
  const start = medianCost(costs.start);
  const grows = (name: string, large: Cost, small: Cost): void => {
    const target = { atMost: TIMES };
    compare(
      `${name}: CPU`,
      large.seconds - start.seconds,
      small.seconds - start.seconds,
      's',
      target,
    );
    compare(`${name}: peak memory`, large.megabytes, small.megabytes, 'MB', target);
  };
  console.log(`Medians of ${TRIALS}; CPU is less that of a duel of no rounds\n\n${HEADER}`);
  grows('Ten times the area', medianCost(costs.wide), medianCost(costs.usual));
  grows('Ten times the length', medianCost(costs.long), medianCost(costs.short));
}

void main();
