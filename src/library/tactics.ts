// The library's functions, for a game of rules 3.
import { oneOf } from '../core/words';
import { FIXED_GRAMMAR, formatCommand, parseCommand } from '../game/tactics/command-text';
import type { Game } from '../game/tactics/game';
import { legalWords } from '../game/tactics/observation';
import { viewOf, type View } from '../game/tactics/view';
import type { Command, Refusal } from '../rules/tactics/model/commands';
import type { GameEvent } from '../rules/tactics/model/events';
import { copyOf, type State } from '../rules/tactics/model/state';
import { resolve, type Extent } from '../rules/tactics/resolve';
import { isErrand, type Errand } from '../play/tactics/errands';
import type { Language } from './commands';

export { botNamed } from '../bots/tactics';
export { TACTICS_CONTENT } from '../content/tactics/tactics';
export { step } from '../game/tactics/game';
export { newGame } from '../game/tactics/new-game';
export { observe } from '../game/tactics/observation';
export { reportOf } from '../game/tactics/report';
export { refusalIn } from '../game/tactics/view';
export { TacticsSession } from '../play/tactics/session';
export { formatCommand, viewOf };

/** The ground and the tables are shared, since a step replaces what it changes. */
export const cloneGame = (game: Game): Game => ({ ...game, state: copyOf(game.state) });

/** Those of the observation's `legal`. */
export const legalCommands = (view: View): Command[] =>
  legalWords(view).map((word) => parseCommand(word, view.known.content));

export type Previewed =
  | { refusal: Refusal; view?: never; events?: never; free?: never }
  | { refusal?: never; view: View; events: GameEvent[]; free: boolean };

const EXTENTS: readonly Extent[] = ['action', 'blows', 'round'];

export function preview(view: View, command: Command, extent: Extent = 'round'): Previewed {
  const checked = oneOf('extent', String(extent), EXTENTS);
  if (view.status !== 'playing') return { refusal: { why: 'game-over' } };
  const { refusal, state: known, events, free } = resolve(view.known, command, checked);
  if (refusal) return { refusal };
  // An empty board is no win, since he may not have seen everybody.
  const status = known.fall ? 'lost' : known.slew ? 'won' : 'playing';
  return { view: { ...view, known, status }, events, free };
}

export const languageOf = ({ content }: State): Language<Command> => ({
  isErrand: (type) => isErrand({ type } as Errand),
  hasType: (type) => type === 'act' || Object.hasOwn(FIXED_GRAMMAR, type),
  parse: (text) => parseCommand(text, content),
  format: formatCommand,
});
