// Every target of the campaign's balance; exits 1 if one is missed.
// npm run sweep -- balance [SEEDS] [FIRST_SEED] [SECTION...]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { HEROES } from '../src/content/heroes';
import { sum } from '../src/core/arithmetic';
import { BASIC_ACTIONS } from '../src/rules/combat/kinds';
import { TRICKS } from './balance/players';
import type { Result, Trial } from './balance/trial';
import { median } from './support/statistics';

/** The numbers were tuned on seeds 1 to 120, so the default seeds are others. */
const [seeds = '300', firstSeed = '1001', ...chosen] = process.argv.slice(2);
const ALL = Number(seeds);
/** The side questions have clearer answers, and get fewer seeds. */
const [SOME, FEW] = [Math.ceil(ALL / 10), Math.ceil(ALL / 60)];

const workers = Array.from({ length: availableParallelism() }, () =>
  fork(require.resolve('./balance/trial'), { execArgv: ['-r', 'ts-node/register/transpile-only'] }),
);
for (const worker of workers) worker.on('exit', (status) => status && process.exit(status));

type Setting = Omit<Trial['options'], 'seed'>;

/** For each hero, the result on each seed. */
async function play(
  player: string,
  count: number,
  setting: Setting = {},
  refights: boolean = false,
): Promise<Result[][]> {
  const results = HEROES.map((): Result[] => []);
  let next = 0;
  await Promise.all(
    workers.map(async (worker) => {
      for (let index = next++; index < count * HEROES.length; index = next++) {
        const [game, hero] = [Math.floor(index / HEROES.length), index % HEROES.length];
        const seed = String(Number(firstSeed) + game);
        worker.send({ player, refights, options: { ...setting, seed, hero: HEROES[hero]!.id } });
        [results[hero]![game]] = await once(worker, 'message');
      }
    }),
  );
  return results;
}

const won = (games: Result[]): Result[] => games.filter(({ status }) => status === 'won');
const rate = (games: Result[]): number => (100 * won(games).length) / games.length;
const percents = (rates: number[]): string[] => rates.map((value) => `${value.toFixed(0)}%`);
const between = (values: number[], low: number, high: number): boolean =>
  values.every((value) => value >= low && value <= high);

function row(what: string, count: number, cells: unknown[], target = '', met = true): void {
  console.log(`| ${[what, count, ...cells, met ? target : `${target}: MISSED`].join(' | ')} |`);
  if (!met) process.exitCode = 1;
}

function wins(what: string, games: Result[][], target: string, low: number, high: number): void {
  const rates = games.map(rate);
  row(what, games[0]!.length, percents(rates), target, between(rates, low, high));
}

const stalls = (games: Result[][]): number[] =>
  games.map((some) => some.filter(({ status }) => status === 'playing').length);

const SECTIONS: Record<string, () => Promise<void>> = {
  async careful() {
    const games = await play('careful', ALL);
    const rates = games.map(rate);
    const close = Math.max(...rates) - Math.min(...rates) <= 12;
    const target = '70 to 90%, within 12 points';
    row('`careful` wins', ALL, percents(rates), target, close && between(rates, 70, 90));
    const rounds = games.map((some) => median(won(some).map((game) => game.rounds)) ?? 0);
    row('Rounds in a win, median', ALL, rounds, '500 to 1,500', between(rounds, 500, 1500));
    const duels = games.map((some) => median(won(some).map((game) => game.duels)) ?? 0);
    row('Duels in a win, median', ALL, duels, '6 to 15', between(duels, 6, 15));
    row('Games that never end', ALL, stalls(games), '0', sum(stalls(games)) === 0);

    const count = 2 * SOME;
    const usual = games.map((some) => rate(some.slice(0, count)));
    const absent = (await play('absentee', count)).map(rate);
    const cells = absent.map((value, hero) => percents([value, usual[hero]!]).join(' against '));
    row('Ignoring the homestead', count, cells, 'Fewer wins', sum(absent) < sum(usual));
  },
  async easy() {
    wins('On easy', await play('careful', ALL, { difficulty: 'easy' }), '95% or more', 95, 100);
  },
  async hard() {
    wins('On hard', await play('careful', ALL, { difficulty: 'hard' }), '25 to 50%', 25, 50);
  },
  async patient() {
    for (const difficulty of ['normal', 'hard']) {
      const games = await play('patient', SOME, { difficulty });
      row(`Two levels later, on ${difficulty}`, SOME, percents(games.map(rate)));
    }
  },
  async weak() {
    wins('`masher` wins', await play('masher', ALL), 'Under 15%', 0, 14.99);
    wins('`random` wins', await play('random', ALL), 'Under 1%', 0, 0.99);
  },
  async tricks() {
    for (const trick of Object.keys(TRICKS)) {
      const count = trick === 'grinding' ? 2 * FEW : SOME;
      wins(`\`masher\` with ${trick}`, await play(trick, count), 'Under 15%', 0, 14.99);
    }
  },
  async actions() {
    const games = await play('careful', SOME, {}, true);
    for (const action of BASIC_ACTIONS) {
      const total = (of: 'hp' | 'duels'): number[] =>
        games.map((some) => sum(some.map(({ costs }) => costs[action]?.[of] ?? 0)));
      const [hp, duels] = [total('hp').map((lost) => Math.round(lost / SOME)), total('duels')];
      const cells = hp.map((lost, hero) => `${lost} HP, ${duels[hero]} duels`);
      row(`Without \`${action}\``, SOME, cells, 'Costs some hero', Math.max(...hp, ...duels) > 0);
    }
  },
  /** Heal also works on the map, where fighting a duel again cannot see it. */
  async healing() {
    const count = 2 * SOME;
    const [usual, without] = [await play('careful', count), await play('unhealed', count)];
    const lack = (games: Result[]): number =>
      sum(games.map(({ wounds }) => wounds)) / sum(games.map(({ duels }) => duels));
    const cells = without.map((games, hero) =>
      [games, usual[hero]!]
        .map((some) => `${rate(some).toFixed(0)}%, ${lack(some).toFixed(1)} HP`)
        .join(' against '),
    );
    const costly = without.some(
      (games, hero) => lack(games) > lack(usual[hero]!) && rate(games) <= rate(usual[hero]!),
    );
    row(
      'Never healing: wins, and HP short as a duel opens',
      count,
      cells,
      'Costs some hero',
      costly,
    );
  },
  async sizes() {
    const narrow = await play('careful', 2 * SOME, { width: 20, height: 10 });
    wins('`careful` wins at 20x10', narrow, '50% or more', 50, 100);
    for (const [width, height, count] of [
      [10, 10, 2 * SOME],
      [10, 200, FEW],
      [200, 10, FEW],
      [30, 30, SOME],
      [200, 200, FEW],
    ] as const) {
      const unended = stalls(await play('careful', count, { width, height }));
      row(`Games that never end at ${width}x${height}`, count, unended, '0', sum(unended) === 0);
    }
  },
};

async function sweep(): Promise<void> {
  console.log(`| Measure | Seeds | ${HEROES.map(({ name }) => name).join(' | ')} | Target |`);
  console.log(`|${' --- |'.repeat(HEROES.length + 3)}`);
  for (const name of chosen.length > 0 ? chosen : Object.keys(SECTIONS)) await SECTIONS[name]!();
}

void sweep().finally(() => workers.forEach((worker) => worker.disconnect()));
