import { perilToConfirm } from '../../game/advisor/peril';
import { readiness } from '../../game/advisor/readiness';
import { describePeril } from '../../game/wording/look';
import { describeLairWarning } from '../../game/wording/readiness';
import type { Order } from '../../play/errands/orders';
import type { Session } from '../../play/session';
import { LAIR } from '../../rules/world';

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
  const peril = steps && perilToConfirm(view, order);
  return peril ? describePeril(peril, names) : null;
}
