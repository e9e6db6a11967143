import type { Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import { openDuel } from '../duel/duel';
import type { Monster } from '../duel/tables';
import { enter } from '../ecology/collisions';
import { at, tell, witnessed } from '../events';
import { refill } from '../hero/gauges';
import { fullVitals, is, standing, type Creature } from '../organism';
import type { Place } from '../state';
import { onHomestead, type World } from '../world';
import { missesTurn } from './dazes';
import { inSight } from './sight';

type Prowler = Creature<Monster>;

const STROLL_CHANCE = 50;

export function summon(
  world: World,
  species: Monster,
  cell: Cell,
  haunt: Omit<Place, 'id'>,
): Prowler {
  const monster = Object.assign(world.board.create(species, cell), {
    vitals: fullVitals(species.hp, species.mp),
    mind: {
      aim: 'roaming',
      home: haunt.centre,
      range: haunt.radius,
      patience: 0,
      stunnedUntil: 0,
      risen: false,
    },
  } satisfies Pick<Prowler, 'vitals' | 'mind'>);
  return world.board.add(monster);
}

/** Monsters trample harmless plants, start no fights with wildlife and keep off the homestead. */
function mayTread(world: World, cell: Cell): boolean {
  const other = world.board.at(cell);
  const clear = !other || (is(other, 'plant') && !other.species.poisonous);
  return clear && world.board.passable(cell) && !onHomestead(world, cell);
}

function firstStep(world: World, monster: Prowler, goal: Cell, budget: number): Cell | undefined {
  const { grid } = world.board;
  return findPath(grid, {
    from: monster.cell,
    isGoal: (cell) => cell === goal,
    cost: (cell) => (cell === goal || mayTread(world, cell) ? 1 : BLOCKED),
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
    board.grid.range(monster.cell, hero.body.cell) <= content.valley.notices &&
    inSight(world, monster.cell) &&
    stepTowardHero(world, monster) !== undefined
  );
}

function roam(world: World, monster: Prowler): void {
  const { board, content, dice } = world;
  const { home, range } = monster.mind;
  refill(monster.vitals, { hp: content.valley.monstersHeal, mp: content.valley.monstersHeal });
  if (spotsHero(world, monster)) {
    // Noticing takes its turn, so the player is always warned before the chase.
    Object.assign(monster.mind, { aim: 'hunting', patience: content.valley.patience });
    return tell(world, { type: 'noticed', ...at(world, monster) });
  }
  if (!dice.monsters.chance(STROLL_CHANCE)) return;
  const atHome = (cell: Cell): boolean => board.grid.inDisc(home, range, cell);
  const next = atHome(monster.cell)
    ? dice.monsters.pick(board.around(monster.cell).filter(atHome))
    : firstStep(world, monster, home, 3 * board.grid.steps(monster.cell, home));
  if (next !== undefined && mayTread(world, next)) enter(world, monster, next);
}

function hunt(world: World, monster: Prowler): void {
  const next = monster.mind.patience > 0 ? stepTowardHero(world, monster) : undefined;
  if (next === undefined) {
    monster.mind.aim = 'roaming';
    if (witnessed(world, monster.cell)) tell(world, { type: 'gave-up', ...at(world, monster) });
  } else if (next !== world.hero?.body.cell) {
    enter(world, monster, next);
  } else if (!world.duel && world.round > world.hero.safeUntil) {
    openDuel(world, monster);
  }
}

export function monsterTurn(world: World, monster: Prowler): void {
  if (monster.species.guardsLair || world.duel?.enemy === monster) return;
  if (monster.mind.aim === 'roaming') return roam(world, monster);
  if (!missesTurn(monster, world.round)) hunt(world, monster);
  monster.mind.patience = Math.max(0, monster.mind.patience - 1);
}
