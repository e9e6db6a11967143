// Before a game of rules 3: the heroes, and a form whose defaults Enter takes.
import { heroColour } from '../../content/portraits';
import { TACTICS_CONTENT } from '../../content/tactics/tactics';
import { BadInput } from '../../core/bad-input';
import { chronicleOf } from '../../play/records/chronicle';
import { freshSeed } from '../../play/seeds/seeds';
import { TacticsSession, type TacticsOptions } from '../../play/tactics/session';
import { soundRuns } from '../../storage/chronicle';
import type { App } from '../app';
import { drawLandscape } from '../art/landscape';
import { drawPortrait } from '../art/portraits';
import { SCENES } from '../art/scenes';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { widthOf, wrapSpans, type Span } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHeader, drawHints, type Hint } from '../widgets/frame';
import { layOutPicture } from '../widgets/picture-page';
import { NewGameForm, type Field } from './new-game-fields';

const [TEXT_WIDTH, TEXT_ROWS] = [104, 14];
const FORM = { width: 34, value: 15 };
const WIDEST_STAND = 38;
/** A picture of this many rows has room for large letters over the heroes. */
const LETTERED = 26;
const LONGEST_VALUE = 200;

const ROWS: Record<Key, number> = {
  up: -1,
  'shift-tab': -1,
  'wheel-up': -1,
  down: 1,
  tab: 1,
  'wheel-down': 1,
};
const TURNS: Record<Key, number> = { left: -1, right: 1 };
/** Where no field takes them as typing. */
const LETTERS: Record<Key, Key> = {
  k: 'up',
  j: 'down',
  h: 'left',
  l: 'right',
  q: 'escape',
  ' ': 'enter',
};

class NewGameScreen implements Screen {
  private readonly form: NewGameForm;
  private field: Field;
  /** The first letter that is typed replaces what the field held. */
  private typing = false;
  private fault: string | null = null;

  constructor(
    private readonly app: App,
    private readonly given: TacticsOptions,
  ) {
    const { openOrdeal } = chronicleOf(soundRuns(app.folders), given.content ?? TACTICS_CONTENT);
    this.form = new NewGameForm(given, openOrdeal, freshSeed);
    this.field = this.form.hero;
  }

  private get heading(): [title: string, aside: string] {
    const { mode, map, enemy } = this.given;
    if (mode?.toLowerCase() === 'duel') return ['Practice fight', enemy ?? ''];
    if (map) return ['A drawn map', map.name];
    return this.form.isDaily
      ? ['Daily saga', 'The valley that everyone has today']
      : ['New saga', 'A year, three lords, and a Dragon'];
  }

  draw(pane: Pane): void {
    const [picture, text] = layOutPicture(pane, TEXT_ROWS, Math.min(TEXT_WIDTH, pane.width - 2));
    const [title, aside] = this.heading;
    drawLandscape(picture, SCENES.dusk, {
      dim: true,
      title: picture.height >= LETTERED ? title : undefined,
    });
    this.drawHeroes(picture);
    drawHeader(picture, title, aside);
    this.form.fields.forEach((field, y) =>
      this.drawField(text.part(0, 1 + 2 * y, FORM.width, 1), field),
    );
    const page = text.part(FORM.width + 2, 1);
    const paragraphs: Span[][] = this.fault ? [[[this.fault, INK.warning]]] : this.field.about();
    paragraphs
      .flatMap((spans) => (spans.length > 0 ? wrapSpans(spans, page.width) : [[]]))
      .forEach((line, y) => page.text(0, y, line));
    const lines: Hint[] = this.form.isDaily ? [] : [['down', 'line', '↑↓']];
    drawHints(
      pane,
      [['enter', 'begin'], ['right', 'change', '←→'], ...lines, ['escape', 'back']],
      (key) => this.press(key),
    );
  }

  private drawHeroes(picture: Pane): void {
    const { heroes, hero: field } = this.form;
    const width = Math.min(WIDEST_STAND, Math.floor(picture.width / heroes.length));
    const stands = picture.centred(width * heroes.length, picture.height);
    heroes.forEach((hero, index) => {
      const chosen = hero.id === field.value;
      const stand = stands.part(index * width, 1, width);
      drawPortrait(
        stand.part(0, 0, width, stand.height - 1),
        hero,
        chosen ? heroColour(hero.id) : INK.dim.fg,
      );
      const name: Span = chosen
        ? [` ${hero.name} `, { ...INK.bright, bg: FILL.selected }]
        : [hero.name, INK.soft];
      stand.centre(stand.height - 1, [[`${index + 1} `, INK.key], name]);
      stand.onClick(() => (chosen ? this.begin() : this.chooseHero(index)));
    });
  }

  private drawField(line: Pane, field: Field): void {
    const selected = field === this.field;
    const fixed = !field.turn && !field.typed;
    const typing = selected && this.typing;
    if (selected) line.fill({ bg: FILL.selected }).restCursor(1, 0);
    line.text(0, 0, [
      [selected ? '> ' : '  ', INK.key],
      [field.label, selected ? INK.bright : INK.soft],
    ]);
    const value = line.part(FORM.value, 0, line.width - FORM.value - 2);
    const chars = [...(typing ? field.value : (field.shown?.() ?? field.value))];
    while (typing && widthOf(chars.join('')) >= value.width) chars.shift();
    const end = value.text(
      0,
      0,
      chars.join(''),
      selected ? INK.bright : fixed ? INK.soft : INK.text,
    );
    if (typing) value.text(end, 0, '_', INK.key);
    if (typing) value.restCursor(end, 0);
    if (selected && field.turn) {
      line.text(FORM.value - 2, 0, '←', INK.key);
      line.text(line.width - 2, 0, '→', INK.key);
    }
    line.onClick((_, x) => (selected ? this.turn(x < FORM.value ? -1 : 1) : this.select(field)));
  }

  private select(field: Field): void {
    if (!this.form.isDaily || field === this.form.hero) [this.field, this.typing] = [field, false];
  }

  private turn(by: number): void {
    this.field.value = this.field.turn?.(by) ?? this.field.value;
    this.typing = false;
  }

  private chooseHero(index: number): void {
    const { heroes, hero } = this.form;
    hero.value = heroes[index]?.id ?? hero.value;
    this.select(hero);
  }

  private edit(change: (chars: string[]) => string[]): void {
    if (!this.field.typed) return;
    this.field.value = change([...this.field.value])
      .slice(0, LONGEST_VALUE)
      .join('');
    [this.typing, this.fault] = [true, null];
  }

  private begin(): void {
    try {
      this.app.play(TacticsSession.begin(this.form.options()));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.fault = error.message;
    }
  }

  paste(text: string): void {
    this.edit((chars) => [...(this.typing ? chars : []), ...text.replace(/\p{Cc}/gu, '')]);
  }

  press(pressed: Key): void {
    const { fields } = this.form;
    if (this.field.typed && [...pressed].length === 1) return this.paste(pressed);
    const key = LETTERS[pressed] ?? pressed;
    this.fault = null;
    if (key === 'enter') this.begin();
    else if (key === 'escape') this.app.pop();
    else if (key === 'backspace') this.edit((chars) => chars.slice(0, -1));
    else if (key === 'ctrl-u') this.edit(() => []);
    else if (/^[1-9]$/.test(key)) this.chooseHero(Number(key) - 1);
    else if (TURNS[key]) this.turn(TURNS[key]);
    else if (ROWS[key])
      this.select(fields.at((fields.indexOf(this.field) + ROWS[key]) % fields.length)!);
  }
}

export function openNewGame(app: App, options: TacticsOptions): void {
  app.push(new NewGameScreen(app, options));
}
