// Lifeforms in a classic or campaign world: animals with the same five actions.
import { clamp, scaled } from '../../core/arithmetic';
import { NOWHERE, type Cell } from '../../core/grid';
import { die } from '../combat/harm';
import { enter } from '../ecology/collisions';
import { at, tell, witnessed } from '../round/telling';
import { ofKind } from '../tables/registry';
import { is, type Organism } from '../world/organism';
import type { World } from '../world/world';
import { partsOf, type LifeformAction } from './actions';
import { birthright, canEat } from './energy';
import type { Lifeform, Released } from './released-tables';

type Member = Organism<Lifeform>;
type Individual = Released['individuals'][string];

/** Everyone who is asked before a round, in the order of their answers. */
function lifeformsOf({ board, content }: World): Member[] {
  return ofKind(content, 'lifeform').flatMap((species) => board.members(species));
}

export function individualOf({ released }: World, member: Organism): Individual {
  return released!.individuals[member.id]!;
}

/** Only open ground is green. It regrows without being visited. */
export function greennessAt({ board, content, released, round }: World, cell: Cell): number {
  const { fullGrass, regrowth } = content.lifeforms;
  const grazed = released?.grazed[cell];
  if (board.terrain[cell] !== 'ground') return 0;
  return grazed
    ? Math.min(fullGrass, grazed.left + regrowth * (round - grazed.round + 1))
    : fullGrass;
}

function setEnergy(world: World, member: Member, energy: number): void {
  const { energyPerPower, mostPower } = world.content.lifeforms;
  individualOf(world, member).energy = Math.max(0, energy);
  member.power = clamp(Math.ceil(energy / energyPerPower), 0, mostPower);
}

const feed = (world: World, member: Member, energy: number): void =>
  setEnergy(world, member, individualOf(world, member).energy + energy);

export function release(
  world: World,
  species: Lifeform,
  cell: Cell,
  energy: number = world.content.lifeforms.founderEnergy,
): Member {
  const member = world.board.add(world.board.create(species, cell));
  world.released ??= { individuals: {}, grazed: {} };
  world.released.individuals[member.id] = { energy, lastAction: '' };
  setEnergy(world, member, energy);
  return member;
}

function graze(world: World, member: Member): void {
  // This round's regrowth comes after the grazing.
  const grass = greennessAt({ ...world, round: world.round - 1 }, member.cell);
  const bite = Math.min(grass, world.content.lifeforms.bite);
  if (bite > 0) world.released!.grazed[member.cell] = { round: world.round, left: grass - bite };
  feed(world, member, bite);
}

/** Another lifeform is eaten as on the pasture. Anything else is met as any animal would meet it. */
function eat(world: World, eater: Member, prey: Organism): void {
  const { meal, mealPercent } = world.content.lifeforms;
  if (!is(prey, 'lifeform')) {
    enter(world, eater, prey.cell);
    if (eater.alive && !prey.alive)
      feed(world, eater, is(prey, 'plant') ? meal.plant : meal.animal);
    return;
  }
  if (!canEat(individualOf(world, eater), individualOf(world, prey))) return;
  die(world, prey, { how: 'fight', by: eater.species.id });
  feed(world, eater, scaled(individualOf(world, prey).energy, mealPercent));
}

function reproduce(world: World, parent: Member, cell: Cell): void {
  const { cellsEach, most } = world.content.lifeforms;
  if (parent.population.count >= Math.min(most, Math.ceil(world.board.grid.size / cellsEach)))
    return;
  const share = birthright(individualOf(world, parent));
  feed(world, parent, -share);
  const young = release(world, parent.species, cell, share);
  if (witnessed(world, cell)) tell(world, { type: 'born', ...at(world, young) });
}

function aimOf({ board }: World, { cell }: Member, action: LifeformAction): Cell {
  const { dx, dy } = partsOf(action);
  // For lifeforms y grows upward.
  return board.grid.cell(board.grid.x(cell) + dx, board.grid.y(cell) - dy);
}

function act(
  world: World,
  member: Member,
  action: LifeformAction,
  seen: Organism | undefined,
): void {
  const { board, content } = world;
  const { verb } = partsOf(action);
  const cell = aimOf(world, member, action);
  if (cell === NOWHERE) return;
  if (verb === 'SitStill') {
    graze(world, member);
  } else if (verb === 'Eat' && seen && board.at(cell) === seen && board.passable(cell)) {
    eat(world, member, seen);
  } else if (verb === 'Reproduce' && board.free(cell)) {
    reproduce(world, member, cell);
  } else if (verb === 'Move' && board.free(cell)) {
    board.move(member, cell);
    feed(world, member, -content.lifeforms.moveCost);
  }
}

/** Drops the dead, and grass that has grown back. */
function tidy(world: World, released: Released): void {
  released.individuals = Object.fromEntries(
    lifeformsOf(world).map((member) => [member.id, individualOf(world, member)]),
  );
  for (const cell of Object.keys(released.grazed)) {
    if (greennessAt(world, Number(cell)) === world.content.lifeforms.fullGrass)
      delete released.grazed[cell];
  }
}

/** The first stage of a round, so that each acts on the board that it was shown. */
export function lifeformsAct(world: World): void {
  const { released, choices, content, dice } = world;
  if (!released) return;
  const turns = lifeformsOf(world).map((member, index) => {
    const action = choices[index] ?? null;
    individualOf(world, member).lastAction = action ?? '';
    return {
      member,
      action,
      seen: action ? world.board.at(aimOf(world, member, action)) : undefined,
    };
  });
  for (const { member, action, seen } of dice.ecology.shuffled(turns)) {
    if (action && member.alive) act(world, member, action, seen);
  }
  for (const member of lifeformsOf(world)) {
    feed(world, member, -content.lifeforms.upkeep);
    if (individualOf(world, member).energy === 0) die(world, member, { how: 'hunger', by: null });
  }
  tidy(world, released);
}
