import type { Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import { openDuel } from '../combat/duel';
import { harm } from '../combat/harm';
import type { Monster } from '../combat/tables';
import { enter } from '../ecology/collisions';
import { baitNear } from '../ecology/lures';
import { missesTurn } from '../effects/statuses';
import { forHero } from '../effects/world-scene';
import { refill } from '../hero/gauges';
import { isAlight } from '../old-saga/year/flames';
import { at, tell, witnessed } from '../round/telling';
import { is, standing, type Creature } from '../world/organism';
import { inSight } from '../world/sight';
import { heroOf, onHomestead, type World } from '../world/world';
import { lendsAid, provoke } from './friends';
import { immobile } from './nature';

type Prowler = Creature<Monster>;

const STROLL_CHANCE = 50;
/** The steps of detour that it would take rather than break a planted tree, or wait for an animal. */
const DETOUR = 4;

/** Monsters trample harmless plants, start no fights with wildlife and keep off the homestead. */
function mayTread(world: World, cell: Cell): boolean {
  const other = world.board.at(cell);
  const clear = !other || (is(other, 'plant') && !other.species.poisonous);
  return clear && world.board.passable(cell) && !onHomestead(world, cell) && !isAlight(world, cell);
}

function firstStep(world: World, monster: Prowler, goal: Cell, budget: number): Cell | undefined {
  const { grid } = world.board;
  return findPath(grid, {
    from: monster.cell,
    isGoal: (cell) => cell === goal,
    cost(cell) {
      if (cell === goal || mayTread(world, cell)) return 1;
      const kind = onHomestead(world, cell) ? undefined : world.board.at(cell)?.kind;
      // An animal in a pass will move on, so it is no reason to give up.
      return kind === 'tree' || kind === 'animal' ? DETOUR : BLOCKED;
    },
    atLeast: (cell) => grid.steps(cell, goal),
    budget,
  })?.[0];
}

/** The next step toward the hero, if he is fair game and there is a way. */
function stepTowardHero(world: World, monster: Prowler): Cell | undefined {
  const { hero, board, quest, content } = world;
  if (!hero || !quest || !standing(hero.body)) return undefined;
  const { cell } = hero.body;
  const { home, range } = monster.mind;
  if (onHomestead(world, cell) || !board.grid.inDisc(home, range + quest.chase, cell)) {
    return undefined;
  }
  return firstStep(world, monster, cell, content.valley.patience);
}

function spotsHero(world: World, monster: Prowler): boolean {
  const { hero, board, content } = world;
  // One that gave up licks its wounds first, so that it cannot be worn down hunt by hunt.
  if (!hero || world.round <= hero.safeUntil || monster.vitals.hp < monster.vitals.maxHp) {
    return false;
  }
  return (
    inSight(world, monster.cell) &&
    board.grid.range(monster.cell, hero.body.cell) <=
      forHero(world, 'notice', monster.species.notices ?? content.valley.notices) &&
    stepTowardHero(world, monster) !== undefined
  );
}

/** Takes a step, or a swing at the tree in its way. */
function pressOn(world: World, monster: Prowler, cell: Cell): void {
  const other = world.board.at(cell);
  if (other && is(other, 'tree'))
    harm(world, other, monster.species.damage, { how: 'axe', by: monster.species.id });
  else if (mayTread(world, cell)) enter(world, monster, cell);
}

function roam(world: World, monster: Prowler): void {
  const { board, content, dice } = world;
  const { home, range } = monster.mind;
  refill(monster.vitals, { hp: content.valley.monstersHeal, mp: content.valley.monstersHeal });
  if (spotsHero(world, monster)) {
    // Noticing takes its turn, so the player is always warned before the chase.
    provoke(world, monster);
    return tell(world, { type: 'noticed', ...at(world, monster) });
  }
  const bait =
    monster.species.hungry && baitNear(world, home, content.fieldcraft?.bait.guards ?? 0);
  if (bait) {
    const step =
      board.grid.steps(monster.cell, bait.cell) > 1
        ? firstStep(world, monster, bait.cell, 60)
        : undefined;
    return step === undefined ? undefined : pressOn(world, monster, step);
  }
  if (!dice.monsters.chance(STROLL_CHANCE)) return;
  const atHome = (cell: Cell): boolean => board.grid.inDisc(home, range, cell);
  const next = atHome(monster.cell)
    ? dice.monsters.pick(
        board.around(monster.cell).filter((cell) => atHome(cell) && mayTread(world, cell)),
      )
    : firstStep(world, monster, home, 3 * board.grid.steps(monster.cell, home));
  if (next !== undefined) pressOn(world, monster, next);
}

function hunt(world: World, monster: Prowler): void {
  const next = monster.mind.patience > 0 ? stepTowardHero(world, monster) : undefined;
  if (next === undefined) {
    monster.mind.aim = 'roaming';
    if (witnessed(world, monster.cell)) tell(world, { type: 'gave-up', ...at(world, monster) });
  } else if (next !== world.hero?.body.cell) {
    pressOn(world, monster, next);
  } else if (!world.duel && world.round > world.hero.safeUntil) {
    openDuel(world, monster);
  }
}

export function monsterTurn(world: World, monster: Prowler): void {
  if (immobile(monster.species) || world.duel?.enemy === monster) return;
  // A friend who can lend its aid stays where it is, and keeps its patience.
  if (world.duel && lendsAid(world, monster, heroOf(world).body.cell)) return;
  if (monster.mind.aim === 'roaming') return roam(world, monster);
  if (!missesTurn(monster, world.round)) hunt(world, monster);
  monster.mind.patience = Math.max(0, monster.mind.patience - 1);
}
