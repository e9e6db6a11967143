// Holds the living valley to its targets: npm run sweep -- ecology [SEEDS] [FIRST_SEED]
import { STANDARD_CONTENT } from '../src/content/standard';
import { sum } from '../src/core/arithmetic';
import { resampled } from '../src/core/charts';
import { advance } from '../src/game/game';
import { newGame } from '../src/game/setup/new-game';
import { clearOut, without } from '../src/play/sim/without';
import { wildlife } from '../src/rules/tables/registry';
import { mean } from './support/statistics';

const ROUNDS = 2000;
/** The rounds before this one still show the founders, and count only toward peak occupancy. */
const SETTLED = 500;
const BLOCK = 50;
const SPECIES = wildlife(STANDARD_CONTENT).map(({ id }) => id);

function observe(seed: string, absent: string[]) {
  const game = newGame({ seed, hero: null, content: without(STANDARD_CONTENT, absent) });
  clearOut(game.world, absent);
  const { board } = game.world;
  const series = Object.fromEntries(SPECIES.map((id) => [id, [] as number[]]));
  let [peak, animals, newcomers] = [0, 0, 0];
  for (let round = 1; round <= ROUNDS; round++) {
    advance(game);
    const counts = SPECIES.map((id) => board.population(id).count);
    peak = Math.max(peak, sum(counts) / board.grid.size);
    if (round <= SETTLED) continue;
    SPECIES.forEach((id, index) => series[id]!.push(counts[index]!));
    for (const { life } of round % BLOCK === 0 ? board.everyone() : []) {
      if (life) animals++;
      if (life?.newcomer) newcomers++;
    }
  }
  const swing = (id: string): number => {
    const blocks = resampled(series[id]!, (ROUNDS - SETTLED) / BLOCK);
    return 1 - Math.min(...blocks) / Math.max(...blocks) || 0;
  };
  const usual = (id: string): number => mean(series[id]!);
  const lost = SPECIES.filter((id) => board.population(id).count === 0);
  return { lost, peak, newcomers: newcomers / animals, swing, usual };
}

const [count = 100, first = 1] = process.argv.slice(2).map(Number);
const pairs = Array.from({ length: count }, (_, index) => {
  const seed = String(first + index);
  return { whole: observe(seed, []), wolfless: observe(seed, ['wolf']) };
});
const over = (measure: (pair: (typeof pairs)[number]) => number): number =>
  100 * mean(pairs.map(measure));
const gain = (...ids: string[]): number =>
  over(({ whole, wolfless }) => sum(ids.map(wolfless.usual)) / sum(ids.map(whole.usual)) - 1);

const TARGETS: [string, number, 'at least' | 'under', number][] = [
  ['Seeds with all 11 species alive', over(({ whole }) => +!whole.lost.length), 'at least', 95],
  ['Peak occupancy', over(({ whole }) => whole.peak), 'under', 35],
  ['Animals that are newcomers', over(({ whole }) => whole.newcomers), 'under', 5],
  ['Swing of the wolves', over(({ whole }) => whole.swing('wolf')), 'at least', 30],
  ['Swing of the sheep', over(({ whole }) => whole.swing('sheep')), 'at least', 30],
  ['Without wolves, more grazers', gain('sheep', 'antelope'), 'at least', 20],
  ['Without wolves, less grass', -gain('grass'), 'at least', 20],
];

console.log(`Seeds ${first} to ${first + count - 1}, ${ROUNDS} rounds\n`);
console.log('| Measure | Found | Target | Met |\n| --- | --- | --- | --- |');
for (const [name, found, side, target] of TARGETS) {
  const met = side === 'under' ? found < target : found >= target;
  if (!met) process.exitCode = 1;
  console.log(`| ${name} | ${found.toFixed(1)}% | ${side} ${target}% | ${met ? 'yes' : 'NO'} |`);
}
console.log('\n| Species | Mean count | Seeds that end without it |\n| --- | --- | --- |');
for (const id of SPECIES) {
  const lost = pairs.filter(({ whole }) => whole.lost.includes(id)).length;
  console.log(
    `| ${id} | ${mean(pairs.map(({ whole }) => whole.usual(id))).toFixed(0)} | ${lost} |`,
  );
}
