// A drawn map has no clock, so a bot that has run out of things to do would wait until its cap.
import { commandIn } from '../../game/notation/choices';
import { routeOnward } from '../../game/tactics/routes';
import { isChaser, isMonster } from '../../rules/tactics/model/actors';
import type { TacticsSession } from './session';

/** After this many waits, whoever is still there is out of its reach. */
const MOST_WAITS = 50;

/** Whether the bot, which began after `since` commands, waits for nothing. */
export function isIdle(
  { view: { mode, known }, commands }: TacticsSession,
  since: number,
): boolean {
  const isWait = (entry: string): boolean => commandIn(entry) === 'wait';
  if (mode !== 'saga' || known.year || commands.length === since || !isWait(commands.at(-1)!))
    return false;
  if (commands.length - since >= MOST_WAITS && commands.slice(-MOST_WAITS).every(isWait))
    return true;
  const stirring = known.hunt || known.arrivals.length > 0 || known.fires.size > 0;
  return (
    !stirring &&
    !known.actors.some((actor) => isMonster(actor) || isChaser(actor)) &&
    !routeOnward(known, [])
  );
}
