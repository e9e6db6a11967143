// Tests as drawings: a board, some commands, the board after, and so on from left to right.
//
//     @1..&   special:right   @..g&   wait (steps)   @g..&
//     1 = sleeping goblin
//
// The first board is a drawn map, and its legend goes below. A later one shows the round when its
// blows have landed, or after `(steps)`, when everybody else has stepped and marked as well.
// If it has any `×`, that is every empty marked cell. `boardOf` gives the other signs.
// Its monsters are one camp, and share one alarm: a chaser who sees the hero wakes those near it.
//
// So that a retuning kills nobody, the hero and all monsters have a hundred times their HP, his MP
// are ample and half spent, and his armour softens nothing and never breaks.
import { DIRECTIONS, type Direction } from '../../../src/core/grid';
import { parseCommand } from '../../../src/game/tactics/command-text';
import { look, scoreOf, statusOf, step, type Game } from '../../../src/game/tactics/game';
import { newGame } from '../../../src/game/tactics/new-game';
import { newYear } from '../../../src/game/tactics/worlds/valley';
import { markInPlace } from '../../../src/rules/tactics/minds/thinking';
import {
  heroOf,
  isMonster,
  isMonsterKind,
  isObject,
  isOpen,
} from '../../../src/rules/tactics/model/actors';
import { actorAt, groundAt } from '../../../src/rules/tactics/model/board';
import type { EventOf, GameEvent } from '../../../src/rules/tactics/model/events';
import { roundOn } from '../../../src/rules/tactics/model/round';
import { rowOf } from '../../../src/rules/tactics/model/rows';
import type { Season } from '../../../src/rules/tactics/model/seasons';
import {
  HOME,
  NO_CAMP,
  type Actor,
  type Sheet,
  type State,
  type Year,
} from '../../../src/rules/tactics/model/state';
import type { Content } from '../../../src/rules/tactics/model/tables';
import { cellsIn, regionAt } from '../../../src/rules/tactics/model/year';
import { marksOf } from '../../../src/rules/tactics/physics/shapes';
import { resolve } from '../../../src/rules/tactics/resolve';
import { boardOf } from './board';
import { species, TABLES } from './tables';

/** Its records go by the letters of the first board. */
export interface Setup {
  hero?: string;
  /** With policies. */
  relics?: string[];
  ordeal?: string;
  tables?: Partial<Content>;
  sheet?: Partial<Sheet>;
  hp?: Record<string, number | `${number}%`>;
  facing?: Record<string, Direction>;
  /** The move whose turn it is, in the first phase that has it. */
  turn?: Record<string, string>;
  /** What red mushrooms do. He carries one. */
  red?: string;
  /** The letters of each camp's members. */
  camps?: Record<string, string>;
  /** It makes a year: the width of each region, from the left. A region's gate is its first `:`. */
  places?: Record<string, number>;
  season?: Season;
  arrange?: (scene: Scene) => void;
}

const HARDINESS = 100;
const AMPLE_MP = 200;
const STEPS = '(steps)';
const MARK = '×';

function hardyTables({ tables, ordeal }: Setup): Content {
  const content = { ...TABLES, ...tables };
  return {
    ...content,
    species: content.species.map((row) =>
      isMonsterKind(row) ? { ...row, hp: row.hp * HARDINESS } : row,
    ),
    heroes:
      tables?.heroes ??
      content.heroes.map((row) => ({
        ...row,
        hp: row.hp * HARDINESS,
        mp: AMPLE_MP,
        armour: { blows: HARDINESS, softens: 0 },
      })),
    ordeals: ordeal ? [rowOf(content.ordeals, ordeal)] : [],
  };
}

/** A large body is drawn whole, and a map wants only its middle. */
function withMiddlesOnly(rows: string[]): string[] {
  const large = TABLES.species.flatMap(({ picture, letter }) => (picture ? letter : []));
  const isEdge = (letter: string, x: number, y: number): boolean =>
    large.includes(letter) &&
    [rows[y - 1]?.[x], rows[y + 1]?.[x], rows[y]![x - 1], rows[y]![x + 1]].some(
      (next) => next !== letter,
    );
  return rows.map((row, y) => row.replace(/./g, (at, x: number) => (isEdge(at, x, y) ? '.' : at)));
}

function yearOf(state: State, { places = {}, season = 'spring' }: Setup): Year {
  const { grid, actors, content } = state;
  const holding = (id: string) => (cell: number) => groundAt(state, cell).id === id;
  let left = 0;
  const regions = Object.entries(places).map(([id, width]) => {
    const corners = { first: left, last: grid.cell((left += width) - 1, grid.height - 1) };
    const gate = cellsIn(state, corners).find(holding('road')) ?? heroOf(state).cell;
    return { id, gate, ...corners };
  });
  const dragon = actors.find((actor) => actor.species.role === 'dragon')?.species.id;
  const year = { ...newYear(dragon ?? 'dragon'), season, regions };
  return {
    ...year,
    stage: regionAt({ ...state, year }, heroOf(state).cell)?.id === HOME ? 'home' : 'away',
    cottage: actors.find((actor) => actor.species.id === content.home.cottage)?.cell ?? 0,
    plots: [...state.ground.keys()].filter(holding(content.home.plot)),
  };
}

function takeTurn(actor: Actor, move: string): void {
  const { moves, phases = [] } = actor.species;
  const turns = [{ moves }, ...phases].map((each) => each.moves.findIndex(({ id }) => id === move));
  actor.phase = turns.findIndex((turn) => turn >= 0);
  if (actor.phase < 0) throw new Error(`The ${actor.species.name} has no move "${move}".`);
  actor.moves = turns[actor.phase]!;
}

function drawingOf(state: State, withMarks: boolean): string[] {
  const marks = withMarks ? state.actors.flatMap((actor) => marksOf(state, actor)) : [];
  const isMarked = (cell: number): boolean => marks.includes(cell) && !actorAt(state, cell);
  return boardOf(state).map((row, y) =>
    row.replace(/./g, (letter, x: number) => (isMarked(state.grid.cell(x, y)) ? MARK : letter)),
  );
}

export class Scene {
  /** All that the hero has sensed since the first board. */
  readonly events: GameEvent[] = [];
  private readonly letters = new Map<number, string>();
  private readonly firstMp: number;
  /** The last round, before anybody stepped. */
  private landed: State;

  constructor(
    readonly game: Game,
    rows: string[] = [],
    setup?: Setup,
  ) {
    const drawn = rows.join('');
    for (const { id, cell, species: row } of this.state.actors)
      this.letters.set(id, /\d/.test(drawn[cell] ?? '') ? drawn[cell]! : row.letter);
    if (setup) this.arrange(setup);
    this.firstMp = this.state.hero.mp;
    this.landed = this.state;
  }

  private arrange(setup: Setup): void {
    const { state } = this;
    const each = <T>(record: Record<string, T> = {}, set: (actor: Actor, value: T) => void): void =>
      Object.entries(record).forEach(([letter, value]) =>
        [this.the(letter), ...this.all(letter).slice(1)].forEach((actor) => set(actor, value)),
      );
    each(setup.hp, (actor, hp) => {
      actor.hp = typeof hp === 'number' ? hp : Math.floor((actor.maxHp * parseFloat(hp)) / 100);
    });
    each(setup.facing, (actor, way) => (actor.facing = DIRECTIONS.indexOf(way)));
    each(setup.turn, takeTurn);
    state.hero = { ...state.hero, mp: state.hero.maxMp / 2, ...setup.sheet };
    if (setup.red) {
      state.mushrooms = { ...state.mushrooms, red: setup.red };
      state.hero.pack = ['red'];
    }
    if (setup.places) state.year = yearOf(state, setup);
    if (setup.camps) this.pitch(setup.camps);
    // The game has begun already, so it looks and marks afresh.
    for (const actor of state.actors.filter((other) => !isObject(other))) actor.intent = null;
    for (const actor of state.actors) actor.met = false;
    state.memory = new Uint8Array(state.grid.size);
    setup.arrange?.(this);
    markInPlace(roundOn(state));
    this.game.sensed = look(state);
  }

  private pitch(camps: Record<string, string>): void {
    for (const actor of this.state.actors.filter(isMonster)) actor.camp = NO_CAMP;
    this.state.camps = Object.entries(camps).map(([id, letters], index) => {
      const members = [...letters].flatMap((letter) => this.all(letter));
      for (const member of members) member.camp = index;
      const size = members.filter(isMonster).length;
      return { id, sign: members[0]!.cell, size, met: false, cleared: size === 0 };
    });
  }

  get state(): State {
    return this.game.state;
  }

  get sheet(): Sheet {
    return this.state.hero;
  }

  get year(): Year {
    return this.state.year!;
  }

  get status(): string {
    return statusOf(this.game);
  }

  get score(): number {
    return scoreOf(this.game);
  }

  /** The MP that he has gained since the first board, less those spent. */
  get mp(): number {
    return this.sheet.mp - this.firstMp;
  }

  /** Each harm so far, by the letter of whoever took it. */
  get wounds(): Record<string, number[]> {
    return this.amounts('harmed');
  }

  get heals(): Record<string, number[]> {
    return this.amounts('healed');
  }

  private letterOf(id: number, kind: string): string {
    return this.letters.get(id) ?? species(kind).letter;
  }

  private amounts(type: 'harmed' | 'healed'): Record<string, number[]> {
    const amounts: Record<string, number[]> = {};
    for (const event of this.told(type))
      (amounts[this.letterOf(event.who, event.species)] ??= []).push(event.amount);
    return amounts;
  }

  told<T extends GameEvent['type']>(type: T): EventOf<T>[] {
    return this.events.filter((event): event is EventOf<T> => event.type === type);
  }

  all(letter: string): Actor[] {
    return this.state.actors.filter(({ id, species: row }) => this.letterOf(id, row.id) === letter);
  }

  the(letter: string): Actor {
    const [actor] = this.all(letter);
    if (!actor) throw new Error(`There is no "${letter}" in\n${boardOf(this.state).join('\n')}`);
    return actor;
  }

  isOpen(letter: string): boolean {
    return isOpen(this.state, this.the(letter));
  }

  /** The moves that somebody has made, in order. */
  blowsOf(letter: string): string[] {
    return this.told('blow').flatMap(({ who, species: kind, move }) =>
      this.letterOf(who, kind) === letter ? move : [],
    );
  }

  /** Why a command would be refused. It is not played. */
  refusal(word: string): string | undefined {
    return step({ ...this.game }, parseCommand(word, this.state.content)).refusal?.why;
  }

  /** Plays commands, of which none may be refused. `wait*3` is three waits. */
  play(words: string): this {
    for (const word of words.split(' ')) {
      const [text, times = '1'] = word.split('*');
      for (let left = Number(times); left > 0; left--) {
        if (word !== STEPS) this.command(text!);
        else this.landed = this.state;
      }
    }
    return this;
  }

  private command(word: string): void {
    const [before, command] = [this.state, parseCommand(word, this.state.content)];
    const { refusal, events } = step(this.game, command);
    if (refusal)
      throw new Error(`"${word}" is refused (${refusal.why}) in\n${boardOf(before).join('\n')}`);
    this.events.push(...events);
    const free = this.state.round === before.round;
    this.landed = free ? this.state : resolve(before, command, 'blows').state!;
  }

  /** The board after the last command, with its marks if `like` has any. */
  drawing(like: string[]): string[] {
    return drawingOf(this.landed, like.join('').includes(MARK));
  }

  /** Fails unless this is the board after the last command. */
  shows(drawing: string): this {
    const [board = []] = readStrip(drawing).boards;
    expect(this.drawing(board).join('\n')).toBe(board.join('\n'));
    return this;
  }
}

function readStrip(strip: string): { boards: string[][]; commands: string[]; legend: string[] } {
  const lines = strip.trim().split(/\s*\n\s*/);
  const legend = lines.filter((line) => /^\S = /.test(line));
  const [top = [], ...below] = lines
    .filter((line) => !legend.includes(line))
    .map((line) => line.split(/ {2,}/));
  const rows = [top.filter((_, index) => index % 2 === 0), ...below];
  if (top.length % 2 === 0 || rows.some((row) => row.length !== rows[0]!.length))
    throw new Error(`Boards and commands take turns, with two spaces or more between:${strip}`);
  return {
    boards: rows[0]!.map((_, index) => rows.map((row) => row[index]!)),
    commands: top.filter((_, index) => index % 2 === 1),
    legend,
  };
}

const sideBySide = (boards: string[][]): string =>
  boards[0]!.map((_, y) => boards.map((board) => board[y]).join('   ')).join('\n');

/** Plays a strip of drawings, and fails unless each is what then stands on the board. */
export function play(strip: string, setup: Setup = {}): Scene {
  const { boards, commands, legend } = readStrip(strip);
  const [first = [], ...later] = boards;
  const game = newGame({
    mode: 'saga',
    seed: 'drawing',
    map: { name: 'drawing', text: [...withMiddlesOnly(first), ...legend].join('\n') },
    hero: setup.hero,
    relics: setup.relics,
    ordeal: setup.ordeal ? 1 : 0,
    content: hardyTables(setup),
  });
  const scene = new Scene(game, first, setup);
  const found = later.map((board, index) => scene.play(commands[index]!).drawing(board));
  expect(sideBySide([first, ...found])).toBe(sideBySide(boards));
  return scene;
}
