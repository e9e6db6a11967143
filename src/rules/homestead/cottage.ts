import { refill } from '../hero/gauges';
import { champion, heroOf, type World } from '../world';

export function besideCottage(world: World): boolean {
  const { homestead, board } = world;
  return homestead !== null && board.grid.range(heroOf(world).body.cell, homestead.cottage) <= 1;
}

export function restBesideCottage(world: World): void {
  if (!besideCottage(world)) return;
  const { vitals, sheet } = champion(world);
  const { rest } = world.content.valley;
  refill(vitals, rest);
  sheet.armour = Math.min(world.content.duel.armour, sheet.armour + rest.armour);
}
