import { counted } from '../../core/words';
import { walkingDistances } from '../../game/advisor/paths';
import { homeCard } from '../../game/old-saga/wording/build';
import { describeLetter } from '../../game/old-saga/wording/letter';
import { HOME } from '../../rules/world/place-names';
import type { GameController } from '../controller/game-controller';
import { Popup } from '../screens/popup';
import type { MenuItem } from '../widgets/menu';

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
