// Whole sagas by the careful bot, beside its sagas of rules 2 in the last release; then their recordings.
import path from 'node:path';
import { sum } from '../src/core/arithmetic';
import { built, costOf, TODAY, type Cost } from './support/command';
import { lastRelease } from './support/last-release';
import { scratch } from './support/scratch';
import { median } from './support/statistics';
import { compare, HEADER, report } from './support/table';
import { cpuSeconds } from './support/timing';
import { takeTurns } from './support/turns';

const SEEDS = ['1', '2', '3'];
const PASSES = 5;
const MOST_MEGABYTES = 200;

const { resumeSession } = built<typeof import('../src/play/sessions/any-session')>(
  TODAY,
  'play/sessions/any-session',
);
const { engineOf } = built<typeof import('../src/play/sessions/engines')>(
  TODAY,
  'play/sessions/engines',
);
const { readAnySave } = built<typeof import('../src/storage/save-file')>(
  TODAY,
  'storage/save-file',
);

const folder = scratch();
const fileOf = (rules: number, seed: string): string => path.join(folder, `${rules}-${seed}.json`);

const sagaOf = (root: string, rules: number, seed: string): Cost =>
  costOf(root, `run --mode saga --seed ${seed} --bot careful --save`, fileOf(rules, seed));

/** As a replay plays them, with the log. Opening the saves is not timed. */
function roundsASecond(rules: number): number {
  let [rounds, seconds] = [0, 0];
  for (const seed of SEEDS) {
    const save = readAnySave(fileOf(rules, seed));
    const engine = engineOf(resumeSession(save));
    const session = resumeSession(engine.rewound(save));
    seconds += cpuSeconds(() => {
      for (const entry of save.commands)
        if (engine.sendRecorded(session, entry)) throw new Error('The recording went astray.');
    });
    rounds += session.round;
  }
  return rounds / seconds;
}

async function main(): Promise<void> {
  const release = lastRelease();
  const { now, before } = await takeTurns(SEEDS.length, {
    now: (trial) => sagaOf(TODAY, 3, SEEDS[trial]!),
    before: (trial) => sagaOf(release, 2, SEEDS[trial]!),
  });
  const each = (costs: Cost[]): number => sum(costs.map(({ seconds }) => seconds)) / costs.length;
  const peak = (costs: Cost[]): number => Math.max(...costs.map(({ megabytes }) => megabytes));
  console.log(`CPU time over ${SEEDS.length} seeds: rules 3, beside rules 2\n\n${HEADER}`);
  compare('A whole saga by `careful`', each(now), each(before), 's', { atMost: 3 });
  report(
    'Its peak memory',
    `${peak(now).toFixed(0)} MB, beside ${peak(before).toFixed(0)} MB`,
    `Under ${MOST_MEGABYTES} MB`,
    peak(now) < MOST_MEGABYTES,
  );
  const rates = await takeTurns(PASSES, {
    now: () => roundsASecond(3),
    before: () => roundsASecond(2),
  });
  compare('Recorded rounds', median(rates.now), median(rates.before), 'a second', { atLeast: 2 });
}

void main();
