// Whether every key and prize of rules 3 can be reached: npm run sweep -- valleys [SEEDS] [FIRST SEED]
import { newGame } from '../src/game/tactics/new-game';
import { faultsOf } from '../test/tactics/support/valley-faults';
import { HEADER, report } from './support/table';

const [count = 1000, first = 1] = process.argv.slice(2).map(Number);
if (![count, first].every(Number.isSafeInteger) || count < 1) {
  console.error('Give the number of seeds, and then the first seed, as whole numbers.');
  process.exit(2);
}

const seedsOf = new Map<string, number[]>();
for (let seed = first; seed < first + count; seed++) {
  for (const fault of faultsOf(newGame({ mode: 'saga', seed: String(seed) }).state))
    seedsOf.set(fault, [...(seedsOf.get(fault) ?? []), seed]);
}

const sound = count - new Set([...seedsOf.values()].flat()).size;
console.log(HEADER);
report('Valleys that can be finished', `${sound} of ${count}`, 'all', sound === count);
for (const [fault, seeds] of seedsOf) report(`Seeds where ${fault}`, seeds.join(' '));
