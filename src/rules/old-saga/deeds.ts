// What a monster's fall brings, beyond its own reward.
import type { Monster } from '../combat/tables';
import { gainXp } from '../hero/levels';
import { bossesLeft } from '../quest/keys';
import { tell } from '../round/telling';
import { row } from '../tables/registry';
import { isMonster, standing, type Creature } from '../world/organism';
import { champion, heroOf, type World } from '../world/world';
import { makeOffer } from './offers';
import { grow } from './year/seasons';

export function guardsOf({ board }: World, site: string): Creature<Monster>[] {
  return board
    .creatures()
    .filter((one): one is Creature<Monster> => one.mind.site === site && isMonster(one));
}

export function clearSite(world: World, id: string): void {
  const site = row(world.saga!.sites, id);
  if (site.clearedIn !== null) return;
  site.clearedIn = world.round;
  tell(world, { type: 'site-cleared', site: id });
  makeOffer(world, id);
  if (row(world.content.sites!, id).kind !== 'meeting') gainXp(world, world.content.saga!.siteXp);
}

/** What a lord leaves in his larder goes to the boss. */
function payTribute(world: World, lord: Monster): void {
  const { saga, content, board, quest } = world;
  const [boss] = quest ? bossesLeft(world) : [];
  if (!content.saga!.tribute || !boss) return;
  saga!.tributes = (saga!.tributes ?? 0) + 1;
  for (const one of board.members(boss) as Creature<Monster>[])
    grow(world, one, one.mind.grown ?? 0);
  tell(world, { type: 'tribute', lord: lord.id, boss: boss.id });
}

/** A den is cleared with its lord, and a camp with the last of its guards. */
export function claimSpoils(
  world: World,
  { species, mind }: Creature<Monster>,
  fed: boolean,
): void {
  const isLord = species.role === 'lord';
  if (fed) payTribute(world, species);
  if (isLord && (champion(world).sheet.duelsWon[species.id] ?? 0) <= 1)
    makeOffer(world, species.id);
  if (mind.site && (isLord || guardsOf(world, mind.site).length === 0)) clearSite(world, mind.site);
}

export function recordDuel(world: World): void {
  const { saga, duel, round } = world;
  if (!saga || !duel?.tactics) return;
  const {
    enemy,
    tactics: { openedIn, hpLost },
  } = duel;
  const won = !enemy.alive && standing(heroOf(world).body);
  saga.duels.push({
    enemy: enemy.species.id,
    mutation: enemy.mind.mutation ?? null,
    round: openedIn,
    exchanges: round - openedIn,
    hpLost,
    won,
  });
}
