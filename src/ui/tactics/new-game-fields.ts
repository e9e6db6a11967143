// What can be set before a game of rules 3, one line of a form for each.
import { DIFFICULTY_NAMES } from '../../content/difficulties';
import { TACTICS_CONTENT, tacticsAt } from '../../content/tactics/tactics';
import { BadInput } from '../../core/bad-input';
import { parseSize } from '../../core/sizes';
import { capitalised, oneOf } from '../../core/words';
import { checkedDifficulty, DEFAULT_HERO } from '../../game/tactics/new-game';
import { aboutRow } from '../../game/tactics/wording/names';
import { LEAST_VALLEY, USUAL_VALLEY } from '../../game/tactics/worlds/valley';
import { isDailySeed } from '../../play/seeds/seeds';
import type { TacticsOptions } from '../../play/tactics/session';
import { rowOf } from '../../rules/tactics/model/rows';
import type { HeroClass } from '../../rules/tactics/model/tables';
import { INK } from '../drawing/palette';
import type { Span } from '../drawing/text';

export interface Field {
  label: string;
  value: string;
  /** What the arrows turn to from this value. */
  turn?(by: number): string;
  /** Whether it takes typing. One that neither turns nor takes it is fixed. */
  typed?: boolean;
  shown?(): string;
  about(): Span[][];
}

const LARGE_VALLEY = { width: 140, height: 84 };
const sizeText = ({ width, height }: typeof USUAL_VALLEY): string => `${width}x${height}`;
const SIZES = new Map([
  [sizeText(LEAST_VALLEY), 'small'],
  [sizeText(USUAL_VALLEY), 'usual'],
  [sizeText(LARGE_VALLEY), 'large'],
]);

const plain = (words: string): Span[] => [[words, INK.text]];
const soft = (words: string): Span[] => [[words, INK.soft]];
const headed = (name: string, words: string): Span[] => [[`${name}: `, INK.magic], ...soft(words)];

function turning(values: readonly string[]): (this: Field, by: number) => string {
  return function (by) {
    return values[(values.indexOf(this.value) + by + values.length) % values.length]!;
  };
}

export class NewGameForm {
  readonly fields: Field[];
  readonly heroes: readonly HeroClass[];
  readonly hero: Field;
  private readonly difficulty: Field;
  private readonly seed: Field;
  private readonly size: Field | undefined;
  private readonly ordeal: Field | undefined;

  /** `openOrdeal` is the highest that his wins have opened; a flag may ask for a higher. */
  constructor(
    private readonly given: TacticsOptions,
    openOrdeal: number,
    private readonly freshSeed: () => string,
  ) {
    const inValley = given.mode?.toLowerCase() === 'saga' && !given.map;
    this.heroes = this.content.heroes;
    this.hero = this.heroField();
    this.difficulty = this.difficultyField();
    this.seed = this.seedField();
    this.size = inValley ? this.sizeField() : undefined;
    this.ordeal = inValley ? this.ordealField(Math.max(openOrdeal, given.ordeal ?? 0)) : undefined;
    const terms = [this.difficulty, this.seed, this.size, this.ordeal].filter((field) => !!field);
    // The day's saga is the same for everybody.
    if (this.isDaily)
      for (const field of terms) Object.assign(field, { turn: undefined, typed: false });
    this.fields = [this.hero, ...terms];
  }

  get isDaily(): boolean {
    const { seed, width, height, difficulty = 'normal', ordeal } = this.given;
    return isDailySeed(seed) && !width && !height && !ordeal && difficulty === 'normal';
  }

  private get content(): typeof TACTICS_CONTENT {
    return this.given.content ?? TACTICS_CONTENT;
  }

  private get tables(): typeof TACTICS_CONTENT {
    return tacticsAt(this.content, checkedDifficulty(this.difficulty.value));
  }

  private get heroClass(): HeroClass {
    return rowOf(this.tables.heroes, this.hero.value);
  }

  /** Throws BadInput for a size that cannot be read. */
  options(): TacticsOptions {
    const { given, hero, difficulty, seed, size, ordeal } = this;
    const board = size && size.value !== sizeText(USUAL_VALLEY) ? parseSize(size.value) : {};
    if (!board)
      throw new BadInput(`Give the size as a width and a height, like ${sizeText(USUAL_VALLEY)}.`);
    return {
      ...given,
      hero: hero.value,
      difficulty: difficulty.value,
      seed: seed.value.trim() || this.freshSeed(),
      width: undefined,
      height: undefined,
      ...board,
      ordeal: ordeal ? Number(ordeal.value) || undefined : given.ordeal,
    };
  }

  private heroField(): Field {
    const ids = this.heroes.map(({ id }) => id);
    return {
      label: 'Hero',
      value: oneOf('hero', this.given.hero ?? DEFAULT_HERO, ids),
      turn: turning(ids),
      shown: () => this.heroClass.name,
      about: () => {
        const { about, hp, mp, light, heavy, special } = this.heroClass;
        return [
          plain(about),
          [[`${hp} HP, ${mp} MP`, INK.good]],
          ...[light, heavy, special].map((action) => headed(action.name, aboutRow(action))),
        ];
      },
    };
  }

  private difficultyField(): Field {
    return {
      label: 'Difficulty',
      value: checkedDifficulty(this.given.difficulty),
      turn: turning(DIFFICULTY_NAMES),
      about: () => [
        plain('The rules and the monsters stay the same. A win on easy opens no ordeal.'),
        [],
        ...DIFFICULTY_NAMES.map((name) => {
          const { heroes, hunters } = tacticsAt(this.content, name);
          const { hp } = rowOf(heroes, this.hero.value);
          return headed(capitalised(name), `${hp} HP, hunters every ${hunters.every} rounds`);
        }),
      ],
    };
  }

  private seedField(): Field {
    return {
      label: 'Seed',
      value: this.given.seed,
      typed: true,
      turn: () => this.freshSeed(),
      about: () => [
        plain('The same seed gives the same valley, to you or to a friend.'),
        [],
        soft('Type any word or number, or press an arrow for another at random.'),
      ],
    };
  }

  private sizeField(): Field {
    const { width = USUAL_VALLEY.width, height = USUAL_VALLEY.height } = this.given;
    const field: Field = {
      label: 'Size',
      value: sizeText({ width, height }),
      typed: true,
      turn: turning([...SIZES.keys()]),
      shown: () => `${field.value} ${SIZES.get(field.value) ?? ''}`.trim(),
      about: () => [
        plain('The width and height of the valley, in cells.'),
        [],
        soft(`Choose with the arrows, or type your own, from ${sizeText(LEAST_VALLEY)} up.`),
      ],
    };
    return field;
  }

  private ordealField(open: number): Field {
    const { ordeals } = this.content;
    const field: Field = {
      label: 'Ordeal',
      value: String(this.given.ordeal ?? 0),
      turn: open > 0 ? turning(Array.from({ length: open + 1 }, (_, n) => String(n))) : undefined,
      shown: () => {
        const last = ordeals[Number(field.value) - 1];
        return last ? `${field.value} ${last.name}` : 'none';
      },
      about: () => {
        const [last, ...earlier] = ordeals.slice(0, Number(field.value)).toReversed();
        if (last) {
          const names = earlier.toReversed().map(({ name }) => name);
          const also =
            names.length > 0 ? [[], soft(`With those before it: ${names.join(', ')}.`)] : [];
          return [[[`${last.name}: `, INK.warning], ...plain(last.about)], ...also];
        }
        return [
          plain(`Each of ${ordeals.length} ordeals adds one more hard rule, and raises the score.`),
          [],
          soft(open === 0 ? 'Win a saga to open the first.' : `Your wins have opened ${open}.`),
        ];
      },
    };
    return field;
  }
}
