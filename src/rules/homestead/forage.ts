import type { World } from '../world/world';

/** Between waves, something turns up now and then at one of the spots where it can. */
export function restockForage(world: World): void {
  const { homestead, content, dice, board, finds } = world;
  if (!homestead || !world.hero || homestead.besieged) return;
  if (homestead.spots.length === 0 || !dice.homestead.chance(content.homestead.forage.chance))
    return;
  const spot = dice.homestead.pick(homestead.spots)!;
  const occupant = board.at(spot.cell);
  if (
    finds.some(({ cell }) => cell === spot.cell) ||
    (occupant && occupant.species.kind !== 'plant')
  )
    return;
  // Weeds give way, or an overgrown valley would leave a hero without seeds for good.
  if (occupant) board.remove(occupant);
  finds.push({ ...spot, seen: false });
}
