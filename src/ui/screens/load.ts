import { loadSession } from '../../play/any-session';
import { Replay } from '../../play/replay';
import { ago, describeSave } from '../../play/save-labels';
import { DamagedSave, readAnySave } from '../../storage/save-file';
import { listSaves, type SaveEntry } from '../../storage/save-folder';
import { peek } from '../../storage/save-summary';
import type { App } from '../app';
import type { Pane } from '../canvas';
import { INK } from '../palette';
import type { Screen } from '../screen';
import type { Key } from '../terminal/input';
import { drawHeader, drawHints, drawRule } from '../widgets/frame';
import { Menu, type MenuItem } from '../widgets/menu';
import { confirm, reportingBadInput } from './popup';
import { openReplay } from './replay';

export function loadGame(app: App, file: string): void {
  reportingBadInput(app, 'Not loaded', () => {
    try {
      app.play(loadSession(file), file);
    } catch (error) {
      if (!(error instanceof DamagedSave)) throw error;
      const words = `${error.problem}. Its backup, from one save earlier, is sound.`;
      confirm(app, 'Not loaded', words, 'Load the backup', () => loadGame(app, error.backup));
    }
  });
}

function itemOf(app: App, { name, file, savedAt, example }: SaveEntry): MenuItem {
  let detail: string | undefined;
  return {
    label: name,
    // Read only when its line is drawn, so that a full folder opens at once.
    get detail(): string {
      return (detail ??= `${describeSave(peek(file)).padEnd(32)}${example ? 'example' : ago(savedAt)}`);
    },
    pick: () => loadGame(app, file),
  };
}

class LoadScreen implements Screen {
  private readonly saves: SaveEntry[];
  private readonly menu: Menu;

  constructor(private readonly app: App) {
    this.saves = listSaves(app.folders.saves);
    const items = this.saves.map((entry) => itemOf(app, entry));
    this.menu = new Menu(() => items);
  }

  draw(pane: Pane): void {
    drawHeader(pane, 'Load a game', this.app.folders.saves);
    drawRule(pane, 1);
    const list = pane.part(0, 2, pane.width, pane.height - 3);
    if (this.menu.items().length === 0) list.centre(2, 'There are no saves yet.', INK.soft);
    this.menu.draw(list);
    drawHints(
      pane,
      [
        ['enter', 'load'],
        ['r', 'replay'],
        ['down', 'choose', '↑↓'],
        ['escape', 'back'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const { app } = this;
    const chosen = this.saves[this.menu.index];
    if (key === 'r' && chosen)
      reportingBadInput(app, 'Not loaded', () =>
        openReplay(app, new Replay(readAnySave(chosen.file))),
      );
    else if (!this.menu.press(key) && (key === 'escape' || key === 'q')) this.app.pop();
  }
}

export function openSaves(app: App): void {
  reportingBadInput(app, 'No saves', () => app.push(new LoadScreen(app)));
}
