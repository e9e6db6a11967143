// Whether the hero can move a monster now, and with what.
import { capitalised, listed } from '../../../core/words';
import { shoutOf } from '../../../rules/tactics/hero/commands';
import { actionsOf } from '../../../rules/tactics/hero/relics';
import { isMonster } from '../../../rules/tactics/model/actors';
import type { Actor, State } from '../../../rules/tactics/model/state';
import type { Action } from '../../../rules/tactics/model/tables';
import { inSiege } from '../../../rules/tactics/model/year';
import { canBeMoved } from '../../../rules/tactics/physics/movement';

export interface Pushing {
  /** Whether a plain push would move it. */
  yields: boolean;
  /** For a line of the sidebar, the longest first. */
  briefs: string[];
  sentence: string;
}

/** Those of his actions that move even the massive. */
function mightyOnes(known: State): Action[] {
  const isMighty = ({ onHit = {}, damage }: Action): boolean =>
    Boolean(onHit.hurl ?? onHit.pull ?? onHit.swap) && !(damage > 0 && inSiege(known));
  return [...actionsOf(known.hero), shoutOf(known)].filter(isMighty);
}

export function describePushing(known: State, actor: Actor, name: string = 'it'): Pushing | null {
  if (!isMonster(actor)) return null;
  const told = (yields: boolean, briefs: string[], rest: string): Pushing => ({
    yields,
    briefs,
    sentence: capitalised(`${name} ${rest}.`),
  });
  if (!canBeMoved(known, actor, true))
    return actor.girth === 0
      ? told(false, ['no push till open', 'no push'], 'cannot be moved until it is open')
      : told(false, ['no push'], 'cannot be moved');
  if (canBeMoved(known, actor, known.hero.traits.rams === true))
    return told(true, ['pushable'], 'can be pushed');
  const mighty = mightyOnes(known);
  const names = listed([...new Set(mighty.map((action) => action.name))], 'or');
  const handiest = mighty.find(({ onHit }) => onHit?.hurl);
  return told(
    false,
    [handiest ? `${handiest.name} to move` : 'no push'],
    `is massive: only ${names} moves it`,
  );
}
