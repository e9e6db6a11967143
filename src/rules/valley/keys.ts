import type { Cell } from '../../core/grid';
import { openDuel } from '../duel/duel';
import { tell } from '../events';
import type { Creature } from '../organism';
import { allKeys, ofKind } from '../registry';
import { champion, type World } from '../world';
import type { Monster } from '../duel/tables';
import { summon } from './monsters';

export function missingKeys(world: World): string[] {
  const { keys } = champion(world).sheet;
  return allKeys(world.content).filter((key) => !keys.includes(key));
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

export function enterLair(world: World, gate: Cell): void {
  const species = ofKind(world.content, 'monster').find(({ guardsLair }) => guardsLair)!;
  const [waiting] = world.board.members(species) as Creature<Monster>[];
  // A drawn map may have a gate and no Dragon: then it comes to the gate.
  openDuel(world, waiting ?? summon(world, species, gate, { centre: gate, radius: 0 }));
}
