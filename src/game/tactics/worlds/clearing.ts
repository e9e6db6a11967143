// A glade, a yard or a hall, and what is put in one.
import { BadInput } from '../../../core/bad-input';
import type { Dice } from '../../../core/dice';
import { NOWHERE, type Cell } from '../../../core/grid';
import { addActor, isMonster } from '../../../rules/tactics/model/actors';
import { groundAt, isFree } from '../../../rules/tactics/model/board';
import { groundIndex, rowOf } from '../../../rules/tactics/model/rows';
import type { Actor, State } from '../../../rules/tactics/model/state';
import type { Camp, Location, Site } from '../../../rules/tactics/model/tables';
import { standIn } from '../../../rules/tactics/model/year';
import { meaningOfLetter, meaningOfWords, pastureFrom, put } from './legend';

/** A place while it is being made. */
export interface Works {
  state: State;
  dice: Dice;
  location: Location;
}

const ROUND = { x: 5, y: 4 };
const SQUARE = { x: 4, y: 3 };
/** How many cells a patch of each ground covers; the others come singly. */
const PATCH: Record<string, number> = { grass: 16, bracken: 7, water: 4, berries: 2 };
const EXTRAS = 2;

export function paint({ state }: Works, cell: Cell, ground: string): void {
  if (cell !== NOWHERE && !state.grid.onEdge(cell))
    state.ground[cell] = groundIndex(state.content, ground);
}

export const isVacant = (state: State, cell: Cell): boolean =>
  isFree(state, cell) &&
  !groundAt(state, cell).onEnter &&
  state.finds.every((find) => find.cell !== cell);

/** A free cell between two distances from a centre, or else the nearest there is beyond. */
export function spotNear({ state, dice }: Works, centre: Cell, least: number, most: number): Cell {
  const { grid } = state;
  for (let radius = most; radius <= grid.width + grid.height; radius++) {
    const spot = dice
      .shuffled(grid.disc(centre, radius))
      .find((cell) => grid.steps(centre, cell) >= least && isVacant(state, cell));
    if (spot !== undefined) return spot;
  }
  throw new BadInput('These tables leave no room in a clearing; give it fewer members or toys.');
}

export function clear(works: Works, centre: Cell): void {
  const { state, dice, location } = works;
  const { grid } = state;
  const side = dice.pick([-1, 1])!;
  for (const cell of grid.square(centre, ROUND.x)) {
    const [dx, dy] = [grid.x(cell) - grid.x(centre), grid.y(cell) - grid.y(centre)];
    const out = (100 * dx * dx) / ROUND.x ** 2 + (100 * dy * dy) / ROUND.y ** 2;
    const within =
      location.clearings === 'round'
        ? out < 80 + dice.below(40)
        : Math.abs(dx) <= SQUARE.x && Math.abs(dy) <= SQUARE.y;
    const onRim =
      Math.abs(dx) <= SQUARE.x &&
      (dy === side * (SQUARE.y + 1) || (dy === side * SQUARE.y && Math.abs(dx) > 2));
    if (location.rim && onRim) paint(works, cell, location.rim);
    else if (within) paint(works, cell, location.floor);
  }
}

/** A kind of ground, or a thing or beast. What hides keeps to the edge, where a scout wants it. */
function addToy(works: Works, centre: Cell, id: string): void {
  const { state, dice } = works;
  const thing = state.content.species.find((row) => row.id === id);
  if (thing) return void addActor(state, thing, spotNear(works, centre, 2, 3));
  let cell = rowOf(state.content.grounds, id).hides
    ? spotNear(works, centre, 4, 5)
    : spotNear(works, centre, 2, 3);
  for (let left = PATCH[id] ?? 1; left > 0; left--) {
    paint(works, cell, id);
    const open = state.grid
      .neighbours(cell)
      .filter((next) => isVacant(state, next) && groundAt(state, next).id !== id);
    cell = dice.pick(open) ?? cell;
  }
}

export function addScenery(works: Works, centre: Cell, extras: number = EXTRAS): void {
  const { location, dice } = works;
  for (const id of [...location.scenery, ...dice.shuffled(location.extras).slice(0, extras)])
    addToy(works, centre, id);
}

function addCampRow({ state, dice }: Works, id: string, centre: Cell, members: Actor[]): void {
  for (const member of members) member.camp = state.camps.length;
  const sign = dice.pick(state.grid.square(centre, 1))!;
  state.camps = [...state.camps, { id, sign, size: members.length, met: false, cleared: false }];
}

/** Two keep watch, of whom the second may walk a beat, and the rest sleep. */
export function pitchCamp(works: Works, centre: Cell, camp: Camp, beat?: Cell): void {
  const { state, dice } = works;
  for (const id of camp.toys) addToy(works, centre, id);
  const members = camp.members.map((id, index) => {
    const cell = spotNear(works, centre, 1, index === 0 ? 2 : 3);
    const actor = addActor(
      state,
      rowOf(state.content.species, standIn(state, id)),
      cell,
      index < 2 ? 'guards' : 'sleeps',
    );
    actor.facing = dice.below(4);
    if (index === 1 && beat !== undefined) Object.assign(actor, { mind: 'patrols', goal: beat });
    return actor;
  });
  addCampRow(works, camp.id, centre, members);
}

export interface Placing {
  /** Right for left, and upside down. */
  mirrored?: boolean;
  flipped?: boolean;
  /** Where penned beasts will bolt for. */
  pasture?: Cell;
}

/** Draws a site round a cell. Returns its ways in. */
export function stampSite(
  works: Works,
  centre: Cell,
  site: Site,
  { mirrored, flipped, pasture }: Placing = {},
): Cell[] {
  const { state, dice, location } = works;
  const { grid, content } = state;
  const rows = flipped ? site.drawing.toReversed() : site.drawing;
  const [placed, penned, doors]: [Actor[], Actor[], Cell[]] = [[], [], []];
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      const across = (x - (row.length >> 1)) * (mirrored ? -1 : 1);
      const cell = grid.cell(grid.x(centre) + across, grid.y(centre) + y - (rows.length >> 1));
      const words = site.legend[letter]?.split(' ').map((word) => standIn(state, word));
      const meaning = words ? meaningOfWords(content, words) : meaningOfLetter(content, letter);
      const actor = meaning && put(state, dice, cell, meaning, location.floor);
      if (x === 0 && meaning && isFree(state, cell)) doors.push(cell);
      if (!actor) return;
      actor.facing = mirrored ? 1 : 3;
      if (words?.[0] === 'penned') penned.push(actor);
      placed.push(actor);
    }),
  );
  for (const beast of penned) beast.post = pasture ?? pastureFrom(state, beast.cell);
  state.sites = [...(state.sites ?? []), { id: site.id, cell: centre }];
  for (const id of site.toys ?? []) addToy(works, spotNear(works, centre, 1, 2), id);
  const members = placed.filter(isMonster);
  if (members.length > 0) addCampRow(works, site.id, centre, members);
  return doors;
}
