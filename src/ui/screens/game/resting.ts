import { describeWait } from '../../../game/wording/costs';
import { awaitsBoss } from '../../../play/errands/steps';
import type { GameController } from '../../controller/game-controller';
import { confirm } from '../popup';

/** Waiting for the boss costs strength and score, so he is asked first. */
export function restOrWait(controller: GameController): void {
  const { view } = controller.session;
  const rest = (): void => void controller.order({ type: 'rest' });
  if (!awaitsBoss(view)) return rest();
  const { dragon } = view.saga!;
  confirm(
    controller.app,
    `Wait for the ${dragon?.name ?? 'Dragon'}?`,
    describeWait(view),
    'Wait',
    rest,
  );
}
