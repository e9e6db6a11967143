// The few cells around a duel. It is never changed in place, so a copy of a bout may share it.
import { Grid, NOWHERE, type Cell, type Point } from '../../core/grid';
import type { Plant } from '../ecology/tables';
import type { Tree } from '../homestead/tables';
import { isAlight } from '../old-saga/year/flames';
import { ofKind } from '../tables/registry';
import type { Species } from '../tables/tables';
import type { Terrain } from '../world/terrain';
import type { World } from '../world/world';

/** What would stop a fighter on a cell. Harmless plants are trampled, and so count as null. */
export type Obstacle = Terrain | 'edge' | 'fire' | Species;
export type Fighter = 'hero' | 'enemy';

export interface DuelGround {
  /** A square with the enemy in its middle, as the bout was made. */
  spots: readonly (Obstacle | null)[];
  /** Where the fighters stand in it. The hero is NOWHERE if they are not side by side. */
  hero: Cell;
  enemy: Cell;
  /** The planted trees that could reach into it, in the order of their species. */
  trees: readonly (Point & { species: Tree })[];
}

const RADIUS = 5;
export const SQUARE = new Grid(2 * RADIUS + 1, 2 * RADIUS + 1);
const MIDDLE = SQUARE.cell(RADIUS, RADIUS);
const OPEN: readonly null[] = new Array<null>(SQUARE.size).fill(null);

/** The cell of the board that a spot stands for, in a ground that was read around `centre`. */
export function cellOfSpot(grid: Grid, centre: Cell, spot: Cell): Cell {
  return cellOfPoint(grid, centre, SQUARE.point(spot));
}

export function cellOfPoint(grid: Grid, centre: Cell, { x, y }: Point): Cell {
  return grid.cell(grid.x(centre) + x - RADIUS, grid.y(centre) + y - RADIUS);
}

/** Where a cell of the board lies in a ground that was read around `centre`. It may be outside it. */
export function pointIn(grid: Grid, centre: Cell, cell: Cell): Point {
  return { x: grid.x(cell) - grid.x(centre) + RADIUS, y: grid.y(cell) - grid.y(centre) + RADIUS };
}

function obstacleAt(world: World, cell: Cell): Obstacle | null {
  const { board } = world;
  if (cell === NOWHERE) return 'edge';
  if (!board.passable(cell)) return board.terrain[cell]!;
  const species = board.at(cell)?.species;
  if (!species && isAlight(world, cell)) return 'fire';
  if (!species || species.kind === 'human') return null;
  return species.kind === 'plant' && !species.poisonous && !species.aura ? null : species;
}

function treesAround({ board, content }: World, centre: Cell): DuelGround['trees'] {
  return ofKind(content, 'tree').flatMap((species) => {
    const { cells, count } = board.population(species.id);
    const found: Cell[] = [];
    if (count > 0) cells.collectWithin(centre, species.reach + RADIUS, found);
    return found.map((cell) => ({ species, ...pointIn(board.grid, centre, cell) }));
  });
}

/** The ground around an enemy, for a hero who stands on a cell. */
export function groundAround(world: World, enemy: Cell, hero: Cell): DuelGround {
  const { board } = world;
  const { grid } = board;
  const spots = OPEN.map((_, spot) =>
    spot === MIDDLE ? null : obstacleAt(world, cellOfSpot(grid, enemy, spot)),
  );
  const { x, y } = pointIn(grid, enemy, hero);
  const beside = grid.steps(hero, enemy) === 1 && board.passable(enemy);
  return {
    spots,
    hero: beside ? SQUARE.cell(x, y) : NOWHERE,
    enemy: MIDDLE,
    trees: treesAround(world, enemy),
  };
}

const BARE_GROUND: DuelGround = { spots: OPEN, hero: MIDDLE - 1, enemy: MIDDLE, trees: [] };

/** For a duel whose place is not yet known: nothing but the trees that stand over a cell. */
export function openGround(world: World, cell: Cell): DuelGround {
  return { ...BARE_GROUND, trees: treesAround(world, cell) };
}

export function obstacleOn({ spots }: DuelGround, spot: Cell): Obstacle | null {
  return spot === NOWHERE ? 'edge' : (spots[spot] ?? null);
}

/** The spot at a fighter's back. */
export function spotBehind(ground: DuelGround, fighter: Fighter): Cell {
  const [own, other] =
    fighter === 'hero' ? [ground.hero, ground.enemy] : [ground.enemy, ground.hero];
  if (ground.hero === NOWHERE) return NOWHERE;
  return SQUARE.cell(2 * SQUARE.x(own) - SQUARE.x(other), 2 * SQUARE.y(own) - SQUARE.y(other));
}

export function behind(ground: DuelGround, fighter: Fighter): Obstacle | null {
  return obstacleOn(ground, spotBehind(ground, fighter));
}

export function standsNear(
  { spots, enemy }: DuelGround,
  ids: readonly string[],
  range: number,
): boolean {
  return spots.some(
    (spot, index) =>
      typeof spot === 'object' &&
      spot !== null &&
      ids.includes(spot.id) &&
      SQUARE.range(index, enemy) <= range,
  );
}

/** The plants whose aura covers a spot. */
export function aurasOver({ spots }: DuelGround, spot: Cell): Plant[] {
  if (spots === OPEN || spot === NOWHERE) return [];
  return SQUARE.neighbours(spot)
    .map((next) => spots[next])
    .filter((one): one is Plant => typeof one === 'object' && one?.kind === 'plant' && one.aura);
}

const rangeBetween = (one: Point, other: Point): number =>
  Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));

export function isWithin(range: number, spot: Cell, point: Point): boolean {
  return spot !== NOWHERE && rangeBetween(SQUARE.point(spot), point) <= range;
}

export function treesOver({ trees }: DuelGround, point: Point): Tree[] {
  return trees
    .filter((tree) => rangeBetween(tree, point) <= tree.species.reach)
    .map(({ species }) => species);
}

export function treesOverEnemy(ground: DuelGround): Tree[] {
  return treesOver(ground, SQUARE.point(ground.enemy));
}

/** After the hero's fire, which destroys the wildlife around him. */
export function scorched(ground: DuelGround): DuelGround {
  const { spots, hero } = ground;
  const burns = (spot: Cell): boolean => {
    const one = spots[spot];
    return typeof one === 'object' && (one?.kind === 'plant' || one?.kind === 'animal');
  };
  const burnt = spots === OPEN || hero === NOWHERE ? [] : SQUARE.square(hero, 1).filter(burns);
  return burnt.length === 0
    ? ground
    : { ...ground, spots: spots.map((one, spot) => (burnt.includes(spot) ? null : one)) };
}

export function razed(ground: DuelGround, range: number): DuelGround {
  const stays = (tree: Point & { species: Tree }): boolean =>
    tree.species.wild || !isWithin(range, ground.enemy, tree);
  const gone = ground.trees
    .filter((tree) => !stays(tree))
    .map((tree) => SQUARE.cell(tree.x, tree.y));
  if (gone.length === 0) return ground;
  return {
    ...ground,
    trees: ground.trees.filter(stays),
    spots: ground.spots.map((one, spot) => (gone.includes(spot) ? null : one)),
  };
}
