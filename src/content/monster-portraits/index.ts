import type { Monster } from '../../rules/combat/tables';
import { DRAGON_PORTRAITS } from './dragons';
import { GOBLIN_PORTRAITS } from './goblins';
import { SKELETON_PORTRAITS } from './skeletons';
import { VAMPIRE_PORTRAITS } from './vampires';

export const PORTRAITS = {
  ...GOBLIN_PORTRAITS,
  ...SKELETON_PORTRAITS,
  ...VAMPIRE_PORTRAITS,
  ...DRAGON_PORTRAITS,
};

export function withPortrait(monster: Monster): Monster {
  return { ...monster, ...PORTRAITS[monster.id] };
}
