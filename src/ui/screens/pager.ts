import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import type { Text } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHeader, drawHints, drawRule } from '../widgets/frame';
import { Scroll } from '../widgets/scroll';

/** Lines longer than this are hard to read. */
const MEASURE = 100;

/** A page of text that scrolls. */
export class Pager implements Screen {
  private readonly scroll: Scroll;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly lines: (width: number) => readonly Text[],
    from: 'top' | 'end' = 'top',
  ) {
    this.scroll = new Scroll(from === 'top' ? 0 : Infinity);
  }

  draw(pane: Pane): void {
    const width = Math.min(MEASURE, pane.width - 2);
    const page = pane.part((pane.width - width) >> 1, 2, width, pane.height - 3);
    const lines = this.lines(page.width);
    const shown = this.scroll.window(lines, page.height);
    shown.forEach((line, y) => page.text(0, y, line));
    const { first } = this.scroll;
    const position = `lines ${first + 1}-${first + shown.length} of ${lines.length}`;
    drawHeader(pane, this.title, shown.length < lines.length ? position : '');
    drawRule(pane, 1);
    drawHints(
      pane,
      [
        ['escape', 'back'],
        ['down', 'scroll', '↑↓'],
        ['pagedown', 'next page'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    if (!this.scroll.press(key) && ['escape', 'enter', 'q', '?'].includes(key)) this.app.pop();
  }
}
