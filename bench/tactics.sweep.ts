// How the bots fare in the saga: npm run sweep -- tactics [SEEDS] [FIRST SEED] [TRIAL...]
import { botNamed } from '../src/bots/tactics';
import type { Bot } from '../src/bots/tactics/common';
import { TACTICS_CONTENT } from '../src/content/tactics/tactics';
import { least } from '../src/core/arithmetic';
import { oneOf } from '../src/core/words';
import type { Relic } from '../src/rules/tactics/model/tables';
import { HEADER, report } from './support/table';
import { HABITS, HANDICAPS } from './tactics/habits';
import { describeShare, describeWins, reportStyle, winsOf } from './tactics/measures';
import { play, winsPractice, type Played, type Setup } from './tactics/play';

const [count = '40', first = '1001', ...named] = process.argv.slice(2);
const seeds = Array.from({ length: Number(count) }, (_, index) => Number(first) + index);
const heroes = TACTICS_CONTENT.heroes.map(({ id }) => id);

const playAll = (bot: Bot, more: Partial<Setup> = {}): Played[] =>
  seeds.flatMap((seed) => heroes.map((hero) => play(bot, { ...more, hero, seed })));

let usual: Played[] | undefined;
const usualGames = (): Played[] => (usual ??= playAll(botNamed('careful')));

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

function compare(bots: Record<string, Bot>, loses: number): Record<string, () => void> {
  const trial =
    ([name, bot]: [string, Bot]) =>
    (): void => {
      const [games, most] = [playAll(bot), winsOf(usualGames()) - loses];
      report(
        `careful, ${name}: wins`,
        describeWins(games),
        `${most}% at most`,
        winsOf(games) <= most,
      );
    };
  return Object.fromEntries(Object.entries(bots).map((entry) => [entry[0], trial(entry)]));
}

const TRIALS: Record<string, () => void> = {
  careful() {
    const byHero = heroes.map((id) => usualGames().filter(({ hero }) => hero === id));
    const wins = byHero.map(winsOf);
    const spread = Math.max(...wins) - Math.min(...wins);
    reportBetween('careful', usualGames(), 50, 80);
    byHero.forEach((games, index) => reportBetween(`careful, ${heroes[index]}`, games, 45, 80));
    report('Points between the heroes', `${spread}`, '20 at most', spread <= 20);
    reportStyle(usualGames());
  },
  novice() {
    const easy = playAll(botNamed('novice'), { difficulty: 'easy' });
    const keyed = easy.filter(({ keys }) => keys > 0).length;
    reportBetween('novice', playAll(botNamed('novice')), 0, 15);
    report(
      'novice, easy: wins a key',
      describeShare(keyed, easy.length),
      'a third',
      3 * keyed >= easy.length,
    );
  },
  masher() {
    reportBetween('masher', playAll(botNamed('masher')), 0, 0);
    reportBetween('masher, easy', playAll(botNamed('masher'), { difficulty: 'easy' }), 0, 2);
  },
  forest() {
    for (const [name, low, high] of [
      ['careful', 60, 100],
      ['novice', 0, 25],
      ['masher', 0, 2],
    ] as const) {
      const games = playAll(botNamed(name), { only: 'forest' }).map((game) => ({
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
  easy: () =>
    reportBetween('careful, easy', playAll(botNamed('careful'), { difficulty: 'easy' }), 85, 100),
  ordeal: () =>
    reportBetween('careful, ordeal 10', playAll(botNamed('careful'), { ordeal: 10 }), 3, 25),
  ...compare(HANDICAPS, 15),
  ...compare(HABITS, 0),
};

const all = Object.keys(TRIALS);
const asked = named.length > 0 ? named.map((name) => oneOf('trial', name, all)) : all;
console.log(HEADER);
for (const name of asked) TRIALS[name]!();
