import { Design } from '../../../play/life/design';
import { freshSeed } from '../../../play/seeds/seeds';
import {
  bundledLifeforms,
  knownLifeforms,
  readKnown,
  type Known,
} from '../../../storage/lifeform-files';
import type { App } from '../../app';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import { wrap } from '../../drawing/text';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHeader, drawHints, drawRule, type Hint } from '../../widgets/frame';
import { Menu, numbered, type MenuItem } from '../../widgets/menu';
import { Popup, reportingBadInput } from '../popup';
import { DesignerScreen } from './designer';
import { MatchScreen } from './match';
import { openMatch } from './running';

const WIDTH = 66;
const ABOUT =
  'Species compete for the grass of a small board that wraps. Each step, every individual ' +
  'grazes, moves, eats, defends or breeds. The largest population at the end wins.';
const FOR_PROGRAMMERS = 'To write one in JavaScript: worldgame life new';
const HINTS: Hint[] = [
  ['enter', 'choose'],
  ['down', 'move', '↑↓'],
  ['escape', 'back'],
];

class LifeformsScreen implements Screen {
  private readonly menu = new Menu(() => this.items());

  constructor(private readonly app: App) {}

  draw(pane: Pane): void {
    drawHeader(pane, 'Lifeforms');
    drawRule(pane, 1);
    const lines = wrap(ABOUT, WIDTH);
    const rows = this.menu.items().length;
    const page = pane.centred(WIDTH, lines.length + rows + 3);
    lines.forEach((line, y) => page.text(0, y, line, INK.soft));
    this.menu.draw(page.part(0, lines.length + 1, WIDTH, rows));
    page.text(0, page.height - 1, FOR_PROGRAMMERS, INK.dim);
    drawHints(pane, HINTS, (key) => this.press(key));
  }

  press(key: Key): void {
    if (!this.menu.press(key) && (key === 'escape' || key === 'q')) this.app.pop();
  }

  private items(): MenuItem[] {
    const { app } = this;
    const known = knownLifeforms(app.folders.data);
    const designs = known.filter(({ designed }) => designed);
    const edit = (design: Known): void =>
      reportingBadInput(app, 'Cannot open it', () =>
        app.push(new DesignerScreen(app, Design.open(app.folders.data, design))),
      );
    const pair = (first: Known): void => {
      const rest = known.filter((other) => other !== first);
      this.choose(`${first.name} against`, rest, (second) => this.watch([first, second]));
    };
    const items = [
      {
        key: 'w',
        label: 'Watch them all',
        detail: 'The bundled species, on one board',
        pick: () => this.watch(bundledLifeforms()),
      },
      {
        key: 'p',
        label: 'Watch a pair',
        detail: 'Any two, your designs included',
        pick: () => this.choose('First species', known, pair),
      },
      {
        key: 'd',
        label: 'Design one',
        detail: 'From menus, with no programming',
        pick: () => openDesigner(app),
      },
    ];
    const reopen = {
      key: 'e',
      label: 'Edit a design',
      pick: () => this.choose('Edit', designs, edit),
    };
    return designs.length > 0 ? [...items, reopen] : items;
  }

  private choose(title: string, choices: readonly Known[], pick: (known: Known) => void): void {
    const items = choices.map((known) => ({
      label: known.name,
      detail: known.about,
      pick: () => pick(known),
    }));
    this.app.push(new Popup(this.app, title, numbered(items)));
  }

  private watch(species: readonly Known[]): void {
    const { app } = this;
    openMatch(
      app,
      () => species.map(readKnown),
      freshSeed(),
      () => app.top === this,
      (match) => app.push(new MatchScreen(app, match)),
    );
  }
}

export function openDesigner(app: App): void {
  app.push(new DesignerScreen(app, Design.fresh(app.folders.data)));
}

export function openLifeforms(app: App): void {
  app.push(new LifeformsScreen(app));
}
