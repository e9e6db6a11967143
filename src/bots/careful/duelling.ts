import { bestMove, isWon, sparOf, treesOver } from '../../game/sparring/foresight';
import { canPlay, commandFor, MOVES } from '../../game/sparring/spar';
import type { DuelView } from '../../game/view/duel-view';
import type { View } from '../../game/view/view';
import type { Command } from '../../rules/commands';
import { firstLegal } from '../bot';

/** Plays the move that ends best. If every line ends badly, it runs while it still can. */
export function duelMove(view: View, { bout, risen, enemyCell }: DuelView): Command {
  const { guardsLair } = bout.enemy.species;
  const spar = sparOf(view, bout, risen, guardsLair ? [] : treesOver(view, enemyCell));
  const moves = MOVES.filter((move) => canPlay(spar, move) && !view.refusal(commandFor(move)));
  const last = guardsLair || view.mode === 'duel';
  const best = bestMove(spar, moves, last);
  return (
    firstLegal(
      view,
      !last && !(best && isWon(best.end)) && { type: 'flee' },
      !!best && commandFor(best.move),
    ) ?? { type: 'light' }
  );
}
