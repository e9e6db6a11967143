// What the round would cost the hero. What it would do to the monsters is for him to see.
import { costOf, type Cost } from '../../../game/tactics/view';
import { describeCause } from '../../../game/tactics/wording/endings';
import type { Command } from '../../../rules/tactics/model/commands';
import type { State } from '../../../rules/tactics/model/state';
import { inSiege } from '../../../rules/tactics/model/year';
import { describeStakes } from '../../../game/tactics/wording/year';
import { INK } from '../../drawing/palette';
import type { Span, Text } from '../../drawing/text';

function figureOf({ hp, fatal, seen, later, trapped, events }: Cost): Span {
  const held = events.some((event) => event.type === 'status' && event.status === 'held');
  const warnings = [
    held && 'held fast',
    seen && 'seen',
    later && `${trapped ? 'with no step out of' : 'then'} -${later}`,
  ].filter(Boolean);
  if (fatal) return ['DEATH', INK.danger];
  const words = [hp > 0 ? `-${hp}` : 'no harm', ...warnings].join(', ');
  return [words, hp > 0 ? INK.danger : warnings.length > 0 ? INK.warning : INK.good];
}

export function siegeCost(known: State, command: Command, lead: string): Text {
  const stakes = describeStakes(known, command);
  return [[`${lead} you lose: `, INK.soft], stakes ? [stakes, INK.danger] : ['nothing', INK.good]];
}

/** What standing still would cost. Which step is better is for him to see. */
export function standingCost(known: State): Text | null {
  const wait: Command = { type: 'wait' };
  if (inSiege(known)) return siegeCost(known, wait, 'As it stands');
  const stay = costOf(known, wait);
  if (!stay) return null;
  const calm = known.actors.every(({ intent }) => !intent) && known.fires.size === 0;
  return calm && !stay.seen && !stay.hp ? null : describeCost(known, stay, 'If you stay');
}

/** Whether a step would cost him more than standing still, or lead him into a trap. */
export function isBlunder(known: State, step: Command): boolean {
  const [stay, cost] = [costOf(known, { type: 'wait' }), costOf(known, step)];
  return !!stay && !!cost && (cost.hp > stay.hp || (cost.trapped && !stay.trapped));
}

/** "goblin's jab 8, borsch 16". */
export function woundsOf({ content }: State, { events }: Cost): string {
  const wounds = events.flatMap((event) =>
    event.type === 'harmed'
      ? `${describeCause(content, event.cause).replace(/^(the|a) /, '')} ${event.amount}`
      : [],
  );
  return wounds.join(', ');
}

export function describeCost(known: State, cost: Cost, lead: string): Text {
  const hurt = cost.hp > 0 ? ` (${woundsOf(known, cost)})` : '';
  return [[`${lead}: `, INK.soft], figureOf(cost), [hurt, INK.text]];
}
