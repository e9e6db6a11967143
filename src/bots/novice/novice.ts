// A newcomer, who does what the screen tells him.
import { nextAdvice } from '../../game/advisor/advice';
import type { NextAdvice } from '../../game/advisor/next-step';
import { goalOfPlace, type Goal } from '../../game/advisor/paths';
import type { ChampionView, View } from '../../game/view/view';
import type { Monster } from '../../rules/combat/tables';
import type { Good } from '../../rules/hero/goods';
import { isBoss } from '../../rules/monsters/nature';
import type { Command } from '../../rules/round/commands';
import { HOME, LAIR } from '../../rules/world/place-names';
import { firstLegal, type Bot } from '../bot';
import { defend } from '../careful/defending';
import { farm } from '../careful/farming';
import { approach, dodge } from '../careful/wariness';
import { huntingGround, monstersInSight } from '../hunting';
import { duelMove } from './duelling';

const use = (item: Good): Command => ({ type: 'use', item });

function follow(view: View, champion: ChampionView, advice: NextAdvice): Command | null {
  const { homestead } = view;
  const go = (goal: Goal | null | undefined): Command | null =>
    goal ? approach(view, goal) : null;
  const goHome = (): Command | null =>
    homestead!.beside ? { type: 'wait' } : go(goalOfPlace(view, HOME));
  switch (advice.why) {
    case 'peril':
    case 'in-aura':
    case 'stalked':
      return { type: 'burn' };
    case 'in-fire':
    case 'stay-alive':
      return null;
    case 'ailing':
      return firstLegal(view, { type: 'heal' }, use('health'), use('mushroom'));
    case 'shout':
      return { type: 'shout' };
    case 'eat-to-shout':
      return use('chivalry');
    case 'harvest-to-shout':
    case 'pick-up-key':
      return go({ cell: advice.cell });
    case 'shove':
    case 'see-off-actuary':
    case 'get-in-earshot':
      return defend(view, champion, homestead!) ?? goHome();
    case 'hurry-home':
    case 'let-them-come':
    case 'rebuild':
    case 'wave-is-due':
    case 'await-wave':
    case 'await-crops':
    case 'heal':
    case 'low-mp':
    case 'bare':
    case 'lull':
      return goHome();
    case 'sow':
    case 'harvest':
      return (
        farm(view, champion, 2) ?? farm(view, champion, view.content.homestead.crops.packHolds)
      );
    case 'offer':
      return firstLegal(view, { type: 'choose', n: 1 }, { type: 'pass' });
    case 'game-over':
      return { type: 'wait' };
    case 'hunted':
      return go(monstersInSight(view).find(({ aim }) => aim === 'hunting'));
    case 'fill-up':
      return firstLegal(view, { type: 'repair' }, use('chivalry'), use('health'), use('mushroom'));
    case 'buy-stars':
      return firstLegal(view, { type: 'buy', item: 'star' }) ?? go({ cell: advice.cell, range: 1 });
    case 'face-boss':
    case 'lair-open':
      return go(goalOfPlace(view, LAIR));
    case 'find-keys':
    case 'search-here':
    case 'go-to-haunt':
    case 'train': {
      const wanted = (id: string): boolean =>
        advice.why === 'train' || champion.missingKeys.includes(id);
      return go(
        monstersInSight(view).find(
          ({ species }) => wanted(species.id) && !isBoss(species as Monster),
        ) ?? huntingGround(view, wanted),
      );
    }
  }
}

/** Follows the goal line, answers each move from a crib sheet, and takes the first of each offer. */
export const novice: Bot = (view) => {
  const { duel, champion } = view;
  if (duel) return duelMove(duel.bout);
  if (!champion) return dodge(view);
  const advice = nextAdvice(view);
  // The key for farming sees to every plot, and not only to the first.
  const tending =
    !view.homestead?.callers &&
    advice.why !== 'offer' &&
    view.map.placeAt(view.hero!.cell) === HOME &&
    view.map.crops().length > 0;
  return (
    firstLegal(view, tending && farm(view, champion, 2), follow(view, champion, advice)) ??
    dodge(view)
  );
};
