import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { widthOf, wrap } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawFrame } from '../widgets/frame';

const WIDTH = 56;
const LONGEST = 200;

/** Asks for a line of text. */
export class Prompt implements Screen {
  readonly overlay = true;
  private chars: string[] = [];

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly words: string,
    private readonly answer: (text: string) => void,
  ) {}

  draw(pane: Pane): void {
    const lines = wrap(`${this.words} Enter accepts, Esc cancels.`, WIDTH);
    const inside = drawFrame(pane.centred(WIDTH + 4, lines.length + 4), this.title);
    lines.forEach((line, y) => inside.text(0, y, line, INK.soft));
    const shown = [...this.chars];
    while (widthOf(shown.join('')) >= WIDTH - 2) shown.shift();
    const field = inside.row(lines.length + 1).fill({ bg: FILL.selected });
    field.text(0, 0, [
      ['> ', INK.key],
      [shown.join(''), INK.bright],
      ['_', INK.key],
    ]);
    field.restCursor(2 + widthOf(shown.join('')), 0);
  }

  paste(text: string): void {
    this.chars = [...this.chars, ...text.replace(/\p{Cc}/gu, '')].slice(0, LONGEST);
  }

  press(key: Key): void {
    if (key === 'escape' || key === 'enter') this.app.pop();
    if (key === 'enter') this.answer(this.chars.join('').trim());
    else if (key === 'backspace') this.chars.pop();
    else if (key === 'ctrl-u') this.chars = [];
    else if ([...key].length === 1) this.paste(key);
  }
}
