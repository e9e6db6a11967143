import { DIFFICULTY_NAMES, type Difficulty } from '../../content/difficulties';
import { heroColour } from '../../content/portraits';
import { clamp } from '../../core/arithmetic';
import {
  describeArmour,
  describeBonus,
  describeFlask,
  describeSpecial,
  times,
} from '../../game/wording/abilities';
import { describeOrdeal } from '../../game/wording/ordeals';
import type { HeroClass } from '../../rules/combat/tables';
import type { Ordeal } from '../../rules/old-saga/tables';
import type { App } from '../app';
import { drawLandscape } from '../art/landscape';
import { drawPortrait, PORTRAIT_HEIGHT } from '../art/portraits';
import { SCENES } from '../art/scenes';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import { wrap, type Text } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawFrame, drawHeader, drawHints, type Hint } from '../widgets/frame';

const SIDE_BY_SIDE = 3;
/** Its height is without the portrait. */
const CARD = { width: 36, height: 17 };
const LARGE = { width: 34, height: 12 };
const MOVES: Record<Key, number> = {
  left: -1,
  h: -1,
  up: -1,
  k: -1,
  right: 1,
  l: 1,
  down: 1,
  j: 1,
  tab: 1,
};

function facts(hero: HeroClass, width: number): Text[] {
  const pair = (label: string, value: string): Text => [[label.padEnd(7), INK.soft], value];
  const note = (words: string, rows: number): Text[] => {
    const lines = wrap(words, width - 1);
    return Array.from({ length: rows }, (_, row): Text => [[` ${lines[row] ?? ''}`, INK.magic]]);
  };
  return [
    pair('HP, MP', `${hero.hp}, ${hero.mp}`),
    pair(hero.weapon.name, `${hero.weapon.damage}, heavy ${times(hero.heavy)}`),
    ...note(describeBonus(hero), 1),
    pair('Defend', `${hero.defend.blocks}% for ${hero.defend.mp} MP`),
    [[`${hero.special.name} `, INK.soft], `${hero.special.mp} MP`],
    ...note(describeSpecial(hero), 2),
    pair('Flask', describeFlask(hero)),
    ...wrap(`Armour ${describeArmour(hero)}`, width).map((line, row): Text =>
      row === 0 ? pair('Armour', line.slice('Armour '.length)) : ` ${line}`,
    ),
  ];
}

/** Compares the heroes side by side. */
export class HeroScreen implements Screen {
  private index: number;
  private ordeal = 0;

  constructor(
    private readonly app: App,
    /** Which game he is chosen for. */
    private readonly game: string,
    private readonly heroes: readonly HeroClass[],
    suggested: string,
    /** Null if it has been chosen already. */
    private difficulty: Difficulty | null,
    private readonly start: (hero: string, difficulty?: Difficulty, ordeal?: number) => void,
    /** Those that his wins have opened. */
    private readonly ordeals: readonly Ordeal[] = [],
  ) {
    this.index = Math.max(
      0,
      heroes.findIndex(({ id }) => id === suggested),
    );
  }

  draw(pane: Pane): void {
    drawLandscape(pane, SCENES.dusk, { dim: true });
    drawHeader(pane, 'Choose your hero', this.game);
    const levels: Hint[] = this.difficulty ? [['d', `difficulty: ${this.difficulty}`]] : [];
    if (this.ordeals.length > 0) levels.push(['o', `ordeal: ${this.ordeal || 'none'}`]);
    const width = Math.min(CARD.width, Math.floor(pane.width / SIDE_BY_SIDE));
    const roomy = width >= LARGE.width && pane.height >= CARD.height + LARGE.height + 2;
    const portrait = roomy ? LARGE.height : PORTRAIT_HEIGHT;
    const height = CARD.height + portrait;
    const table = pane
      .part(0, 1, pane.width, pane.height - 2)
      .centred(width * SIDE_BY_SIDE, height);
    const first = clamp(this.index - 1, 0, Math.max(0, this.heroes.length - SIDE_BY_SIDE));
    this.heroes.slice(first, first + SIDE_BY_SIDE).forEach((hero, column) => {
      const chosen = first + column === this.index;
      const card = table.part(column * width, 0, width, height - 3);
      const title = `${chosen ? '> ' : ''}${first + column + 1} ${hero.name}`;
      const inside = drawFrame(card, title, chosen ? INK.heading : INK.rule);
      if (chosen) card.restCursor(3, 0);
      drawPortrait(inside.part(0, 0, inside.width, portrait), hero, heroColour(hero.id));
      facts(hero, inside.width).forEach((line, y) => inside.text(0, portrait + 1 + y, line));
      card.onClick(() => this.choose(hero.id));
    });
    wrap(this.heroes[this.index]!.about, table.width - 4).forEach((line, y) =>
      table.centre(height - 3 + y, line),
    );
    if (this.ordeals.length > 0) table.centre(height - 1, this.ordealLine());
    drawHints(
      pane,
      [['enter', 'begin'], ['right', 'choose', '←→'], ...levels, ['escape', 'back']],
      (key) => this.press(key),
    );
  }

  private ordealLine(): Text {
    const { ordeals, ordeal } = this;
    if (ordeal > 0) return [[describeOrdeal(ordeals, ordeal), INK.warning]];
    const open = ordeals.length === 1 ? 'Ordeal 1 is' : `Ordeals 1 to ${ordeals.length} are`;
    return [[`${open} open. Each adds one more rule, and raises the score.`, INK.soft]];
  }

  private choose(hero: string): void {
    this.start(hero, this.difficulty ?? undefined, this.ordeal || undefined);
  }

  press(key: Key): void {
    const { heroes } = this;
    const picked =
      key === 'enter' || key === ' '
        ? heroes[this.index]
        : /^[1-9]$/.test(key) && heroes[Number(key) - 1];
    if (picked) this.choose(picked.id);
    else if (key === 'd' && this.difficulty)
      this.difficulty =
        DIFFICULTY_NAMES[
          (DIFFICULTY_NAMES.indexOf(this.difficulty) + 1) % DIFFICULTY_NAMES.length
        ]!;
    else if (key === 'o') this.ordeal = (this.ordeal + 1) % (this.ordeals.length + 1);
    else if (key === 'escape' || key === 'q') this.app.pop();
    else if (Object.hasOwn(MOVES, key))
      this.index = (this.index + MOVES[key]! + heroes.length) % heroes.length;
  }
}
