// What the round would cost the hero. What it would do to the monsters is for him to see.
import { DIRECTIONS } from '../../../core/grid';
import { listed } from '../../../core/words';
import { costOf, type Cost } from '../../../game/tactics/view';
import { ARROWS } from '../../../game/tactics/wording/actors';
import { describeCause } from '../../../game/tactics/wording/endings';
import { heroOf } from '../../../rules/tactics/model/actors';
import type { Command } from '../../../rules/tactics/model/commands';
import type { State } from '../../../rules/tactics/model/state';
import { inSiege } from '../../../rules/tactics/model/year';
import { describeStakes } from '../../../game/tactics/wording/year';
import { INK } from '../../drawing/palette';
import { widthOf, type Span, type Text } from '../../drawing/text';

/** A longer line of costs would not fit 80 columns with its label. */
const LABELLED_UP_TO = 72;

function figureOf({ hp, fatal, seen, later, trapped, events }: Cost): Span {
  const held = events.some((event) => event.type === 'status' && event.status === 'held');
  const warnings = [
    held && 'held',
    seen && 'seen',
    later && `${trapped ? 'TRAP' : 'then'} -${later}`,
  ].filter(Boolean);
  if (fatal) return ['DEATH', INK.danger];
  if (hp > 0) return [[`-${hp}`, ...warnings.slice(0, 1)].join(' '), INK.danger];
  return warnings.length > 0 ? [warnings.join(' '), INK.warning] : ['0', INK.good];
}

export function siegeCost(known: State, command: Command, lead: string): Text {
  const stakes = describeStakes(known, command);
  return [[`${lead} you lose: `, INK.soft], stakes ? [stakes, INK.danger] : ['nothing', INK.good]];
}

/** What a step does, if it is more than a step. */
function verbOf({ hero }: State, { events, kills }: Cost): string {
  const blow = events.find((event) => event.type === 'blow');
  if (!blow) return '';
  return blow.move !== hero.class.light.id ? ' push' : kills ? ' kill' : ' hit';
}

/** A step is made with one key, so its cost is shown before it. Nothing, if all are safe. */
export function stepCosts(known: State): Text | null {
  if (inSiege(known)) return siegeCost(known, { type: 'wait' }, 'As it stands');
  const stay = costOf(known, { type: 'wait' });
  const steps = DIRECTIONS.map((direction) => costOf(known, { type: 'move', direction }));
  const calm = known.actors.every(({ intent }) => !intent) && known.fires.size === 0;
  if (!stay || (calm && [stay, ...steps].every((cost) => !cost?.seen && !cost?.hp))) return null;
  const labelled = steps.flatMap((cost, way): Span[] => {
    if (!cost) return [];
    return [[`  ${ARROWS[way]}${verbOf(known, cost)} `, INK.text], figureOf(cost)];
  });
  const line: Span[] = [['stay ', INK.text], figureOf(stay), ...labelled];
  return widthOf(line) > LABELLED_UP_TO ? line : [['Cost: ', INK.soft], ...line];
}

export function describeCost(known: State, cost: Cost, free: boolean): Text {
  const then = free ? 'No turn. If you then stay' : 'This round';
  const wounds = cost.events.flatMap((event) =>
    event.type === 'harmed'
      ? `${describeCause(known.content, event.cause).replace(/^(the|a) /, '')} ${event.amount}`
      : [],
  );
  const hurt = cost.hp > 0 ? ` of ${heroOf(known).hp} HP: ${listed(wounds)}` : '';
  return [[`${then}: `, INK.soft], figureOf(cost), [hurt, INK.text]];
}
