import { restoreHero } from '../effects/world-scene';
import { tell } from '../events';
import { isBurning } from '../hero/burn';
import { row } from '../registry';
import type { Find } from '../state';
import { champion, heroOf, type World } from '../world';
import { openCache } from './caches';
import { takeKey } from './keys';

export const FIND_LETTERS: Record<Find['kind'], string> = {
  key: 'k',
  seeds: ',',
  health: '+',
  cache: '$',
};

function take(world: World, find: Find): void {
  const { seeds, health } = world.content.homestead.forage;
  if (find.kind === 'key') return takeKey(world, find.key);
  if (find.kind === 'cache')
    return openCache(world, row(world.content.discoveries, find.discovery));
  if (find.kind === 'health') return restoreHero(world, { hp: health }, 'forage');
  champion(world).sheet.seeds += seeds;
  tell(world, { type: 'found-seeds', seeds });
}

function takes(world: World, find: Find): boolean {
  const { body } = heroOf(world);
  if (find.cell !== body.cell) return false;
  if (find.kind === 'cache')
    return !row(world.content.discoveries, find.discovery).needsFire || isBurning(world, body);
  // Health stays where it lies until it is needed.
  return find.kind !== 'health' || body.vitals?.hp !== body.vitals?.maxHp;
}

export function pickUpFinds(world: World): void {
  const here = world.finds.filter((find) => takes(world, find));
  if (here.length > 0) world.finds = world.finds.filter((find) => !here.includes(find));
  for (const find of here) take(world, find);
}
