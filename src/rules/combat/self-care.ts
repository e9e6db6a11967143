// What the hero can do for himself, in a duel or out of one.
import { capitalised } from '../../core/words';
import type { Bearer } from '../effects/bearer';
import { adjusted } from '../effects/matching';
import type { Scene } from '../effects/scene';
import { ailmentsOf } from '../effects/statuses';
import { whyNoGain, type Gain } from '../hero/gauges';
import type { Good } from '../hero/goods';
import { stow } from '../hero/pack';
import { cropGain, grownYield } from '../homestead/crops';
import { isMissile, isProvision, type Missile, type Provision } from '../items/items';
import type { Refusal } from '../round/commands';
import type { Content } from '../tables/tables';
import type { Bout, HeroFighter } from './bout';
import type { DuelAction } from './kinds';
import type { Luck } from './luck';

export type Food = Exclude<Good, Missile | Provision | 'star'>;

export function nourishment(content: Content, food: Food): Gain {
  return food === 'mushroom'
    ? { hp: content.items.mushroom.heals }
    : cropGain(food, grownYield(content));
}

export function whyNotHeal(content: Content, { vitals }: HeroFighter): Refusal | null {
  const { hp, cleanses } = content.duel.heal;
  return cleanses && ailmentsOf(content, vitals).length > 0 ? null : whyNoGain(vitals, { hp });
}

export function healUp(scene: Scene, hero: HeroFighter): void {
  const { hp, cleanses } = scene.content.duel.heal;
  scene.restore(hero, { hp }, 'heal');
  if (cleanses) scene.cure(hero, ailmentsOf(scene.content, hero.vitals));
}

export function whyNotRepair(content: Content, { sheet }: HeroFighter): Refusal | null {
  if (sheet.kits === 0) return { why: 'none-left', of: 'kit' };
  return sheet.armour >= content.duel.armour ? { why: 'already-full', gauge: 'armour' } : null;
}

export function repairArmour(scene: Scene, { sheet }: HeroFighter): void {
  sheet.kits--;
  sheet.armour = scene.content.duel.armour;
  scene.tell({ type: 'armour-repaired' });
}

/** `target` is why a missile cannot be thrown from here, if it cannot. */
export function whyNotUse(
  content: Content,
  hero: HeroFighter,
  item: Good,
  target: Refusal | null,
  duelling: boolean,
): Refusal | null {
  if (!hero.sheet.pack[item]) return { why: 'none-left', of: item };
  if (item === 'star') return { why: 'already-worn' };
  if (isProvision(item)) {
    const { duelOnly, do: deeds } = content.fieldcraft!.goods[item];
    if (duelOnly && !duelling) return { why: 'duel-only' };
    if (deeds.recall && duelling) return { why: 'map-only' };
    return deeds.heal && !deeds.recall ? whyNoGain(hero.vitals, { hp: deeds.heal }) : null;
  }
  return isMissile(item) ? target : whyNoGain(hero.vitals, nourishment(content, item));
}

/** Anything that is not a missile or a star. */
export function consume(scene: Scene, hero: HeroFighter, item: Good, foe: Bearer | null): void {
  stow(hero.sheet, item, -1);
  if (!isProvision(item))
    return scene.restore(
      hero,
      nourishment(scene.content, item as Food),
      item === 'mushroom' ? item : 'crop',
    );
  scene.tell({ type: 'used', item });
  scene.perform(
    { name: capitalised(item), do: scene.content.fieldcraft!.goods[item].do },
    hero,
    foe,
  );
}

/** Lets a missile fly. Returns whether it comes back at the thrower. */
export function letFly(scene: Scene, hero: HeroFighter, item: Missile, luck: Luck): boolean {
  const returns = item === 'boomerang' && luck.mishap(scene.content.items.boomerang.risk);
  stow(hero.sheet, item, -1);
  scene.tell({ type: 'thrown', item, returns });
  return returns;
}

/** What an action costs in MP. */
export function costOf(
  content: Content,
  hero: HeroFighter,
  action: DuelAction,
  bout: Bout | null,
): number {
  const { duel, homestead } = content;
  let mp = 0;
  if (action === 'heavy') mp = bout?.counters.ambush ? 0 : duel.heavyMp;
  else if (action === 'defend' || action === 'special') mp = hero.heroClass[action].mp;
  else if (action === 'heal') mp = duel.heal.mp;
  else if (action === 'shout') mp = homestead.shout.mp;
  if (!hero.carries) return mp;
  return adjusted('cost', mp, { content, bout, self: hero, foe: bout && bout.enemy, action });
}

export function whyCannotPay({ vitals }: HeroFighter, needs: number): Refusal | null {
  return vitals.mp < needs ? { why: 'needs-mp', needs, has: vitals.mp } : null;
}

/** The nerve that a shout takes from a monster. */
export function unnerve(scene: Scene, hero: HeroFighter, monster: Bearer): void {
  const nerve = adjusted('nerve', scene.content.homestead.shout.nerve, scene.facts(hero, monster));
  monster.vitals.mp = Math.max(0, monster.vitals.mp - nerve);
}

/** Whether his shout does anything to a monster that has no nerve left to lose. */
export function shoutBites({ carries }: HeroFighter): boolean {
  return carries?.some(({ effects }) => effects?.some(({ on }) => on === 'shout')) ?? false;
}
