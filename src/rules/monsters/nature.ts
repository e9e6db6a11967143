// What `guardsLair` implies. A row may say otherwise of each, and other monsters may have any.
import type { Monster } from '../combat/tables';
import type { Refusal } from '../round/commands';
import type { Species } from '../tables/tables';

/** It waits behind the gate, and the quest is won when every boss has fallen in a duel. */
export const isBoss = (monster: Monster): boolean => monster.guardsLair;

/** It neither roams nor hunts. */
export const immobile = (monster: Monster): boolean => monster.immobile ?? monster.guardsLair;

/** Fire, missiles, trees and wildlife cannot touch it, nor a shout until it duels. */
export const immune = (monster: Monster): boolean => monster.immune ?? monster.guardsLair;

/** Neither side can leave its duel, and the insurers wait for the outcome. */
export const inescapable = (monster: Monster): boolean => monster.inescapable ?? monster.guardsLair;

/** There is only one, so it is "the Dragon". */
export const isUnique = (monster: Monster): boolean => monster.unique ?? monster.guardsLair;

/** A lord or a boss. */
export const isGreat = (monster: Monster): boolean => monster.role === 'lord' || isBoss(monster);

export function whyUnhittable(species: Species): Refusal | null {
  return species.kind === 'monster' && immune(species)
    ? { why: 'out-of-reach', species: species.id }
    : null;
}
