// The monsters who take a hand in another's duel.
import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import type { Monster } from '../combat/tables';
import { tell } from '../round/telling';
import { isMonster, type Creature } from '../world/organism';
import { inSight } from '../world/sight';
import { heroOf, type World } from '../world/world';
import { immobile } from './nature';

const HEAD_START = 3;

export function provoke({ content }: World, { mind }: Creature<Monster>): void {
  if (mind.aim === 'roaming')
    Object.assign(mind, { aim: 'hunting', patience: content.valley.patience });
}

function treeOnLine({ board }: World, from: Cell, to: Cell): boolean {
  const { grid } = board;
  const [start, end, steps] = [grid.point(from), grid.point(to), grid.range(from, to)];
  const along = (axis: 'x' | 'y', step: number): number =>
    start[axis] + Math.round(((end[axis] - start[axis]) * step) / steps);
  for (let step = 1; step < steps; step++) {
    if (board.at(grid.cell(along('x', step), along('y', step)))?.kind === 'tree') return true;
  }
  return false;
}

/** A shot needs a line of sight; anything else, a short way on foot that passes nobody. */
function canGetAt(world: World, friend: Creature<Monster>, hero: Cell, range: number): boolean {
  const { board } = world;
  if (friend.species.aid!.ranged)
    return inSight(world, friend.cell) && !treeOnLine(world, friend.cell, hero);
  const open = (cell: Cell): boolean => board.passable(cell) && !board.at(cell)?.vitals;
  const way = findPath(board.grid, {
    from: friend.cell,
    isGoal: (cell) => cell === hero,
    cost: (cell) => (cell === hero || open(cell) ? 1 : BLOCKED),
    budget: range + 1,
  });
  return way !== null;
}

/** `round` is the one in which the exchange is played. */
export function lendsAid(
  world: World,
  monster: Creature<Monster>,
  hero: Cell,
  round: number = world.round,
): boolean {
  const { friends } = world.content.duel;
  const { species, mind, cell } = monster;
  return (
    friends !== undefined &&
    species.aid !== undefined &&
    mind.aim === 'hunting' &&
    mind.drowsyUntil < round &&
    world.board.grid.range(cell, hero) <= friends.range &&
    canGetAt(world, monster, hero, friends.range)
  );
}

function othersAround(
  { board }: World,
  enemy: Creature<Monster>,
  centre: Cell,
  range: number,
): Creature<Monster>[] {
  return board.grid
    .square(centre, range)
    .map((cell) => board.at(cell))
    .filter(
      (one): one is Creature<Monster> => one !== undefined && one !== enemy && isMonster(one),
    );
}

export function friendsOf(
  world: World,
  enemy: Creature<Monster>,
  hero: Cell,
  round: number,
): Creature<Monster>[] {
  const { friends } = world.content.duel;
  if (!friends) return [];
  return othersAround(world, enemy, hero, friends.range).filter((one) =>
    lendsAid(world, one, hero, round),
  );
}

export function wakeFriend(world: World, caller: Creature<Monster>, range: number): void {
  const sleepers = othersAround(
    world,
    caller,
    caller.cell,
    Math.min(range, world.board.grid.size),
  ).filter(({ mind, species }) => mind.aim === 'roaming' && !immobile(species));
  const friend = least(sleepers, ({ cell }) => world.board.grid.steps(cell, caller.cell));
  if (!friend) return;
  provoke(world, friend);
  tell(world, { type: 'called', enemy: caller.species.id, friend: friend.species.id });
}

/** It gets a start of a few steps, and does not hunt again until its wounds have healed. */
export function runOff(world: World, monster: Creature<Monster>): void {
  const { board } = world;
  const away = (cell: Cell): number => board.grid.steps(cell, heroOf(world).body.cell);
  monster.mind.aim = 'roaming';
  for (let left = HEAD_START; left > 0; left--) {
    const next = least(board.freeAround(monster.cell), (cell) => -away(cell));
    if (next !== undefined && away(next) > away(monster.cell)) board.move(monster, next);
  }
}
