// The library's functions, for a game of rules 3.
import { FIXED_GRAMMAR, formatCommand, parseCommand } from '../game/tactics/command-text';
import type { Game } from '../game/tactics/game';
import { legalWords } from '../game/tactics/observation';
import { restore, snapshotOf } from '../game/tactics/snapshot';
import { viewOf } from '../game/tactics/view';
import type { Command } from '../rules/tactics/model/commands';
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

export const cloneGame = (game: Game): Game => restore(snapshotOf(game), game.state.content);

/** Those of the observation's `legal`. */
export const legalCommands = (game: Game): Command[] =>
  legalWords(viewOf(game)).map((word) => parseCommand(word, game.state.content));

export const languageOf = ({ state: { content } }: Game): Language<Command> => ({
  isErrand: (type) => isErrand({ type } as Errand),
  hasType: (type) => type === 'act' || Object.hasOwn(FIXED_GRAMMAR, type),
  parse: (text) => parseCommand(text, content),
  format: formatCommand,
});
