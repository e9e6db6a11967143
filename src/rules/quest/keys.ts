import type { Monster } from '../combat/tables';
import { isBoss } from '../monsters/nature';
import { tell } from '../round/telling';
import { allKeys, ofKind } from '../tables/registry';
import type { Creature } from '../world/organism';
import { champion, type World } from '../world/world';

export function keysOf({ quest, content }: World): string[] {
  return quest?.keys ?? allKeys(content);
}

export function missingKeys(world: World): string[] {
  const { keys } = champion(world).sheet;
  return keysOf(world).filter((key) => !keys.includes(key));
}

/** In the order in which they are met. */
export function bossesOf({ quest, content }: World): Monster[] {
  return ofKind(content, 'monster').filter(
    (monster) => quest?.bosses?.includes(monster.id) ?? isBoss(monster),
  );
}

export function bossesLeft(world: World): Monster[] {
  return bossesOf(world).filter(({ id }) => !world.hero?.sheet?.duelsWon[id]);
}

/** The monster whose fall won the quest: the last boss or, where there is none, the last key's bearer. */
export function questWonBy(world: World): string | undefined {
  const sheet = world.hero?.sheet;
  const last = bossesOf(world).at(-1);
  if (!sheet) return undefined;
  if (last) return bossesLeft(world).length === 0 ? last.id : undefined;
  return missingKeys(world).length === 0 ? sheet.keys.at(-1) : undefined;
}

export function takeKey(world: World, key: string): void {
  champion(world).sheet.keys.push(key);
  tell(world, { type: 'key-won', key, missing: missingKeys(world).length });
}

/** The first of its kind to die yields a key, whatever killed it. */
export function yieldKey(world: World, monster: Creature<Monster>, inDuel: boolean): void {
  const key = monster.species.id;
  if (!world.quest || !missingKeys(world).includes(key)) return;
  const lying = world.finds.some((find) => find.kind === 'key' && find.key === key);
  if (lying) return;
  if (inDuel) return takeKey(world, key);
  world.finds.push({ cell: monster.cell, kind: 'key', key });
  tell(world, { type: 'key-dropped', key, ...world.board.grid.point(monster.cell) });
}
