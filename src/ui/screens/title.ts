import { ago, describeSave } from '../../play/saving/save-labels';
import { dailySeed, freshSeed } from '../../play/seeds/seeds';
import { latestSave } from '../../storage/save-folder';
import { peek } from '../../storage/save-summary';
import type { App } from '../app';
import { drawLandscape } from '../art/landscape';
import { SCENES } from '../art/scenes';
import type { Pane } from '../drawing/canvas';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHints, type Hint } from '../widgets/frame';
import { Menu, type MenuItem } from '../widgets/menu';
import { layOutPicture } from '../widgets/picture-page';
import type { Wishes } from './wishes';

/** Room for the longer of the two menus, so that the picture keeps still. */
const [ROWS, LEAST_WIDTH] = [8, 60];

// The first frame needs none of the game, so each choice loads its own part.
const load = (): typeof import('./load') => require('./load');

/** The saga's, which is told from a game. */
function openHelp(app: App): void {
  const { TacticsSession } =
    require('../../play/tactics/session') as typeof import('../../play/tactics/session');
  const session = TacticsSession.begin({ mode: 'saga', seed: 'help' });
  (require('../tactics/pages') as typeof import('../tactics/pages')).openHelp({ app, session });
}

function openSaga(
  app: App,
  { seed = freshSeed(), width, height, difficulty, ordeal }: Wishes,
): void {
  const { openNewGame } =
    require('../tactics/new-game-screen') as typeof import('../tactics/new-game-screen');
  openNewGame(app, { mode: 'saga', seed, width, height, difficulty, ordeal });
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
  const { todaysTry } =
    require('../../play/seeds/daily') as typeof import('../../play/seeds/daily');
  const run = todaysTry(soundRuns(app.folders));
  return run && `Played today: ${run.status}, score ${run.score}`;
}

/** "seed 42 · 90x60 · easy"; empty if nothing is filled in. */
function describeWishes({ seed, width, height, difficulty, ordeal }: Wishes): string {
  const size =
    width && height
      ? `${width}x${height}`
      : width
        ? `width ${width}`
        : height && `height ${height}`;
  return [seed && `seed ${seed}`, size, difficulty, ordeal && `ordeal ${ordeal}`]
    .filter(Boolean)
    .join(' · ');
}

/** A menu under the title's picture. */
abstract class FrontScreen implements Screen {
  private items: MenuItem[] | undefined;
  // Listed when first drawn, by when the game before has been saved.
  protected readonly menu = new Menu(() => (this.items ??= this.list()));
  protected abstract readonly wayOut: Hint;

  constructor(
    protected readonly app: App,
    protected readonly wishes: Wishes = {},
  ) {}

  protected abstract list(): MenuItem[];

  draw(pane: Pane): void {
    const [picture, below] = layOutPicture(pane, ROWS, Math.max(LEAST_WIDTH, this.menu.width));
    drawLandscape(picture, SCENES.dusk, { title: 'worldgame' });
    this.menu.draw(below.part(0, (ROWS - this.menu.items().length + 1) >> 1));
    drawHints(
      pane,
      [['enter', 'choose'], ['down', 'move', '↑↓'], ['?', 'help'], this.wayOut],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    if (key === '?') openHelp(this.app);
    else if (key === 'q' || key === this.wayOut[0]) this.app.pop();
    else this.menu.press(key);
  }
}

class MoreGamesScreen extends FrontScreen {
  protected readonly wayOut: Hint = ['escape', 'back'];

  protected list(): MenuItem[] {
    return (require('./more-games') as typeof import('./more-games')).moreGames(
      this.app,
      this.wishes,
    );
  }
}

export class TitleScreen extends FrontScreen {
  protected readonly wayOut: Hint = ['q', 'quit'];

  protected list(): MenuItem[] {
    const { app, wishes } = this;
    const filledIn = describeWishes(wishes);
    const saga: MenuItem = {
      key: 'n',
      label: 'New saga',
      detail: filledIn || 'A year, three lords, and a Dragon',
      pick: () => openSaga(app, wishes),
    };
    const daily: MenuItem = {
      key: 'd',
      label: 'Daily',
      detail: 'The saga that everyone has today',
      pick: () => openSaga(app, { seed: dailySeed() }),
    };
    // The first frame does not wait for the chronicle.
    app.later(0, () => (daily.detail = dailyResult(app) ?? daily.detail));
    const items: MenuItem[] = [
      ...continueItem(app),
      saga,
      daily,
      { key: 'l', label: 'Load', pick: () => load().openSaves(app) },
      {
        key: 'm',
        label: 'More games',
        detail: 'Practice, the short campaign, and others',
        pick: () => app.push(new MoreGamesScreen(app, wishes)),
      },
      {
        key: 'r',
        label: 'Records',
        detail: 'Your past sagas, achievements and scores',
        pick: () => (require('./chronicle') as typeof import('./chronicle')).openChronicle(app),
      },
      {
        key: 's',
        label: 'Settings',
        pick: () =>
          app.push(new (require('./settings') as typeof import('./settings')).SettingsScreen(app)),
      },
    ];
    if (filledIn || wishes.daily) this.menu.index = items.indexOf(filledIn ? saga : daily);
    return items;
  }
}
