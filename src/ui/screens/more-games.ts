// The games beside the saga, for the title's menu.
import { freshSeed } from '../../play/seeds/seeds';
import type { App } from '../app';
import type { MenuItem } from '../widgets/menu';
import { beginNewest, beginOldSaga, choosePractice } from './new-game';
import { reportingBadInput } from './popup';
import type { Wishes } from './wishes';

/** Each takes as much of what the command line filled in as means something to it. */
export function moreGames(app: App, wishes: Wishes): MenuItem[] {
  const { width, height, difficulty, ordeal } = wishes;
  const seed = (): string => wishes.seed ?? freshSeed();
  const games: MenuItem[] = [
    {
      key: 'p',
      label: 'Practice fight',
      detail: 'Any camp or lord of the saga, or the siege',
      pick: () =>
        (require('../tactics/practice') as typeof import('../tactics/practice')).chooseFight(app, {
          seed: seed(),
          difficulty,
        }),
    },
    {
      key: 's',
      label: 'Short campaign',
      detail: 'Three keys, then the Dragon, in duels',
      pick: () => beginNewest(app, 'campaign', seed(), { width, height, difficulty }),
    },
    {
      key: 'o',
      label: 'Old saga',
      detail: 'The year in duels, under rules 2',
      pick: () => beginOldSaga(app, seed(), { width, height, difficulty, ordeal }),
    },
    {
      key: 'd',
      label: 'Practice duel',
      detail: 'Any monster of the old saga, at any level',
      pick: () => choosePractice(app, seed(), difficulty),
    },
    {
      key: 'h',
      label: 'Homestead',
      detail: 'Hold the cottage against endless insurers',
      pick: () => beginNewest(app, 'homestead', seed(), { width, height, difficulty }),
    },
    {
      key: 'c',
      label: 'Classic',
      detail: 'Twelve species, and one touch kills',
      pick: () => beginNewest(app, 'classic', seed(), { width, height }),
    },
    {
      key: 'f',
      label: 'Lifeforms',
      detail: 'Design a species, and watch it compete',
      pick: () => (require('./life/menu') as typeof import('./life/menu')).openLifeforms(app),
    },
    {
      key: 'a',
      label: 'Arena',
      detail: 'King of the hill, against bots',
      pick: () => (require('./arena/local') as typeof import('./arena/local')).openLocalMatch(app),
    },
  ];
  return games.map((game) => ({
    ...game,
    pick: () => reportingBadInput(app, 'Not begun', game.pick),
  }));
}
