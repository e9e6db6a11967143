// A hero who works on the valley through ordinary commands, with nothing to interrupt him.
import { SAGA_CONTENT } from '../../src/content/saga/saga';
import { least } from '../../src/core/arithmetic';
import { DIRECTIONS, type Cell, type Direction } from '../../src/core/grid';
import { BLOCKED, findPath } from '../../src/core/paths';
import { check, step, type Game } from '../../src/game/game';
import type { Monster } from '../../src/rules/combat/tables';
import type { Command } from '../../src/rules/commands';
import { carried } from '../../src/rules/hero/pack';
import { isMonster, type Creature } from '../../src/rules/organism';
import type { Content } from '../../src/rules/tables';
import { heroOf, type World } from '../../src/rules/world';
import { reachOf, tinderOf } from '../../src/rules/year/flames';

const { waves } = SAGA_CONTENT.homestead;

/** He outlasts every wound, no monster notices him, and no insurer calls. */
export const UNDISTURBED: Content = {
  ...SAGA_CONTENT,
  heroes: SAGA_CONTENT.heroes.map((hero) => ({ ...hero, hp: 10_000 })),
  valley: { ...SAGA_CONTENT.valley, notices: 0 },
  homestead: {
    ...SAGA_CONTENT.homestead,
    waves: { ...waves, campaign: { ...waves.campaign, first: 10_000 } },
  },
};

export const WAIT: Command = { type: 'wait' };

export type Lord = Creature<Monster>;
export type Way = (game: Game, lord: Lord) => Command;

export const lordsOf = ({ board }: World): Lord[] =>
  board
    .creatures()
    .filter(isMonster)
    .filter(({ species }) => species.carriesKey);

const heroCell = (world: World): Cell => heroOf(world).body.cell;

export function waitUntil(game: Game, round: number): void {
  while (game.world.round < round)
    if (step(game, WAIT).refusal) throw new Error(`Seed ${game.seed}: the hero cannot wait.`);
}

/** The free cell from which Burn would light the most, with the plant beside it. */
export function bestTinder(world: World, runs: number, wanted: (cell: Cell) => boolean): Cell {
  const { board } = world;
  const tinder = tinderOf(world);
  const size = (cell: Cell): number =>
    reachOf(
      tinder,
      board.grid
        .square(cell, 1)
        .filter((near) => tinder.open(near) && tinder.hasPlant(near))
        .map((near) => ({ cell: near, litIn: 0, fuel: true, runs })),
    ).size;
  const spots = [...board.terrain.keys()].filter((cell) => board.free(cell) && wanted(cell));
  return least(spots, (cell) => -size(cell))!;
}

function toward({ world }: Game, cell: Cell): Direction | undefined {
  return DIRECTIONS.find((way) => world.board.grid.toward(heroCell(world), way) === cell);
}

/** A step toward the nearest of some cells. He pulls up poisonous plants and fells trees in his way. */
function approach(game: Game, isGoal: (cell: Cell) => boolean): Command {
  const { board } = game.world;
  const [next] =
    findPath(board.grid, {
      from: heroCell(game.world),
      isGoal,
      cost: (cell) => {
        const kind = board.at(cell)?.kind;
        if (!board.passable(cell) || kind === 'monster') return BLOCKED;
        return kind === 'animal' && !isGoal(cell) ? 6 : 1;
      },
    }) ?? [];
  const direction = next === undefined ? undefined : toward(game, next);
  if (!direction) return WAIT;
  const other = board.at(next!)?.species;
  if (other?.kind === 'tree') return { type: 'fell', direction };
  if (other?.kind === 'plant' && other.poisonous) return { type: 'gather', direction };
  // An animal that is wedged in his way will never move by itself.
  const patient = other?.kind === 'animal' && !isGoal(next!) && board.freeAround(next!).length > 0;
  return patient ? WAIT : { type: 'move', direction };
}

function stock({ world: { board } }: Game, { species, mind }: Lord): Cell[] {
  const { species: id, range } = species.larder!;
  const cells: Cell[] = [];
  return cells.slice(0, board.population(id).cells.collectWithin(mind.home, range, cells));
}

const gathering: Way = (game, lord) => {
  const plants = stock(game, lord);
  const direction = plants.map((cell) => toward(game, cell)).find(Boolean);
  return direction
    ? { type: 'gather', direction }
    : approach(game, (cell) => plants.includes(cell));
};

const burning: Way = (game, lord) => {
  const { grid } = game.world.board;
  const targets = stock(game, lord);
  const beside = (cell: Cell): boolean => targets.some((one) => grid.range(cell, one) <= 1);
  if (!beside(heroCell(game.world))) return approach(game, beside);
  return check(game, { type: 'burn' }) ? WAIT : { type: 'burn' };
};

const hunting: Way = (game, lord) => {
  const herd = stock(game, lord);
  return approach(game, (cell) => herd.includes(cell));
};

/** He shouts from the lord's side of the herd, so that it runs outward. */
const shouting: Way = (game, lord) => {
  const { board, content, round } = game.world;
  const { grid } = board;
  const out = (cell: Cell): number => grid.squaredDistance(cell, lord.mind.home);
  const calm = stock(game, lord).filter(
    (cell) => (board.at(cell)!.life!.fright?.until ?? 0) < round,
  );
  const drives = (from: Cell): boolean =>
    calm.filter(
      (cell) =>
        grid.range(from, cell) <= content.fieldcraft!.herding.reach && out(from) < out(cell),
    ).length >= Math.max(1, Math.min(3, calm.length / 3));
  if (!drives(heroCell(game.world))) return approach(game, drives);
  return check(game, { type: 'shout' }) ? WAIT : { type: 'shout' };
};

/** Meat goes outside the land to draw a pack away, and inside it to bring wolves to a herd. */
const baiting: Way = (game, { species, mind }) => {
  const { world } = game;
  const { grid } = world.board;
  const { species: id, range } = species.larder!;
  if (world.saga!.baits || carried(world, 'meat') === 0) return WAIT;
  const right = (cell: Cell): boolean =>
    id === 'wolf'
      ? grid.range(cell, mind.home) > range + 3
      : !grid.inDisc(mind.home, range - 4, cell) && grid.inDisc(mind.home, range - 2, cell);
  const here = heroCell(world);
  return right(here) ? { type: 'throw', item: 'meat', ...grid.point(here) } : approach(game, right);
};

export function waysFor({ world }: Game, { species }: Lord): Record<string, Way> {
  const food = world.board.population(species.larder!.species).species;
  if (food.kind !== 'animal') return { gathering, burning };
  return food.needs.grazes
    ? { burning, hunting, shouting, baiting }
    : { burning, shouting, baiting };
}
