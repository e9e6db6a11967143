import { counted } from '../../../core/words';
import { walkingDistances } from '../../../game/advisor/paths';
import { homeCard } from '../../../game/wording/build';
import { costOfBuilding, describeWait } from '../../../game/wording/costs';
import { describeLetter } from '../../../game/wording/letter';
import { awaitsBoss } from '../../../play/errands/steps';
import { HOME } from '../../../rules/world';
import type { GameController } from '../../game-controller';
import { numbered, type MenuItem } from '../../widgets/menu';
import { confirm, Popup, tellUser, type PopupItem } from '../popup';

/** The buildings that can go up beside the cottage. */
export function openBuildings(controller: GameController): void {
  const { app, session } = controller;
  const { content, champion } = session.view;
  const items = content.buildings!.map((building): PopupItem => {
    const command = { type: 'build', building: building.id } as const;
    const { about, exact } = homeCard(content, building);
    const refusal = session.whyNot(command);
    const built = champion!.buildings?.includes(building.id);
    const ask = (): void =>
      confirm(
        app,
        `${building.name}, for ${counted(building.cost, 'coin')}?`,
        `${about}${exact && `\n${exact}`}\n${costOfBuilding(session.view, building.cost)}`,
        'Build it',
        () => controller.order(command),
      );
    return {
      label: building.name,
      detail: built ? 'built' : counted(building.cost, 'coin').padStart(8),
      about: `${about} ${exact}`.trim(),
      unavailable: refusal !== null,
      pick: () =>
        refusal
          ? tellUser(app, building.name, `${about}${exact && `\n${exact}`}\n${refusal}`)
          : ask(),
    };
  });
  app.push(new Popup(app, `Build · you have ${counted(champion!.coins, 'coin')}`, numbered(items)));
}

/** A wave's letter, and the three answers to it. */
export function openLetter(controller: GameController): void {
  const { app, session } = controller;
  const { view, names } = session;
  const { content, homestead, saga } = view;
  if (!homestead || !saga?.policies.length)
    return session.note('plain', 'No letter from the insurers is waiting.');
  const steps = walkingDistances(view)(homestead.cottage);
  const cards = saga.policies.map((policy) => homeCard(content, policy));
  const words = [
    describeLetter(view, names),
    ...cards.map(({ name, about, exact }) => `${name}. ${about} ${exact}`),
  ];
  const items: MenuItem[] = [
    { key: 'n', label: 'Trust the trees, or decide later', pick() {} },
    {
      key: 'h',
      label: 'Go home and meet them',
      detail: counted(steps, 'step'),
      pick: () => controller.order({ type: 'travel', place: HOME }),
    },
    ...cards.map(({ name }, index) => ({
      key: 'ABC'[index],
      label: `Sign for ${name}`,
      detail: 'sends them away',
      pick: () => controller.order({ type: 'sign', n: index + 1 }),
    })),
  ];
  app.guard.raise();
  app.push(new Popup(app, 'A letter from the insurers', items, words.join('\n')));
}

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
