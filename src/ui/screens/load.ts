import { clamp } from '../../core/arithmetic';
import { gameName } from '../../game/wording/game-names';
import { ago, describeProgress } from '../../play/saving/save-labels';
import { loadSession } from '../../play/sessions/any-session';
import { Replay } from '../../play/sessions/replay';
import { DamagedSave, readAnySave } from '../../storage/save-file';
import { listSaves, type SaveEntry } from '../../storage/save-folder';
import { isSlot } from '../../storage/save-names';
import { peek, type Peeked } from '../../storage/save-summary';
import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHeader, drawHints, drawRule } from '../widgets/frame';
import { Menu } from '../widgets/menu';
import { confirm, reportingBadInput } from './popup';
import { openReplay } from './replay';
import { drawPreview, previewOf, type Preview } from './save-preview';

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

const LIST_WIDTH = { least: 44, most: 56 };
const ROWS_EACH = 2;
/** An arrow that is held down reads no save on its way. */
const PREVIEW_AFTER_MS = 60;

class LoadScreen implements Screen {
  private readonly saves: SaveEntry[];
  private readonly menu: Menu;
  /** Each is read only when its line is drawn, so that a full folder opens at once. */
  private readonly summaries = new Map<SaveEntry, Peeked | null>();
  private preview: { of: SaveEntry; shown?: Preview; callOff(): void } | undefined;

  constructor(private readonly app: App) {
    this.saves = listSaves(app.folders.saves);
    const items = this.saves.map(({ name, file }) => ({
      label: name,
      pick: () => loadGame(app, file),
    }));
    this.menu = new Menu(() => items);
  }

  private drawEntry(card: Pane, entry: SaveEntry, selected: boolean): void {
    const { name, file, savedAt, example } = entry;
    if (!this.summaries.has(entry)) this.summaries.set(entry, peek(file));
    const summary = this.summaries.get(entry)!;
    const isAutosave = summary && isSlot(this.app.folders.saves, file);
    const age = example ? 'example' : ago(savedAt);
    if (selected) card.fill({ bg: FILL.selected }).restCursor(1, 0);
    card.part(0, 0, card.width - age.length - 2).text(0, 0, [
      [selected ? '> ' : '  ', INK.key],
      [isAutosave ? gameName(summary.mode, summary.rules) : name, selected ? INK.bright : INK.text],
    ]);
    card.right(0, `${age} `, INK.soft);
    card.text(4, 1, describeProgress(summary), INK.soft);
  }

  private drawList(pane: Pane): void {
    const { saves, menu } = this;
    const room = Math.floor(pane.height / ROWS_EACH);
    const first = clamp(menu.index - (room >> 1), 0, Math.max(0, saves.length - room));
    saves.slice(first, first + room).forEach((entry, row) => {
      const card = pane.part(0, row * ROWS_EACH, pane.width - 1, ROWS_EACH);
      this.drawEntry(card, entry, first + row === menu.index);
      card.onClick(() => loadGame(this.app, entry.file));
    });
    if (first > 0) pane.right(0, '↑', INK.dim);
    if (first + room < saves.length) pane.right(room * ROWS_EACH - 1, '↓', INK.dim);
  }

  /** Nothing, until it has been read. */
  private previewOf(entry: SaveEntry): Preview | undefined {
    if (this.preview?.of === entry) return this.preview.shown;
    this.preview?.callOff();
    const read = (): void => void (this.preview!.shown = previewOf(entry));
    this.preview = { of: entry, callOff: this.app.later(PREVIEW_AFTER_MS, read) };
    return undefined;
  }

  leave(): undefined {
    this.preview?.callOff();
  }

  draw(pane: Pane): void {
    drawHeader(pane, 'Load a game', this.app.folders.saves);
    drawRule(pane, 1);
    const body = pane.part(0, 2, pane.width - 1, pane.height - 3);
    const width = clamp(pane.width >> 1, LIST_WIDTH.least, LIST_WIDTH.most);
    const chosen = this.saves[this.menu.index];
    if (!chosen) body.centre(2, 'There are no saves yet.', INK.soft);
    this.drawList(body.part(0, 0, width));
    const preview = chosen && this.previewOf(chosen);
    if (preview) drawPreview(body.part(width + 1, 0), preview);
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
