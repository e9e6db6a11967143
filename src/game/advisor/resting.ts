// What rest would do for the hero.
import { carriedBy } from '../../rules/hero/build';
import type { View } from '../view/view';

/** Whether something that he has, such as a well, gives MP for every round of rest at home. */
export function homeGivesMp({ content, champion }: View): boolean {
  const carried = (champion && carriedBy(content, champion)) ?? [];
  return carried.some(({ effects = [] }) =>
    effects.some(
      (effect) => effect.on === 'home' && !effect.if && !effect.per && (effect.do.mp ?? 0) > 0,
    ),
  );
}

export function restHealsAnywhere(view: View): boolean {
  const { anywhere } = view.content.homestead.rest;
  return Boolean(anywhere) && view.adjusted('rest', anywhere!) !== 0;
}

/** Whether rest beside the cottage would restore anything, or rebuild it. */
export function needsRest(view: View): boolean {
  const { champion, homestead, content } = view;
  if (homestead?.condemned) return true;
  return (
    champion !== null &&
    (champion.hp < champion.maxHp ||
      champion.armour < content.duel.armour ||
      (Boolean(content.homestead.rest.flask) && champion.flask < content.duel.flaskCharges) ||
      (champion.mp < champion.maxMp && homeGivesMp(view)))
  );
}
