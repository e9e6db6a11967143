// How the bots fare in the saga: npm run sweep -- tactics [SEEDS] [FIRST SEED] [TRIAL...] [--jobs N] [--log FILE]
import os from 'node:os';
import { parseArgs } from 'node:util';
import { botNamed } from '../src/bots/tactics';
import type { Bot } from '../src/bots/tactics/common';
import { TACTICS_CONTENT } from '../src/content/tactics/tactics';
import { least } from '../src/core/arithmetic';
import { oneOf } from '../src/core/words';
import type { Relic } from '../src/rules/tactics/model/tables';
import { HEADER, report } from './support/table';
import { Games } from './tactics/games';
import { HABITS, HANDICAPS } from './tactics/habits';
import { describeShare, describeWins, reportStyle, winsOf } from './tactics/measures';
import { isHurtAtOnce, winsPractice, type Played, type Setup } from './tactics/play';

const { values, positionals } = parseArgs({
  options: { log: { type: 'string' }, jobs: { type: 'string' } },
  allowPositionals: true,
});
const [count = '40', first = '1001', ...named] = positionals;
const seeds = Array.from({ length: Number(count) }, (_, index) => Number(first) + index);
const heroes = TACTICS_CONTENT.heroes.map(({ id }) => id);
const table = new Games(Number(values.jobs ?? os.availableParallelism()), values.log);

const playAll = (player: string, more: Partial<Setup> = {}): Promise<Played[]> =>
  table.play(
    seeds.flatMap((seed) => heroes.map((hero) => ({ player, setup: { ...more, hero, seed } }))),
  );

type Trial = () => Promise<void> | void;

function reportBetween(name: string, games: Played[], low: number, high: number): void {
  const unended = games.filter(({ status }) => status === 'playing').length;
  const found = describeWins(games) + (unended > 0 ? `; ${unended} not ended` : '');
  report(
    `${name}: wins`,
    found,
    `${low}% to ${high}%`,
    winsOf(games) >= low && winsOf(games) <= high,
  );
}

function compare(bots: Record<string, Bot>, loses: number): Record<string, Trial> {
  const trial = (name: string) => async (): Promise<void> => {
    const [played, most] = [await playAll(name), winsOf(await playAll('careful')) - loses];
    report(
      `careful, ${name}: wins`,
      describeWins(played),
      `${most}% at most`,
      winsOf(played) <= most,
    );
  };
  return Object.fromEntries(Object.keys(bots).map((name) => [name, trial(name)]));
}

const TRIALS: Record<string, Trial> = {
  async careful() {
    const usual = await playAll('careful');
    const byHero = heroes.map((id) => usual.filter(({ hero }) => hero === id));
    const wins = byHero.map(winsOf);
    const spread = Math.max(...wins) - Math.min(...wins);
    reportBetween('careful', usual, 50, 80);
    byHero.forEach((games, index) => reportBetween(`careful, ${heroes[index]}`, games, 45, 80));
    report('Points between the heroes', `${spread}`, '20 at most', spread <= 20);
    reportStyle(usual);
  },
  async novice() {
    const easy = await playAll('novice', { difficulty: 'easy' });
    const keyed = easy.filter(({ keys }) => keys > 0).length;
    reportBetween('novice', await playAll('novice'), 0, 15);
    report(
      'novice, easy: wins a key',
      describeShare(keyed, easy.length),
      'a third',
      3 * keyed >= easy.length,
    );
  },
  async masher() {
    reportBetween('masher', await playAll('masher'), 0, 0);
    reportBetween('masher, easy', await playAll('masher', { difficulty: 'easy' }), 0, 2);
  },
  async forest() {
    for (const [name, low, high] of [
      ['careful', 60, 100],
      ['novice', 0, 25],
      ['masher', 0, 2],
    ] as const) {
      const games = (await playAll(name, { only: 'forest' })).map((game) => ({
        ...game,
        status: game.keys > 0 ? 'won' : 'lost',
      }));
      for (const id of heroes)
        reportBetween(
          `${name}, ${id}, the Forest's key in spring`,
          games.filter(({ hero }) => hero === id),
          low,
          high,
        );
    }
  },
  relics() {
    const { relics, camps } = TACTICS_CONTENT;
    const beaten = ({ id, heroes: [hero] = heroes }: Relic): number =>
      camps.filter((camp) => winsPractice(botNamed('novice'), hero!, camp.id, [id])).length;
    const bare = camps.filter((camp) =>
      winsPractice(botNamed('novice'), heroes[0]!, camp.id, []),
    ).length;
    const best = least(relics, (relic) => -beaten(relic))!;
    report(
      `Camps of ${camps.length} that novice beats with its best relic`,
      `${beaten(best)} (${best.id}); ${bare} with none`,
      'not all',
      beaten(best) < camps.length,
    );
  },
  starts() {
    const { locations } = TACTICS_CONTENT;
    const starts = seeds.flatMap((seed) =>
      heroes.flatMap((hero) => locations.map(({ id }) => ({ seed, hero, only: id }))),
    );
    const hurt = starts.filter(isHurtAtOnce).length;
    report(
      'Starts that cost HP in three idle rounds',
      `${hurt} of ${starts.length}`,
      'none',
      hurt === 0,
    );
  },
  easy: async () =>
    reportBetween('careful, easy', await playAll('careful', { difficulty: 'easy' }), 85, 100),
  ordeal: async () =>
    reportBetween('careful, ordeal 10', await playAll('careful', { ordeal: 10 }), 3, 25),
  ...compare(HANDICAPS, 15),
  ...compare(HABITS, 0),
};

const all = Object.keys(TRIALS);
const asked = named.length > 0 ? named.map((name) => oneOf('trial', name, all)) : all;
console.log(HEADER);
void (async (): Promise<void> => {
  for (const name of asked) await TRIALS[name]!();
})();
