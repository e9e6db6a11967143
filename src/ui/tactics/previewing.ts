// What the screen shows while the hero is aiming.
import { costOf, preview } from '../../game/tactics/view';
import { describeEvents } from '../../game/tactics/wording/events';
import {
  describeBonuses,
  describeCatches,
  describeSequel,
} from '../../game/tactics/wording/previews';
import { twinsOf } from '../../game/tactics/wording/twins';
import type { TacticsSession } from '../../play/tactics/session';
import type { Command } from '../../rules/tactics/model/commands';
import { inSiege } from '../../rules/tactics/model/year';
import { INK, TONE_INK } from '../drawing/palette';
import { wrapSpans, type Span } from '../drawing/text';
import type { Overrides } from './draw-game';
import { describeCost, siegeCost } from './panes/costs';

/** The map as it would be just after his own action, that action in words, and what the round would cost him. */
export function previewOf(
  session: TacticsSession,
  command: Command,
  about: Span[],
  width: number,
): Overrides {
  const { view } = session;
  const [after, cost] = [preview(view, command), costOf(view.known, command)];
  const heading = wrapSpans(about, width - 2);
  if (!after || !cost)
    return { notes: [...heading, [[session.whyNot(command) ?? '', INK.warning]]] };
  const told = describeEvents(after.events, after.state, twinsOf(view.known)).map(
    ({ text, tone }): Span => [`${text} `, TONE_INK[tone]],
  );
  const [bonuses, sequel] = [
    describeBonuses(view.known, after),
    describeSequel(view.known, command, after),
  ];
  const spans: Span[] = [
    ...told,
    [bonuses && `(${bonuses}) `, INK.soft],
    ...describeCatches(view.known, after).map((text): Span => [`${text} `, INK.warning]),
    [sequel && `Then ${sequel}.`, INK.good],
  ];
  const outcome =
    told.length > 0 || sequel ? wrapSpans([['PREVIEW ', INK.heading], ...spans], width - 2) : [];
  const burst = after.events.find((event) => event.type === 'blow');
  return {
    state: after.state,
    map: { flashes: command.type === 'throw' ? burst?.cells : undefined },
    cost: {
      hp: cost.hp,
      text: inSiege(view.known)
        ? siegeCost(view.known, command, 'After that')
        : describeCost(view.known, cost, after.free ? 'No turn. If you then stay' : 'This round'),
    },
    notes: [...outcome, ...heading],
  };
}
