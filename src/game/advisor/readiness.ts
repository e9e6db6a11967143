// Whether the hero is ready for the boss, and if not, what would make him so.
import { memoize } from '../../core/memoize';
import type { ChampionView, View } from '../view/view';
import { hpLeftAfter, seasonedFoe } from './odds';

const GRADES = ['too-weak', 'barely', 'ready'] as const;

interface Readiness {
  grade: (typeof GRADES)[number];
  /** The nearest thing to hand that would raise the grade. */
  wants: 'rest' | 'stars' | 'levels' | null;
}

/** An index of GRADES. To be ready is to win even after a wasted attack. */
function rank(view: View, hero: ChampionView): number {
  const [boss] = view.bosses;
  if (!boss) return 2;
  const foe = seasonedFoe(view, boss);
  const beats = (extra: number): boolean => {
    const hp = foe.vitals.hp + extra;
    const larger = { ...foe, vitals: { ...foe.vitals, hp, maxHp: hp } };
    return hpLeftAfter(view, hero, [larger]) > 0;
  };
  if (!beats(0)) return 0;
  return beats(hero.heroClass.weapon.damage) ? 2 : 1;
}

/** Judged by plain, sound play, which anyone can match and the best players beat. */
export const readiness = memoize((view: View): Readiness => {
  const { content, pedlar } = view;
  const champion = view.champion!;
  const { maxHp, maxMp, coins, pack } = champion;
  const now = rank(view, champion);
  const grade = GRADES[now]!;
  if (grade === 'ready') return { grade, wants: null };
  const rested = { ...champion, hp: maxHp, mp: maxMp, armour: content.duel.armour };
  if (rank(view, rested) > now) return { grade, wants: 'rest' };
  const stars = pedlar ? Math.min(pedlar.stars, Math.floor(coins / pedlar.price('star'))) : 0;
  const starred = { ...rested, pack: { ...pack, star: (pack.star ?? 0) + stars } };
  return { grade, wants: stars > 0 && rank(view, starred) > now ? 'stars' : 'levels' };
});
