import { fireFrom, reachesCottage } from '../../game/advisor/fire';
import { perilToConfirm } from '../../game/advisor/peril';
import { readiness } from '../../game/advisor/readiness';
import { describeFutility, describeWait, FIRE_AT_HOME } from '../../game/wording/costs';
import { describePeril } from '../../game/wording/look';
import { describeLairWarning } from '../../game/wording/readiness';
import { isErrand, type Order } from '../../play/errands/orders';
import { awaitsBoss } from '../../play/errands/steps';
import type { Session } from '../../play/sessions/session';
import { LAIR } from '../../rules/world/place-names';

/** What the screen would ask about before it carried out an order. */
export function warningFor({ view, names }: Session, order: Order): string | null {
  const { map, hero, champion, duel } = view;
  const cell = order.type === 'move' ? map.grid.toward(hero!.cell, order.direction) : hero!.cell;
  const steps = (order.type === 'move' || order.type === 'wait') && !view.refusal(order);
  const toLair =
    order.type === 'travel' && order.place === LAIR && champion?.missingKeys.length === 0 && !duel;
  if ((toLair || (steps && map.terrain(cell) === 'gate')) && readiness(view).grade !== 'ready') {
    return describeLairWarning(view, names);
  }
  if (order.type === 'rest' && !duel && awaitsBoss(view)) return describeWait(view);
  if (isErrand(order)) return null;
  const burns = order.type === 'burn' && !view.refusal(order);
  if (burns && reachesCottage(view, fireFrom(view, map.grid.square(cell, 1)))) return FIRE_AT_HOME;
  const peril = steps && perilToConfirm(view, order);
  return peril ? describePeril(peril, names) : describeFutility(view, order, names);
}
