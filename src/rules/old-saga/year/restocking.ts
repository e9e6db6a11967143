// How a lord's land comes to hold what feeds him.
import type { Dice } from '../../../core/dice';
import type { Cell } from '../../../core/grid';
import type { Monster } from '../../combat/tables';
import { introduce } from '../../ecology/births';
import { ofKind, row, wildlife } from '../../tables/registry';
import type { Creature } from '../../world/organism';
import { onHomestead, type World } from '../../world/world';
import { hasYear, seasonOf } from './calendar';
import { isAsh } from './flames';
import { isFed, larderCount, usualStock } from './larders';

/** More than so many times what he needs is a glut. */
const GLUT = 2.5;

/** Brings up to `most` more into his land, until it holds half as much again as he needs. */
export function stockLarder(
  world: World,
  lord: Creature<Monster>,
  dice: Dice,
  most: number = Infinity,
): void {
  const { board, content } = world;
  const { larder } = lord.species;
  if (!larder) return;
  const wanted = Math.min(most, usualStock(larder) - larderCount(world, lord));
  if (wanted <= 0) return;
  const species = row(wildlife(content), larder.species);
  const room = board.grid
    .disc(lord.mind.home, larder.range - 1)
    .filter(
      (cell) =>
        board.free(cell) && board.fertile(cell) && !onHomestead(world, cell) && !isAsh(world, cell),
    );
  for (const cell of dice.shuffled(room).slice(0, wanted)) introduce(world, species, cell);
}

/** He eats one of a glut, so that no larder grows past emptying. Returns whether there was one. */
function eatGlut(world: World, lord: Creature<Monster>): boolean {
  const { board, dice } = world;
  const larder = lord.species.larder!;
  if (larderCount(world, lord) <= GLUT * larder.needs) return false;
  const cells: Cell[] = [];
  board.population(larder.species).cells.collectWithin(lord.mind.home, larder.range, cells);
  board.remove(board.at(dice.ecology.pick(cells)!)!);
  return true;
}

/** The stage that fills larders again. Without it, herds drift off and a boon would end by itself. */
export function restockLarders(world: World): void {
  const { board, content, dice, hero, round } = world;
  if (!hasYear(world)) return;
  for (const species of ofKind(content, 'monster')) {
    const { larder } = species;
    if (!larder?.restocks) continue;
    const isPlant = row(content.species, larder.species).kind === 'plant';
    const recovers = round % larder.restocks === 0 && !(isPlant && seasonOf(world)!.growth === 0);
    for (const lord of board.members(species) as Creature<Monster>[]) {
      // Nothing turns up under the hero's eyes, or undoes his work while he is at it.
      const watched = hero && board.grid.range(hero.body.cell, lord.mind.home) <= larder.range + 3;
      if (watched || eatGlut(world, lord)) continue;
      // Only the hero starves a lord: what the valley takes from a full larder is made good at once.
      if (isFed(world, lord)) stockLarder(world, lord, dice.ecology);
      else if (recovers) stockLarder(world, lord, dice.ecology, 1);
    }
  }
}
