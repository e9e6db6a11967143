// What makes one valley's plan differ from another's: discoveries, and guards on the roads.
import { least } from '../../core/arithmetic';
import type { Dice } from '../../core/dice';
import { NOWHERE, type Cell } from '../../core/grid';
import { FIND_LETTERS } from '../../rules/quest/finds';
import type { Discovery } from '../../rules/quest/tables';
import { row } from '../../rules/tables/registry';
import { HOME, LAIR } from '../../rules/world/place-names';
import { placeAt, type World } from '../../rules/world/world';
import { placeOrganism } from './placing';

const TRIES = 300;
const MOST_DISCOVERIES = 6;
/** Neither lies this close to the cottage, or to another of its sort. */
const APART = 9;
/** On a huge board they stay within a walk of home. */
const FARTHEST = 40;

/** The cells that a drawing would cover with its corner at a cell, each with its letter. */
function stamp({ board }: World, { drawing }: Discovery, corner: Cell): [Cell, string][] {
  const { x, y } = board.grid.point(corner);
  return drawing.flatMap((line, dy) =>
    [...line].map((letter, dx): [Cell, string] => [board.grid.cell(x + dx, y + dy), letter]),
  );
}

function fits(world: World, discovery: Discovery, corner: Cell): boolean {
  const { board, places, finds } = world;
  const { grid } = board;
  const clear = (cell: Cell): boolean =>
    board.terrain[cell] === 'ground' &&
    !board.at(cell) &&
    !placeAt(world, cell) &&
    !world.saga?.sites.some(({ centre }) => grid.range(centre, cell) < APART - 2);
  const borders = places.some(
    ({ id, centre, radius }) =>
      id !== HOME && id !== LAIR && grid.inDisc(centre, radius + 4, corner),
  );
  return (
    [row(places, HOME).centre, ...finds.map(({ cell }) => cell)].every(
      (cell) => grid.range(cell, corner) > APART,
    ) &&
    (discovery.near === 'wilds' || borders) &&
    stamp(world, discovery, corner).every(
      ([cell]) => cell !== NOWHERE && grid.square(cell, 1).every(clear),
    )
  );
}

export function hideDiscoveries(world: World, dice: Dice): void {
  const { board, content } = world;
  const nearby = board.grid.square(row(world.places, HOME).centre, FARTHEST);
  const wanted = Math.min(
    MOST_DISCOVERIES,
    Math.floor(board.grid.size / content.valley.cellsPerDiscovery),
  );
  for (const discovery of dice.shuffled(content.discoveries)) {
    if (world.finds.length >= wanted) return;
    const corner = Array.from({ length: TRIES }, () => dice.pick(nearby)!).find((cell) =>
      fits(world, discovery, cell),
    );
    for (const [cell, letter] of corner === undefined ? [] : stamp(world, discovery, corner)) {
      const species = content.species.find((kind) => kind.letter === letter);
      if (species) placeOrganism(world, species, cell);
      if (letter === FIND_LETTERS.cache)
        world.finds.push({ cell, kind: 'cache', discovery: discovery.id, seen: false });
    }
  }
}

/** Puts a guard, or none, where each road is narrowest. */
export function postGuards(world: World, dice: Dice, roads: readonly Cell[][]): void {
  const { board, content } = world;
  const { grid } = board;
  const taken = [row(world.places, HOME).centre];
  const guards = dice.shuffled(content.guards);
  const room = (cell: Cell): Cell[] =>
    grid.square(cell, 2).filter((near) => board.free(near) && !placeAt(world, near));
  for (const road of roads) {
    const open = road.filter(
      (cell) => !placeAt(world, cell) && taken.every((other) => grid.range(other, cell) > APART),
    );
    const post = least(open, (cell) => room(cell).length);
    if (post === undefined) continue;
    taken.push(post);
    for (const id of guards.pop() ?? []) {
      const species = row(content.species, id);
      const spots = room(post).filter(
        (cell) => species.kind !== 'plant' || board.terrain[cell] === 'ground',
      );
      const cell = least(spots, (spot) => grid.steps(spot, post));
      if (cell !== undefined) placeOrganism(world, species, cell);
    }
  }
}
