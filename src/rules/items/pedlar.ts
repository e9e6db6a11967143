import { forHero } from '../effects/world-scene';
import { stow } from '../hero/pack';
import { receive, whyNoRoom } from '../old-saga/offers';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import type { Content } from '../tables/tables';
import { champion, heroOf, type World } from '../world/world';
import type { Ware } from './items';

export function priceOf({ items, pedlar }: Content, ware: Ware | 'relic'): number {
  if (ware === 'relic') return pedlar.relicPrice ?? 0;
  return ware === 'kit' ? pedlar.kitPrice : items[ware].price;
}

/** What the pedlar asks of this hero. Nothing is ever free. */
export function askingPrice(world: World, ware: Ware | 'relic'): number {
  const price = priceOf(world.content, ware);
  return Math.max(Math.min(1, price), forHero(world, 'price', price));
}

export function besidePedlar(world: World): boolean {
  const { pedlar, board } = world;
  return pedlar !== null && board.grid.range(heroOf(world).body.cell, pedlar.cell) <= 1;
}

export const buy: CommandRule<'buy'> = {
  takesNoTurn: () => true,
  refuse(world, { item }) {
    if (!world.pedlar || !besidePedlar(world)) return { why: 'not-beside', what: 'pedlar' };
    if (item === 'relic' ? !world.pedlar.relic : world.pedlar.stock[item] === 0)
      return { why: 'sold-out' };
    const [needs, has] = [askingPrice(world, item), champion(world).sheet.coins];
    return has < needs
      ? { why: 'needs-coins', needs, has }
      : item === 'relic'
        ? whyNoRoom(world)
        : null;
  },
  perform(world, { item }) {
    const { sheet } = champion(world);
    const price = askingPrice(world, item);
    sheet.coins -= price;
    if (item === 'relic') {
      receive(world, { kind: 'relic', id: world.pedlar!.relic! });
      world.pedlar!.relic = undefined;
      return;
    }
    world.pedlar!.stock[item]--;
    if (item === 'kit') sheet.kits++;
    else stow(sheet, item, 1);
    tell(world, { type: 'bought', item, price });
  },
};
