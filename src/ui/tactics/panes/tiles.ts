// How each cell of the map looks: two characters, of which the second tells what is about to happen there.
import type { Cell } from '../../../core/grid';
import { isHall, isWatched, landmarksOf } from '../../../game/tactics/routes';
import { ARROWS } from '../../../game/tactics/wording/actors';
import { strikingOrder } from '../../../rules/tactics/landing';
import { isHero, isMonster, isOpen, isUnaware } from '../../../rules/tactics/model/actors';
import { groundAt } from '../../../rules/tactics/model/board';
import { rowOf, UNKNOWN } from '../../../rules/tactics/model/rows';
import type { Actor, Find, Intent, State } from '../../../rules/tactics/model/state';
import { inSiege, locationAt } from '../../../rules/tactics/model/year';
import { flamesOf } from '../../../rules/tactics/physics/light';
import { marksOf } from '../../../rules/tactics/physics/shapes';
import { stridesOf } from '../../../rules/tactics/year/strides';
import { mix, pick, shade, type Colour, type Depth, type Paint } from '../../drawing/colour';
import type { Span } from '../../drawing/text';
import { groundColours } from './seasons';

export interface Tile {
  glyph: Span;
  sign: Span;
  paper: Colour;
}

/** From the loudest. Where two share a cell, the louder colours it. */
export const MARKS = {
  now: { sign: '!', paper: [0xb3261e, 124, 1] },
  quick: { sign: '*', paper: [0xb85c00, 130, 3] },
  later: { sign: ':', paper: [0x5c2450, 53, 5] },
} satisfies Record<string, { sign: string; paper: Paint }>;
type Mark = keyof typeof MARKS;
const LOUDNESS = Object.keys(MARKS) as Mark[];
/** How far the colour of a mark's owner is paled, to be read on it. */
const PALED = 0.55;

const PAINT = {
  hero: [0xffd75f, 221, 11],
  fire: [0x8a2f00, 94, 0],
  glow: [0xff7a1a, 208, 3],
  watched: [0x5a5020, 100, 0],
  stride: [0x2d5a78, 24, 4],
} satisfies Record<string, Paint>;
const DIMMEST = { floor: 0.78, wall: 0.4 };
const REMEMBERED = { level: 0.42, ink: 239, paper: 232, thing: 244 };
/** It flickers between these. In sixteen colours, a red ground is left to the marks. */
const FLAMES: Paint[] = [
  [0xffaf00, 214, 9],
  [0xffd700, 220, 11],
];
const GLOW_REACHES = 3;

export const markOf = ({ in: due, move }: Intent): Mark =>
  due > 1 ? 'later' : move.quick ? 'quick' : 'now';

export function glyphOf({ species }: Pick<Actor, 'species'>): Span {
  return [species.glyph ?? species.letter, { fg: species.colour, bold: true }];
}

export function findGlyph({ content }: State, { kind, colour }: Find): Span {
  const glyphs = { relic: '$', seeds: ',', kit: '+', flask: '}', mushroom: 'τ' };
  return [
    glyphs[kind],
    { fg: colour ? rowOf(content.mushrooms.colours, colour).colour : 226, bold: true },
  ];
}

export const SMOKE: Span = ['≈', { fg: 251, bold: true }];
export const BANNER: Span = ['►', { fg: 226, bold: true }];

const OPEN = '°';

function mindSign(state: State, actor: Actor): string {
  if (!isMonster(actor)) return ' ';
  if (actor.mind === 'sleeps') return 'ᶻ';
  if (isOpen(state, actor)) return OPEN;
  return actor.mind === 'seeks' ? '?' : isUnaware(actor) ? ARROWS[actor.facing]! : ' ';
}

/** Works out once what a frame needs for all of its cells. */
export class Tiles {
  private readonly marks = new Map<Cell, Actor[]>();
  private readonly actors: Map<Cell, Actor>;
  private readonly strides: ReadonlySet<Cell>;
  private readonly things = new Map<Cell, Span>();
  private readonly countdowns = new Map<Cell, number>();
  private readonly glow = new Map<Cell, number>();
  /** The cells that show more than their ground, even out of his sight. */
  private readonly busy: ReadonlySet<Cell>;
  private readonly unsensed: Tile[] = [];

  /** With a `focus`, only that one's marks show. */
  constructor(
    private readonly state: State,
    private readonly sensed: ReadonlySet<Cell>,
    private readonly depth: Depth,
    focus?: number,
  ) {
    const { grid } = state;
    this.actors = new Map(
      state.actors.flatMap((actor) =>
        grid.square(actor.cell, actor.girth).map((cell) => [cell, actor] as const),
      ),
    );
    this.strides = inSiege(state) ? stridesOf(state) : new Set();
    // In the order of their landing, so that a quick blow, which no step escapes, is never hidden.
    for (const actor of strikingOrder(state)) {
      if (focus !== undefined && actor.id !== focus) continue;
      for (const cell of marksOf(state, actor))
        this.marks.set(cell, [...(this.marks.get(cell) ?? []), actor]);
    }
    for (const camp of landmarksOf(state))
      if (!sensed.has(camp.sign)) this.things.set(camp.sign, isHall(state, camp) ? BANNER : SMOKE);
    for (const { cell, species } of state.sighted)
      if (!sensed.has(cell))
        this.things.set(cell, [
          glyphOf({ species: rowOf(state.content.species, species) })[0],
          { fg: REMEMBERED.thing },
        ]);
    for (const find of state.finds) this.things.set(find.cell, findGlyph(state, find));
    for (const { cell, bones, due } of state.arrivals) {
      this.things.set(
        cell,
        bones ? ['%', { fg: 230, bold: true }] : ['Ω', { fg: 201, bold: true }],
      );
      this.countdowns.set(cell, Math.max(1, due - state.round));
    }
    for (const source of flamesOf(state)) {
      for (const cell of grid.disc(source, GLOW_REACHES)) {
        const light = 0.2 / (1 + grid.squaredDistance(source, cell) / 2);
        this.glow.set(cell, Math.min(0.3, (this.glow.get(cell) ?? 0) + light));
      }
    }
    const nearFire = [...state.fires.keys()].flatMap((cell) => grid.square(cell, 1));
    const shown = [this.actors, this.things, this.marks, this.strides];
    this.busy = new Set(nearFire.concat(...shown.map((cells) => [...cells.keys()])));
  }

  private ground(cell: Cell): Tile {
    const { state, depth } = this;
    const { look, height } = groundAt(state, cell);
    let [ink, paper] = groundColours(state, cell, depth);
    const lit = this.sensed.has(cell);
    if (depth === 'full' && state.ground[cell] !== UNKNOWN) {
      const far = state.grid.squaredDistance(cell, state.actors[0]!.cell);
      const dapple = (((cell * 2654435761) >>> 28) - 8) / 110;
      const level =
        (lit
          ? Math.max(DIMMEST[height === 'tall' ? 'wall' : 'floor'], 1.3 - far / 95)
          : REMEMBERED.level) +
        dapple * Number(lit);
      const glow = lit ? (this.glow.get(cell) ?? 0) : 0;
      [ink, paper] = [
        shade(ink, Math.min(level, 1.1)),
        shade(paper, level, pick(PAINT.glow, depth), glow),
      ];
    } else if (!lit) [ink, paper] = depth === 'basic' ? [8, 0] : [REMEMBERED.ink, REMEMBERED.paper];
    return { glyph: [look.glyphs[0]!, { fg: ink }], sign: [look.glyphs[1]!, { fg: ink }], paper };
  }

  /** The sign of the first blow to land there, in its owner's colour. The ground stays, since it decides what to do. */
  private mark(tile: Tile, cell: Cell, { species, intent }: Actor): void {
    const [actor, burning] = [this.actors.get(cell), this.state.fires.has(cell)];
    const fg = this.depth === 'full' ? mix(species.colour, 231, PALED) : 231;
    if (actor) tile.glyph = isHero(actor) ? ['@', { fg: 226, bold: true }] : glyphOf(actor);
    else if (!burning && !this.things.has(cell)) tile.glyph = [tile.glyph[0], { fg: 224 }];
    // Under a creature the flame or its opening still shows, and the sidebar tells of the blow.
    if (actor && isMonster(actor) && isOpen(this.state, actor))
      tile.sign = [OPEN, { fg: 231, bold: true }];
    else if (!(actor && burning)) tile.sign = [MARKS[markOf(intent!)].sign, { fg, bold: true }];
  }

  /** One of the nine cells of a large body. */
  private part(actor: Actor, cell: Cell, mark?: Mark): Tile {
    const { grid } = this.state;
    const { picture, colour } = actor.species;
    const row = picture![grid.y(cell) - grid.y(actor.cell) + 1]!;
    const x = 2 * (grid.x(cell) - grid.x(actor.cell) + 1);
    const style = { fg: isOpen(this.state, actor) ? 231 : colour, bold: true };
    const paper = mark
      ? pick(MARKS[mark].paper, this.depth)
      : this.depth === 'full'
        ? shade(colour, 0.2)
        : 16;
    return { glyph: [row[x]!, style], sign: [row[x + 1]!, style], paper };
  }

  /** Most of the map is ground out of his sight, which has one look for each kind and light. */
  at(cell: Cell): Readonly<Tile> {
    const { state } = this;
    if (this.sensed.has(cell) || this.busy.has(cell)) return this.inFull(cell);
    const kind = state.ground[cell]!;
    const dark = kind !== UNKNOWN && locationAt(state, cell)?.dark;
    return (this.unsensed[2 * kind + (dark ? 1 : 0)] ??= this.ground(cell));
  }

  private inFull(cell: Cell): Tile {
    const { state, depth } = this;
    const tile = this.ground(cell);
    const [actor, thing, owners] = [
      this.actors.get(cell),
      this.things.get(cell),
      this.marks.get(cell),
    ];
    const mark =
      owners && LOUDNESS.find((each) => owners.some(({ intent }) => markOf(intent!) === each));
    const [burning, due] = [state.fires.has(cell), this.countdowns.get(cell)];
    if (
      this.sensed.has(cell) &&
      groundAt(state, cell).height === 'flat' &&
      isWatched(state, cell)
    ) {
      const tint = pick(PAINT.watched, depth);
      tile.paper = depth === 'full' ? mix(tile.paper, tint, 0.6) : tint;
      tile.sign = ["'", { fg: 179 }];
    }
    if (this.strides.has(cell)) {
      tile.paper =
        depth === 'full'
          ? mix(tile.paper, pick(PAINT.stride, depth), 0.55)
          : pick(PAINT.stride, depth);
      tile.sign = ['˙', { fg: 117 }];
    }
    if (actor?.species.picture) return this.part(actor, cell, mark);
    if (thing) tile.glyph = thing;
    if (due) tile.sign = [String(due), thing![1]];
    if (actor) {
      tile.glyph = glyphOf(actor);
      tile.sign = [mindSign(state, actor), { fg: 253 }];
      if (isHero(actor))
        [tile.glyph, tile.paper] = [['@', { fg: 16, bold: true }], pick(PAINT.hero, depth)];
      else if (actor.species.role === 'lord') {
        const style = { fg: 16, bold: true };
        [tile.glyph, tile.sign] = [
          [tile.glyph[0], style],
          [tile.sign[0].trim() || '♛', style],
        ];
        tile.paper = actor.species.colour;
      } else if (groundAt(state, cell).height === 'flat' && depth !== 'basic')
        tile.paper = depth === 'full' ? shade(tile.paper, 0.35) : 233;
    }
    const catches =
      !burning &&
      groundAt(state, cell).burns &&
      state.fires.size > 0 &&
      state.grid.neighbours(cell).some((next) => state.fires.has(next));
    if (catches && !actor) tile.sign = ['˄', { fg: 208 }];
    if (burning) {
      const flame: Span = ['^', { fg: pick(FLAMES[(cell + state.round) % 2]!, depth), bold: true }];
      [tile.glyph, tile.sign, tile.paper] = [
        actor ? glyphOf(actor) : flame,
        // A single flame is in its last round.
        actor || state.fires.get(cell)! > state.round + 1 ? flame : [' ', {}],
        pick(PAINT.fire, depth),
      ];
      if (actor && isMonster(actor) && isOpen(state, actor))
        tile.sign = [OPEN, { fg: 231, bold: true }];
    }
    if (mark) {
      tile.paper = pick(MARKS[mark].paper, depth);
      this.mark(tile, cell, owners[0]!);
    }
    return tile;
  }
}
