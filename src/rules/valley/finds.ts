import type { Find } from '../state';
import { heroOf, type World } from '../world';
import { takeKey } from './keys';

export const FIND_LETTERS: Record<Find['kind'], string> = { key: 'k' };

export function pickUpFinds(world: World): void {
  const { cell } = heroOf(world).body;
  const here = world.finds.filter((find) => find.cell === cell);
  world.finds = world.finds.filter((find) => find.cell !== cell);
  for (const find of here) takeKey(world, find.key);
}
