// What the hero takes from the valley, and puts back in it.
import type { Cell } from '../../core/grid';
import type { Plant } from '../ecology/tables';
import { heroDid } from '../effects/world-scene';
import { carried, stow } from '../hero/pack';
import type { Refusal } from '../round/commands';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import { editionOf } from '../tables/registry';
import type { Organism } from '../world/organism';
import { inSight } from '../world/sight';
import { cellToward, champion, type World } from '../world/world';
import type { Provision } from './items';

function packUp(world: World, item: Provision | undefined): boolean {
  const { fieldcraft } = world.content;
  if (!item || !fieldcraft || !world.hero?.sheet || carried(world, item) >= fieldcraft.holds)
    return false;
  stow(world.hero.sheet, item, 1);
  return true;
}

/** The hero has killed an animal or a plant, by whatever means. */
export function heroKilled(world: World, { species }: Organism): void {
  if (species.kind === 'animal' && packUp(world, species.yields))
    tell(world, { type: 'gathered', species: species.id, good: species.yields! });
  // A duel's menu cannot foresee what his fire will catch, and must stay exact.
  if (!world.duel) heroDid(world, 'kill', { by: species.id });
}

export const gather: CommandRule<'gather'> = {
  refuse(world, { direction }) {
    if (!world.content.fieldcraft) return { why: 'not-in-rules', rules: editionOf(world.content) };
    return world.board.at(cellToward(world, direction))?.kind === 'plant'
      ? null
      : { why: 'not-a-plant' };
  },
  perform(world, { direction }) {
    const plant = world.board.at(cellToward(world, direction)) as Organism<Plant> | undefined;
    // A lifeform, which acts first, may have eaten it.
    if (plant?.kind !== 'plant') return;
    const { id, yields } = plant.species;
    world.board.remove(plant);
    tell(world, { type: 'gathered', species: id, good: packUp(world, yields) ? yields! : null });
  },
};

export function whyNotBait(world: World, cell: Cell): Refusal | null {
  if (!inSight(world, cell)) return { why: 'needs-target' };
  return world.board.passable(cell)
    ? null
    : { why: 'impassable', terrain: world.board.terrain[cell]! };
}

export function layBait(world: World, cell: Cell): void {
  const { saga, content, round } = world;
  stow(champion(world).sheet, 'meat', -1);
  saga!.baits = [...(saga!.baits ?? []), { cell, until: round + content.fieldcraft!.bait.lasts }];
  tell(world, { type: 'baited', ...world.board.grid.point(cell) });
}
