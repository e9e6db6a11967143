// Whether the hero is ready for the Dragon, and if not, what would make him so.
import { remembered } from '../../core/remembered';
import { ofKind } from '../../rules/registry';
import type { ChampionView, View } from '../view/view';
import { freshFoe, outlook } from './outlook';

/** A win that leaves less than this share of his HP allows no slip. */
const COMFORTABLE = 10;

export type Readiness = 'ready' | 'barely' | 'needs-rest' | 'too-weak';

/** Judged by plain, sound play, which anyone can match and the best players beat. */
export const readiness = remembered((view: View): Readiness => {
  const { content } = view;
  const champion = view.champion!;
  const dragon = ofKind(content, 'monster').find(({ guardsLair }) => guardsLair)!;
  const left = (hero: ChampionView): number => outlook(view, hero, [freshFoe(dragon)]);
  const now = left(champion);
  if (now >= COMFORTABLE) return 'ready';
  const rested = {
    ...champion,
    hp: champion.maxHp,
    mp: champion.maxMp,
    armour: content.duel.armour,
  };
  const atBest = left(rested);
  if (atBest >= (now > 0 ? COMFORTABLE : 1)) return 'needs-rest';
  return now > 0 ? 'barely' : 'too-weak';
});
