import type { App } from '../../app';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import { wrapSpans, type Span } from '../../drawing/text';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHints, type Hint } from '../../widgets/frame';
import { Menu, type MenuItem } from '../../widgets/menu';
import { layOutPicture } from '../../widgets/picture-page';

const TEXT_WIDTH = 92;

/** A turning point of the game: a picture, a few words, and a way on. */
export interface Moment {
  picture(pane: Pane): void;
  heading: string;
  paragraphs: Span[];
  /** The first is also what Esc does. */
  choices: MenuItem[];
  /** Puts the choices, which must all have keys, in the bar at the foot, to leave the words more room. */
  inBar?: boolean;
}

export class MomentScreen implements Screen {
  private readonly menu: Menu;

  /** `closed` is called first, whichever way it is left. */
  constructor(
    app: App,
    private readonly moment: Moment,
    closed: () => void,
  ) {
    const items = moment.choices.map((item) => ({
      ...item,
      pick(): void {
        app.pop();
        closed();
        item.pick();
      },
    }));
    this.menu = new Menu(() => items);
  }

  draw(pane: Pane): void {
    const { picture, heading, paragraphs, choices, inBar } = this.moment;
    const width = Math.min(TEXT_WIDTH, pane.width - 4);
    const gap = pane.height >= 30 ? [''] : [];
    const rows = choices.length > 1 && !inBar ? choices.length : 0;
    const lines = paragraphs.flatMap((paragraph) => [...wrapSpans([paragraph], width), ...gap]);
    const [top, text] = layOutPicture(pane, 1 + gap.length + lines.length + rows, width);
    picture(top);
    text.text(0, 0, heading, INK.heading);
    lines.forEach((line, y) => text.text(0, 1 + gap.length + y, line));
    text.restCursor(0, 0);
    if (rows > 0) this.menu.draw(text.part(0, text.height - rows, this.menu.width));
    const hints: Hint[] = inBar
      ? choices.map(({ key, label }) => [key!, label.toLowerCase()])
      : [['enter', rows > 0 ? 'choose' : choices[0]!.label.toLowerCase()]];
    drawHints(pane, hints, (key) => this.press(key));
  }

  press(key: Key): void {
    const taken = this.menu.press(key);
    if (this.moment.inBar) this.menu.index = 0;
    if (!taken && (key === 'escape' || key === 'q')) this.menu.items()[0]!.pick();
  }
}
