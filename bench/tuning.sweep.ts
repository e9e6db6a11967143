// Is the saga fair, and varied? npm run sweep -- tuning [--seeds 100] [--from 5001] [--players a,b] [--log FILE]
// With --log each result is kept as a line of JSON, and a sweep that was stopped goes on from there.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { tablesOf } from '../src/content/editions';
import { idsOf } from '../src/rules/registry';
import { PLAYERS } from './tuning/players';
import { playAll } from './tuning/pool';
import { reportTargets } from './tuning/targets';
import type { Result, Trial } from './tuning/trial';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '100' },
    from: { type: 'string', default: '5001' },
    players: { type: 'string', default: Object.keys(PLAYERS).join() },
    log: { type: 'string' },
  },
});

async function main(): Promise<void> {
  const { log } = values;
  const players = values.players.split(',');
  const stranger = players.find((name) => !Object.hasOwn(PLAYERS, name));
  if (stranger)
    throw new Error(`There is no player "${stranger}"; use ${Object.keys(PLAYERS).join(', ')}.`);
  const seeds = Array.from(
    { length: Number(values.seeds) },
    (_, index) => Number(values.from) + index,
  );
  const trials = players.flatMap((player) =>
    seeds.flatMap((seed) =>
      idsOf(tablesOf(2).heroes).map((hero): Trial => ({ player, hero, seed })),
    ),
  );
  const nameOf = ({ player, hero, seed }: Trial): string => `${player} ${hero} ${seed}`;
  const lines =
    log && fs.existsSync(log) ? fs.readFileSync(log, 'utf8').split('\n').filter(Boolean) : [];
  const results = new Map(
    lines.map((line) => JSON.parse(line) as Result).map((result) => [nameOf(result), result]),
  );

  await playAll(
    trials.filter((trial) => !results.has(nameOf(trial))),
    (result) => {
      results.set(nameOf(result), result);
      if (log) fs.appendFileSync(log, `${JSON.stringify(result)}\n`);
    },
  );
  console.log(`Seeds ${seeds[0]} to ${seeds.at(-1)}, with each hero.\n`);
  reportTargets(trials.map((trial) => results.get(nameOf(trial))!));
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
