import { ago, describeSave } from '../../play/save-labels';
import { freshSeed } from '../../play/seeds';
import { latestSave } from '../../storage/save-folder';
import { peek } from '../../storage/save-summary';
import type { App } from '../app';
import { drawLandscape } from '../art/landscape';
import { SCENES } from '../art/scenes';
import type { Pane } from '../canvas';
import type { Screen } from '../screen';
import type { Key } from '../terminal/input';
import { drawHints } from '../widgets/frame';
import { Menu, type MenuItem } from '../widgets/menu';
import { layOutPicture } from '../widgets/picture-page';

// The first frame needs none of the game, so each choice loads its own part.
const newGame = (): typeof import('./new-game') => require('./new-game');
const load = (): typeof import('./load') => require('./load');

function openHelp(app: App): void {
  const { NEWEST_EDITION, tablesOf } =
    require('../../content/editions') as typeof import('../../content/editions');
  (require('./help') as typeof import('./help')).openHelp(app, tablesOf(NEWEST_EDITION));
}

function continueItem(app: App): MenuItem[] {
  const latest = latestSave(app.folders.saves);
  if (!latest) return [];
  const detail = `${describeSave(peek(latest.file))}, ${ago(latest.savedAt)}`;
  return [{ key: 'c', label: 'Continue', detail, pick: () => load().loadGame(app, latest.file) }];
}

/** How the player's first try at today's saga ended, if it has. */
function dailyResult(app: App): string | undefined {
  const { soundRuns } =
    require('../../storage/chronicle') as typeof import('../../storage/chronicle');
  const { todaysTry } = require('../../play/daily') as typeof import('../../play/daily');
  const run = todaysTry(soundRuns(app.folders));
  return run && `Played today: ${run.status}, score ${run.score}`;
}

function choices(app: App, daily: MenuItem): MenuItem[] {
  const begin = (mode: string) => (): void => newGame().beginNewest(app, mode, freshSeed());
  return [
    ...continueItem(app),
    {
      key: 'p',
      label: 'New saga',
      detail: 'A year, three lords, and a Dragon',
      pick: () => newGame().beginSaga(app, freshSeed()),
    },
    daily,
    {
      key: 'n',
      label: 'Short campaign',
      detail: 'Three keys, then the Dragon',
      pick: begin('campaign'),
    },
    {
      key: 'h',
      label: 'Homestead',
      detail: 'Hold the cottage against endless insurers',
      pick: begin('homestead'),
    },
    {
      key: 'e',
      label: 'Classic',
      detail: 'Twelve species, and one touch kills',
      pick: begin('classic'),
    },
    {
      key: 'd',
      label: 'Practice duel',
      detail: 'Any hero, any monster, any level',
      pick: () => newGame().choosePractice(app, freshSeed()),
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
    {
      key: 'r',
      label: 'Chronicle',
      detail: 'Your past sagas and achievements',
      pick: () => (require('./chronicle') as typeof import('./chronicle')).openChronicle(app),
    },
    { key: 'l', label: 'Load', pick: () => load().openSaves(app) },
    {
      key: 's',
      label: 'Scores',
      pick: () => (require('./scores') as typeof import('./scores')).openScores(app),
    },
    {
      key: 'o',
      label: 'Settings',
      pick: () =>
        app.push(new (require('./settings') as typeof import('./settings')).SettingsScreen(app)),
    },
  ];
}

export class TitleScreen implements Screen {
  private items: MenuItem[] | undefined;
  // Listed when first drawn, by when the game before has been saved.
  private readonly menu = new Menu(() => (this.items ??= this.list()));

  constructor(private readonly app: App) {}

  private list(): MenuItem[] {
    const { app } = this;
    const daily: MenuItem = {
      key: 'y',
      label: 'Daily saga',
      detail: 'The valley that everyone has today',
      pick: () => newGame().beginDaily(app),
    };
    // The first frame does not wait for the chronicle.
    app.later(0, () => (daily.detail = dailyResult(app) ?? daily.detail));
    return choices(app, daily);
  }

  draw(pane: Pane): void {
    const rows = this.menu.items().length;
    const [picture, below] = layOutPicture(pane, rows, this.menu.width);
    drawLandscape(picture, SCENES.dusk, { title: 'worldgame' });
    this.menu.draw(below);
    drawHints(
      pane,
      [
        ['enter', 'choose'],
        ['down', 'move', '↑↓'],
        ['?', 'help'],
        ['q', 'quit'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    if (key === '?') openHelp(this.app);
    else if (key === 'q') this.app.close();
    else this.menu.press(key);
  }
}
