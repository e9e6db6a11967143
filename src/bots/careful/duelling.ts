import { ALL_IN, THRIFTY } from '../../game/advisor/appraisal';
import { lookAhead } from '../../game/advisor/lookahead';
import { bestMove, commandOf, movesIn } from '../../game/advisor/rollouts';
import type { DuelView } from '../../game/view/duel-view';
import { allowed } from '../../game/view/legal';
import type { View } from '../../game/view/view';
import type { Bout } from '../../rules/combat/bout';
import { DUEL_ACTIONS } from '../../rules/combat/kinds';
import { inescapable } from '../../rules/monsters/nature';
import type { Command, DuelCommand } from '../../rules/round/commands';
import { firstLegal } from '../bot';

type Plan = { command: DuelCommand; end: Bout } | undefined;

function searched(view: View, bout: Bout, last: boolean): Plan {
  const barred = DUEL_ACTIONS.filter(
    (type) => !allowed(view, { type, direction: 'up', item: 'shell' } as Command),
  );
  return lookAhead(bout, {
    prices: last ? ALL_IN : THRIFTY,
    allows: ({ type }) => !barred.includes(type),
  });
}

/** Without moves or ground a duel is a race, and a few habits cover it. */
function rolledOut(view: View, bout: Bout, last: boolean): Plan {
  const best = bestMove(bout, movesIn(view), last);
  return best && { command: commandOf(best.move), end: best.end };
}

/** Plays the move that ends best. If every line ends badly, it runs while it still can. */
export function duelMove(view: View, { bout }: DuelView): Command {
  const last = inescapable(bout.enemy.species) || view.practice;
  const { command, end } = (bout.counters.tactics ? searched : rolledOut)(view, bout, last) ?? {};
  // A search may end before the duel does, and that is no reason to run.
  const losing = bout.counters.tactics ? end?.outcome === 'lost' : end?.outcome !== 'won';
  return (
    firstLegal(view, !last && losing && { type: 'flee' }, command ?? null) ?? { type: 'light' }
  );
}
