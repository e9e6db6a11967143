// A clearing in the wood, and what is put in one.
import type { Dice } from '../../../core/dice';
import { NOWHERE, type Cell } from '../../../core/grid';
import { addActor, isMonster } from '../../../rules/tactics/model/actors';
import { groundAt, isFree } from '../../../rules/tactics/model/board';
import { groundIndex, rowOf } from '../../../rules/tactics/model/rows';
import type { Actor, State } from '../../../rules/tactics/model/state';
import type { Camp, Site } from '../../../rules/tactics/model/tables';
import { meaningOfLetter, meaningOfWords, put } from './legend';

/** A world while it is being made. */
export interface Works {
  state: State;
  dice: Dice;
}

const RADIUS = { x: 5, y: 4 };
/** How many cells a patch of each ground covers; the others come singly. */
const PATCH: Record<string, number> = { grass: 16, bracken: 7, water: 4 };
const SCENERY = [
  'grass',
  'grass',
  'bracken',
  'bracken',
  'bracken',
  'tree',
  'rock',
  'borsch',
  'borsch',
];

export function paint({ state }: Works, cell: Cell, ground: string): void {
  if (cell !== NOWHERE && !state.grid.onEdge(cell))
    state.ground[cell] = groundIndex(state.content, ground);
}

const isVacant = (state: State, cell: Cell): boolean =>
  isFree(state, cell) && state.finds.every((find) => find.cell !== cell);

/** A free cell between two distances from a centre, or else the nearest there is beyond. */
export function spotNear({ state, dice }: Works, centre: Cell, least: number, most: number): Cell {
  const { grid } = state;
  for (let radius = most; ; radius++) {
    const spot = dice.pick(
      grid
        .disc(centre, radius)
        .filter((cell) => grid.steps(centre, cell) >= least && isVacant(state, cell)),
    );
    if (spot !== undefined) return spot;
  }
}

export function clearGlade(works: Works, centre: Cell): void {
  const { grid } = works.state;
  for (const cell of grid.square(centre, RADIUS.x)) {
    const [dx, dy] = [grid.x(cell) - grid.x(centre), grid.y(cell) - grid.y(centre)];
    const out = (100 * dx * dx) / RADIUS.x ** 2 + (100 * dy * dy) / RADIUS.y ** 2;
    if (out < 80 + works.dice.below(40)) paint(works, cell, 'ground');
  }
}

/** A kind of ground, or a thing such as a brazier. Bracken keeps to the rim, where a scout wants it. */
export function addToy(works: Works, centre: Cell, id: string): void {
  const { state, dice } = works;
  const thing = state.content.species.find((row) => row.id === id);
  if (thing) return void addActor(state, thing, spotNear(works, centre, 2, 3));
  let cell = id === 'bracken' ? spotNear(works, centre, 4, 5) : spotNear(works, centre, 2, 4);
  for (let left = PATCH[id] ?? 1; left > 0; left--) {
    paint(works, cell, id);
    const open = state.grid
      .neighbours(cell)
      .filter((next) => isVacant(state, next) && groundAt(state, next).id !== id);
    cell = dice.pick(open) ?? cell;
  }
}

export function addScenery(works: Works, centre: Cell): void {
  for (const id of SCENERY) addToy(works, centre, id);
}

function addCampRow({ state, dice }: Works, id: string, centre: Cell, members: Actor[]): void {
  for (const member of members) member.camp = state.camps.length;
  const sign = dice.pick(state.grid.square(centre, 1))!;
  state.camps = [...state.camps, { id, sign, size: members.length, met: false, cleared: false }];
}

/** Two keep watch, of whom the second may walk a beat, and the rest sleep. */
export function pitchCamp(works: Works, centre: Cell, camp: Camp, beat?: Cell): Actor[] {
  const { state, dice } = works;
  for (const id of camp.toys) addToy(works, centre, id);
  const members = camp.members.map((id, index) => {
    const cell = spotNear(works, centre, 1, index === 0 ? 2 : 3);
    const actor = addActor(
      state,
      rowOf(state.content.species, id),
      cell,
      index < 2 ? 'guards' : 'sleeps',
    );
    actor.facing = dice.below(4);
    if (index === 1 && beat !== undefined) Object.assign(actor, { mind: 'patrols', goal: beat });
    return actor;
  });
  addCampRow(works, camp.id, centre, members);
  return members;
}

/** Draws a site round a cell, perhaps upside down. Penned beasts will bolt for the `pasture`. */
export function stampSite(works: Works, centre: Cell, site: Site, pasture: Cell): void {
  const { state, dice } = works;
  const { grid, content } = state;
  const rows = dice.chance(50) ? site.drawing : site.drawing.toReversed();
  const [left, top] = [
    grid.x(centre) - (rows[0]!.length >> 1),
    grid.y(centre) - (rows.length >> 1),
  ];
  const placed: Actor[] = [];
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      const words = site.legend[letter]?.split(' ');
      const meaning = words ? meaningOfWords(content, words) : meaningOfLetter(content, letter);
      const actor = meaning && put(state, dice, grid.cell(left + x, top + y), meaning);
      if (!actor) return;
      actor.facing = 3;
      if (words?.[0] === 'penned') actor.post = pasture;
      placed.push(actor);
    }),
  );
  const members = placed.filter(isMonster);
  if (members.length > 0) addCampRow(works, site.id, centre, members);
}
