import type { Cell } from '../../core/grid';
import type { Command } from '../../rules/commands';
import { wildlife } from '../../rules/registry';
import type { Sitting } from '../sitting';
import { CursorScreen } from './cursor';
import { Popup } from './popup';

/** Asks which organism to put on a cell. Each is picked by its own map letter. */
export function offerToAdd(sitting: Sitting, cell: Cell): void {
  const { app, session } = sitting;
  const { map, content } = session.view;
  const { x, y } = map.grid.point(cell);
  const command = (species: string): Command => ({ type: 'add', species, x, y });
  const choices = wildlife(content);
  const refusal = session.whyNot(command(choices[0]!.id));
  if (refusal) return session.note('bad', refusal);
  const items = choices.map(({ id, letter, name, power, initiative }) => ({
    key: letter,
    label: name,
    detail: `power ${power}${initiative > 0 ? `, initiative ${initiative}` : ''}`,
    pick: () => sitting.order(command(id)),
  }));
  app.push(new Popup(app, `Add at ${x},${y}`, items));
}

export function chooseCellToAddOn(sitting: Sitting): void {
  const { app, session } = sitting;
  if (!session.game.mode.commands.includes('add')) {
    return session.note('plain', 'Organisms can be added only in classic mode.');
  }
  const question = 'Point at a free cell to add an organism.';
  app.push(new CursorScreen(sitting, question, (cell) => offerToAdd(sitting, cell)));
}
