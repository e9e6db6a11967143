import { bestMove, commandOf, movesIn } from '../../game/advisor/rollouts';
import type { DuelView } from '../../game/view/duel-view';
import type { View } from '../../game/view/view';
import type { Command } from '../../rules/commands';
import { inescapable } from '../../rules/monsters/nature';
import { firstLegal } from '../bot';

/** Plays the move that ends best. If every line ends badly, it runs while it still can. */
export function duelMove(view: View, { bout }: DuelView): Command {
  const last = inescapable(bout.enemy.species) || view.mode === 'duel';
  const best = bestMove(bout, movesIn(view), last);
  const flees = !last && best?.end.outcome !== 'won';
  return (
    firstLegal(view, flees && { type: 'flee' }, !!best && commandOf(best.move)) ?? { type: 'light' }
  );
}
