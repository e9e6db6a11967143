import { tell } from '../events';
import { restore } from '../hero/gauges';
import type { Find } from '../state';
import { champion, heroOf, type World } from '../world';
import { takeKey } from './keys';

export const FIND_LETTERS: Record<Find['kind'], string> = { key: 'k', seeds: ',', health: '+' };

function take(world: World, find: Find): void {
  const { seeds, health } = world.content.homestead.forage;
  if (find.kind === 'key') return takeKey(world, find.key);
  if (find.kind === 'health') return restore(world, { hp: health }, 'forage');
  champion(world).sheet.seeds += seeds;
  tell(world, { type: 'found-seeds', seeds });
}

export function pickUpFinds(world: World): void {
  const { cell, vitals } = heroOf(world).body;
  // Health stays where it lies until it is needed.
  const taken = (find: Find): boolean =>
    find.cell === cell && (find.kind !== 'health' || vitals?.hp !== vitals?.maxHp);
  const here = world.finds.filter(taken);
  world.finds = world.finds.filter((find) => !taken(find));
  for (const find of here) take(world, find);
}
