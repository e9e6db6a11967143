import { scaled } from '../../core/arithmetic';
import { NOWHERE } from '../../core/grid';
import { die } from '../combat/harm';
import { sleepsInVault } from '../old-saga/vaults';
import { seasonOf } from '../old-saga/year/calendar';
import type { Ecology, World } from '../world/world';
import { baitSpoils, snapsAtRival } from './baiting';
import { idles } from './classic';
import { enter } from './collisions';
import { habitatsOf } from './ecology';
import { baitFor, frightOf } from './lures';
import { preysOnHero, readyToBreed, wantsMate, type Beast } from './needs';
import { admitNewcomers, sproutSeedBank } from './renewal';
import { intent, steer } from './steering';
import type { Plant } from './tables';

const FOUNDERS_ENERGY_PERCENT = 75;
const WARNING_ROUNDS = 5;

function fadePower({ board, content, round }: World): void {
  if (round % content.ecology.powerFadesEvery !== 0) return;
  for (const roster of board.rosters) {
    for (const organism of roster.living()) {
      // A lifeform's power comes from its energy.
      const fades = organism.kind !== 'plant' && organism.kind !== 'lifeform';
      if (fades && organism.power > organism.species.power) organism.power--;
    }
  }
}

/** Animals have needs and sense, and plants seed only where they are sparse. */
export const living: Ecology = {
  name: 'living',

  animalTurn(world, animal) {
    const beast = animal as Beast;
    if (
      world.saga &&
      sleepsInVault(world, beast) &&
      !baitFor(world, beast) &&
      frightOf(world, beast) === NOWHERE
    )
      return;
    if (world.round >= beast.life.diesAt) return die(world, beast, { how: 'age', by: null });
    if (idles(world, beast)) return;
    const { upkeep, grazes } = beast.species.needs;
    const huddles = grazes && world.saga && world.round % (seasonOf(world)?.hungerEvery ?? 1) !== 0;
    if (!huddles) beast.life.energy -= upkeep;
    if (upkeep > 0 && beast.life.energy <= 0) return die(world, beast, { how: 'hunger', by: null });
    if (world.saga?.baits && snapsAtRival(world, beast)) return;
    const cell = steer(world, beast);
    if (cell !== NOWHERE) enter(world, beast, cell);
  },

  mayBreed: (world, animal, mate) =>
    wantsMate(world, animal as Beast) && readyToBreed(world, mate as Beast),

  mightAttack(world, animal, victim) {
    const { life, species } = animal as Beast;
    const { eats, hungryBelow, upkeep } = species.needs;
    return (
      eats.includes(victim.species.id) &&
      (life.energy - upkeep * WARNING_ROUNDS < hungryBelow || seasonOf(world)?.bold === true) &&
      life.fastsUntil <= world.round + WARNING_ROUNDS &&
      (victim.kind !== 'human' || preysOnHero(world, animal))
    );
  },

  activity: (world, animal) => intent(world, animal as Beast),

  maySeed(world, plants, cell) {
    const { crowd, crowdIn } = plants.species as Plant;
    const habitat = habitatsOf(world).at(cell);
    const room = crowdIn[habitat] ?? (habitat === 'yard' ? 0 : crowd.count);
    return plants.cells.countWithin(cell, crowd.within) < room;
  },

  newLife({ dice, round }, { needs }, parents) {
    const breedsFrom = round + needs.rests;
    let energy = parents.length === 0 ? scaled(needs.energy, FOUNDERS_ENERGY_PERCENT) : 0;
    for (const { life } of parents as Beast[]) {
      const gift = Math.floor(life.energy / 3);
      life.energy -= gift;
      life.breedsFrom = breedsFrom;
      energy += gift;
    }
    const diesAt = round + Math.floor(needs.lifespan / 2) + dice.ecology.below(needs.lifespan + 1);
    return { energy, diesAt, breedsFrom, fastsUntil: 0, newcomer: false };
  },

  fed(world, eater, meal) {
    const { life, species } = eater as Beast;
    const { needs } = species;
    const wanted = eater.population.diet.includes(meal.population);
    if (wanted || (needs.grazes && meal.kind === 'plant')) {
      life.energy = Math.min(needs.energy, life.energy + needs.meal);
    }
    // Without the pause a wolf would bite the same hero in every round.
    if (meal.vitals) life.fastsUntil = world.round + world.content.ecology.biteRest;
    else if (wanted) life.fastsUntil = world.round + needs.fasts;
  },

  upkeep(world) {
    fadePower(world);
    baitSpoils(world);
    if (world.drawn) return;
    sproutSeedBank(world);
    admitNewcomers(world);
  },
};
