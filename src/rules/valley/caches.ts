import { least } from '../../core/arithmetic';
import { tell } from '../events';
import { refill } from '../hero/gauges';
import { gainXp } from '../hero/levels';
import { GOODS, stow } from '../hero/pack';
import { champion, heroOf, type World } from '../world';
import type { Discovery } from './tables';

function whistleFor(world: World, speciesId: string): void {
  const { board, content, round } = world;
  const hero = heroOf(world);
  const nearest = least(board.members(board.population(speciesId).species), ({ cell }) =>
    board.grid.steps(cell, hero.body.cell),
  );
  if (!nearest) return;
  hero.follower = { id: nearest.id, until: round + content.valley.followsFor };
  tell(world, { type: 'followed', species: speciesId });
}

export function openCache(world: World, { id, gives }: Discovery): void {
  const { sheet, vitals } = champion(world);
  sheet.coins += gives.coins;
  sheet.seeds += gives.seeds;
  for (const good of GOODS) stow(sheet, good, gives.pack[good] ?? 0);
  if (gives.refills) refill(vitals, { hp: Infinity, mp: Infinity });
  tell(world, { type: 'cache-opened', discovery: id });
  gainXp(world, gives.xp);
  if (gives.follower) whistleFor(world, gives.follower);
}
