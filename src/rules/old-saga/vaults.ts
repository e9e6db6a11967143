import { memoize } from '../../core/memoize';
import { ofKind } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { Organism } from '../world/organism';
import type { World } from '../world/world';

/** How near the middle of its vault a beast sleeps, and how near the hero may come without waking it. */
const NEAR = 2;

/** For each animal, the vaults that are drawn with it in them. */
const vaultsByBeast = memoize((content: Content): Map<string, string[]> => {
  const vaults = (content.sites ?? []).filter(({ kind }) => kind === 'vault');
  return new Map(
    ofKind(content, 'animal').map(({ id, letter }) => [
      id,
      vaults
        .filter(({ drawing }) => drawing.some((line) => line.includes(letter)))
        .map((vault) => vault.id),
    ]),
  );
});

/** Left to their needs, a vault's beasts would have wandered off or starved before the hero came. */
export function sleepsInVault(
  { saga, content, board, hero }: World,
  { species, cell }: Organism,
): boolean {
  const vaults = saga && vaultsByBeast(content).get(species.id);
  if (!vaults?.length || (hero && board.grid.range(hero.body.cell, cell) <= NEAR)) return false;
  return saga!.sites.some(
    ({ id, centre, clearedIn }) =>
      clearedIn === null && vaults.includes(id) && board.grid.range(centre, cell) <= NEAR,
  );
}
