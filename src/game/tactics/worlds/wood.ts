// The Dark Forest: glades joined in loops, from its western edge to the King's hall.
import { Dice } from '../../../core/dice';
import { distanceMap, UNREACHABLE } from '../../../core/distances';
import { Grid, type Cell } from '../../../core/grid';
import { makeOffer } from '../../../rules/tactics/hero/relics';
import { addActor, heroOf, isMonster, isObject } from '../../../rules/tactics/model/actors';
import { groundAt, isFlat, sees } from '../../../rules/tactics/model/board';
import { rowOf } from '../../../rules/tactics/model/rows';
import type { Find, State } from '../../../rules/tactics/model/state';
import { emptyState, type Plan } from './empty';
import { addScenery, clearGlade, paint, pitchCamp, spotNear, stampSite, type Works } from './glade';
import { addFind, revealPrize } from './legend';

const [COLUMNS, ROWS] = [3, 3];
const PITCH = { x: 12, y: 9 };
const SIZE = { width: 58, height: 30 };
const HALL = { x: 47, y: 15 };
/** The way into the hall is here, and the same distance below its middle. */
const DOOR = { x: 37, above: 3, below: 2 };
const PATH_GROUND = ['road', 'road', 'road', 'road', 'grass', 'bracken'];
const LOOSE_MUSHROOMS = 1;

/** What the camps of each column guard. */
const PRIZES: Find['kind'][][][] = [
  [['relic']],
  [['relic'], ['kit', 'flask', 'mushroom']],
  [['relic'], ['kit', 'seeds', 'mushroom']],
];

/** A winding way, two or three cells wide, with borsch along it to push things into. */
function cutPath(works: Works, from: Cell, to: Cell): void {
  const { state, dice } = works;
  const { grid } = state;
  const end = grid.point(to);
  for (let { x, y } = grid.point(from); x !== end.x || y !== end.y;) {
    const [across, down] = [Math.abs(end.x - x), Math.abs(end.y - y)];
    if (dice.below(across + down) < across) x += Math.sign(end.x - x);
    else y += Math.sign(end.y - y);
    for (const cell of grid.square(grid.cell(x, y), 1)) {
      const middle = grid.x(cell) >= x && grid.y(cell) >= y;
      if (isFlat(state, cell)) continue;
      if (middle || dice.chance(30)) paint(works, cell, dice.pick(PATH_GROUND)!);
      else if (dice.chance(12)) paint(works, cell, 'borsch');
    }
  }
}

function layOut(works: Works): Cell[][] {
  const { state, dice } = works;
  const { grid } = state;
  for (let cell = 0; cell < grid.size; cell++) if (dice.chance(7)) paint(works, cell, 'rock');
  const columns = Array.from({ length: COLUMNS }, (_, column) =>
    Array.from({ length: ROWS }, (_, row) =>
      grid.cell(6 + column * PITCH.x + dice.between(0, 1), 5 + row * PITCH.y + dice.between(0, 1)),
    ),
  );
  for (const centre of columns.flat()) clearGlade(works, centre);
  columns.forEach((column, index) => {
    column.forEach((centre, row) => {
      const [below, beyond] = [column[row + 1], columns[index + 1]?.[row]];
      if (below !== undefined) cutPath(works, centre, below);
      if (beyond !== undefined) cutPath(works, centre, beyond);
    });
  });
  const [north, middle, south] = columns.at(-1) as [Cell, Cell, Cell];
  const doors = [HALL.y - DOOR.above, HALL.y + DOOR.below].map((y) => grid.cell(DOOR.x, y));
  [north, south].forEach((glade, side) => {
    cutPath(works, glade, doors[side]!);
    cutPath(works, middle, doors[side]!);
  });
  return columns;
}

function settleGlades(works: Works, columns: Cell[][]): void {
  const { state, dice } = works;
  const { content, grid } = state;
  const sites = content.sites.filter(({ lord }) => !lord);
  // Those with monsters lie deepest.
  const byDepth = dice
    .shuffled(sites)
    .sort((a, b) => Number(hasMonsters(a.legend)) - Number(hasMonsters(b.legend)));
  columns.forEach((column, depth) => {
    const glades = dice.shuffled(column);
    const camps = dice.shuffled(content.camps.filter(({ tier }) => tier === depth + 1));
    if (depth === 0) {
      const start = glades.pop()!;
      addScenery(works, start);
      heroOf(state).cell = spotNear(works, start, 0, 1);
      addActor(state, rowOf(content.species, 'sheep'), spotNear(works, start, 2, 4));
      addFind(state, dice, spotNear(works, start, 2, 3), 'mushroom');
    }
    stampSite(works, glades.pop()!, byDepth[depth]!, heroOf(state).cell);
    glades.forEach((centre, index) => {
      addScenery(works, centre);
      const beat = depth > 0 && dice.chance(60) ? spotNear(works, centre, 6, 6) : undefined;
      pitchCamp(works, centre, camps[index]!, beat);
      for (const kind of PRIZES[depth]![index]!)
        addFind(state, dice, spotNear(works, centre, 0, 1), kind);
    });
  });
  for (const camp of state.camps) revealPrize(state, camp);
  const hall = dice.pick(content.sites.filter(({ lord }) => lord))!;
  stampSite(works, grid.cell(HALL.x, HALL.y), hall, spotNear(works, columns.at(-1)![1]!, 3, 4));
  for (let left = LOOSE_MUSHROOMS; left > 0; left--)
    addFind(state, dice, spotNear(works, dice.pick(columns.flat())!, 4, 5), 'mushroom');
}

const hasMonsters = (legend: Record<string, string>): boolean =>
  Object.values(legend).some((words) => words.startsWith('sleeping'));

/** Every monster and prize can be walked to, or else burned a way to, and the lord needs no fire. */
function canBeFinished(state: State): boolean {
  const things = new Set(state.actors.filter(isObject).map(({ cell }) => cell));
  const reach = (burning: boolean): Int32Array =>
    distanceMap(state.grid, [heroOf(state).cell], (cell) =>
      burning
        ? isFlat(state, cell) || groundAt(state, cell).burns === true
        : isFlat(state, cell) && !things.has(cell),
    );
  const [onFoot, withFire] = [reach(false), reach(true)];
  const walled = (camp: number): boolean =>
    state.content.sites.some(({ id, lord }) => id === state.camps[camp]?.id && !lord);
  const sealed = (cell: Cell): boolean =>
    state.actors.some((actor) => walled(actor.camp) && state.grid.steps(actor.cell, cell) <= 1);
  return [...state.actors.filter(isMonster), ...state.finds].every(
    ({ cell }) => (sealed(cell) ? withFire : onFoot)[cell] !== UNREACHABLE,
  );
}

const startsInView = (state: State): boolean =>
  state.actors.some(
    (actor) =>
      isMonster(actor) && sees(state, actor.cell, heroOf(state).cell, state.content.range.watch),
  );

export function woodWorld(plan: Plan): State {
  const dice = Dice.seeded(plan.seed, 'wood');
  for (;;) {
    const state = emptyState(plan, new Grid(SIZE.width, SIZE.height), 'tree');
    const works = { state, dice };
    settleGlades(works, layOut(works));
    if (!canBeFinished(state) || startsInView(state)) continue;
    state.hunt = { due: plan.content.hunters.first, parties: 0 };
    state.trail = { cell: heroOf(state).cell, round: -1 - plan.content.hunters.first };
    makeOffer(state);
    return state;
  }
}
