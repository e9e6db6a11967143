// When the year ends, the boss comes to the hero.
import { least } from '../../../core/arithmetic';
import type { Cell } from '../../../core/grid';
import { BLOCKED, findPath } from '../../../core/paths';
import { openDuel } from '../../combat/duel';
import { die } from '../../combat/harm';
import type { Monster } from '../../combat/tables';
import { missesTurn } from '../../effects/statuses';
import { summon } from '../../monsters/spawning';
import { bossesLeft, missingKeys } from '../../quest/keys';
import { at, tell } from '../../round/telling';
import { standing, type Creature } from '../../world/organism';
import { heroOf, type World } from '../../world/world';
import { yearIsOver } from './calendar';
import { grow } from './seasons';

/** It lands this many steps from him, and takes wing again if it has not reached him in so many rounds. */
const LANDING = 7;
const PATIENCE = 14;

/** The year has ended without every key, and no duel is left that could change that. */
export function outOfTime(world: World): boolean {
  return (
    yearIsOver(world) && !world.duel && Boolean(world.hero?.sheet) && missingKeys(world).length > 0
  );
}

/** A cell so many steps from the hero, or as near to that as there is. It crushes what is there. */
function landing(world: World, steps: number): Cell | undefined {
  const { board } = world;
  const here = heroOf(world).body.cell;
  const walk = board.distancesFrom([here]);
  const cells = board.grid
    .square(here, steps)
    .filter((cell) => walk[cell]! > 0 && board.at(cell)?.kind !== 'monster');
  if (cells.length === 0) {
    // He is walled in, so it comes down outside.
    const outside = [...board.terrain.keys()].filter(
      (cell) => cell !== here && board.passable(cell) && board.at(cell)?.kind !== 'monster',
    );
    return least(outside, (cell) => board.grid.steps(cell, here));
  }
  return least(
    cells,
    (cell) => 2 * Math.abs(walk[cell]! - steps) + (board.at(cell)?.vitals ? 1 : 0),
  );
}

function land(
  world: World,
  boss: Creature<Monster> | undefined,
  species: Monster,
  steps: number,
): Creature<Monster> | undefined {
  const cell = landing(world, steps);
  if (cell === undefined) return boss;
  const crushed = world.board.at(cell);
  if (crushed) die(world, crushed, { how: 'blow', by: species.id });
  const landed = boss ?? summon(world, species, cell, { centre: cell, radius: 0 });
  world.board.move(landed, cell);
  Object.assign(landed.mind, { aim: 'hunting', patience: PATIENCE });
  tell(world, { type: 'landed', ...at(world, landed) });
  return landed;
}

function stalk(world: World, boss: Creature<Monster>): void {
  const { board } = world;
  const hero = heroOf(world).body.cell;
  const [next] =
    findPath(board.grid, {
      from: boss.cell,
      isGoal: (cell) => cell === hero,
      cost: (cell) => (board.passable(cell) && board.at(cell)?.kind !== 'monster' ? 1 : BLOCKED),
      atLeast: (cell) => board.grid.steps(cell, hero),
    }) ?? [];
  const other = next === undefined ? undefined : board.at(next);
  if (next === undefined) return;
  if (next === hero) return openDuel(world, boss);
  // A tree holds it up for one round.
  if (other)
    die(world, other, { how: other.kind === 'tree' ? 'axe' : 'blow', by: boss.species.id });
  if (other?.kind !== 'tree') board.move(boss, next);
}

/** The stage in which a boss that has woken hunts the hero, wherever he is. */
export function bossWakes(world: World): void {
  const { hero, content, round } = world;
  if (!yearIsOver(world) || world.duel || !hero || !standing(hero.body) || outOfTime(world)) return;
  const [species] = bossesLeft(world);
  if (!species || round <= hero.safeUntil) return;
  const [boss] = world.board.members(species) as Creature<Monster>[];
  const awake = content.seasons!.length;
  if (boss?.mind.grown !== awake || boss.mind.aim !== 'hunting') {
    tell(world, { type: 'woke', enemy: species.id });
    const landed = land(world, boss, species, LANDING);
    if (landed) grow(world, landed, awake);
  } else if (--boss.mind.patience <= 0) {
    land(world, boss, species, 1);
    // Where it cannot get at him, it plucks him out.
    const [beside] = world.board.freeAround(boss.cell);
    if (beside !== undefined && world.board.grid.steps(boss.cell, hero.body.cell) > 1)
      world.board.move(hero.body, beside);
    openDuel(world, boss);
  } else if (!missesTurn(boss, round)) {
    stalk(world, boss);
  }
}
