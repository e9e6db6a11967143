import type { Cell, Point } from '../../core/grid';
import type { Command } from '../../rules/round/commands';
import { wildlife } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import type { App } from '../app';
import type { GameController } from '../controller/game-controller';
import { CursorScreen } from './cursor';
import { Popup } from './popup';

/** Asks which organism to put on a free cell. Each is picked by its own map letter. */
export function chooseSpecies(
  app: App,
  content: Content,
  { x, y }: Point,
  add: (command: Command<'add'>) => void,
): void {
  const items = wildlife(content).map(({ id, letter, name, power, initiative }) => ({
    key: letter,
    label: name,
    detail: `power ${power}${initiative > 0 ? `, initiative ${initiative}` : ''}`,
    pick: () => add({ type: 'add', species: id, x, y }),
  }));
  app.push(new Popup(app, `Add at ${x},${y}`, items));
}

export function offerToAdd(controller: GameController, cell: Cell): void {
  const { app, session } = controller;
  const { map, content } = session.view;
  const point = map.grid.point(cell);
  const refusal = session.whyNot({ type: 'add', species: wildlife(content)[0]!.id, ...point });
  if (refusal) session.note('bad', refusal);
  else chooseSpecies(app, content, point, (command) => controller.order(command));
}

export function chooseCellToAddOn(controller: GameController): void {
  const { app, session } = controller;
  if (!session.game.mode.commands.includes('add')) {
    return session.note('plain', 'Organisms can be added only in classic mode.');
  }
  const question = 'Add an organism on:';
  app.push(new CursorScreen(app, session.view, question, (cell) => offerToAdd(controller, cell)));
}
