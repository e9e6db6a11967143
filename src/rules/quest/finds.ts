import { least } from '../../core/arithmetic';
import { restoreHero } from '../effects/world-scene';
import { isBurning } from '../hero/burn';
import { refill } from '../hero/gauges';
import { GOODS } from '../hero/goods';
import { gainXp } from '../hero/levels';
import { stow } from '../hero/pack';
import { clearSite } from '../old-saga/deeds';
import { tell } from '../round/telling';
import { idsOf, row } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { Find } from '../world/state';
import { champion, heroOf, type World } from '../world/world';
import { takeKey } from './keys';
import type { Discovery } from './tables';

export const FIND_LETTERS: Record<Find['kind'], string> = {
  key: 'k',
  seeds: ',',
  health: '+',
  cache: '$',
};

const isSite = ({ discoveries }: Content, id: string): boolean => !idsOf(discoveries).includes(id);

/** A cache is that of a discovery, or the heart of a vault or a meeting. */
export function cacheOf(
  content: Content,
  id: string,
): { name: string; about: string; needsFire?: boolean } {
  return isSite(content, id) ? row(content.sites!, id) : row(content.discoveries, id);
}

function take(world: World, find: Find): void {
  const { seeds, health } = world.content.homestead.forage;
  if (find.kind === 'key') return takeKey(world, find.key);
  if (find.kind === 'cache' && isSite(world.content, find.discovery))
    return clearSite(world, find.discovery);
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
    return !cacheOf(world.content, find.discovery).needsFire || isBurning(world, body);
  // Health stays where it lies until it is needed.
  return find.kind !== 'health' || body.vitals?.hp !== body.vitals?.maxHp;
}

export function pickUpFinds(world: World): void {
  const here = world.finds.filter((find) => takes(world, find));
  if (here.length > 0) world.finds = world.finds.filter((find) => !here.includes(find));
  for (const find of here) take(world, find);
}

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

function openCache(world: World, { id, gives }: Discovery): void {
  const { sheet, vitals } = champion(world);
  sheet.coins += gives.coins;
  sheet.seeds += gives.seeds;
  for (const good of GOODS) stow(sheet, good, gives.pack[good] ?? 0);
  if (gives.refills) refill(vitals, { hp: Infinity, mp: Infinity });
  tell(world, { type: 'cache-opened', discovery: id });
  gainXp(world, gives.xp);
  if (gives.follower) whistleFor(world, gives.follower);
}
