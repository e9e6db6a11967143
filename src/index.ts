// The library: what `require('worldgame')` and `import 'worldgame'` give. See docs/library.md.
import { BadInput } from './core/bad-input';
import { COMMAND_GRAMMAR, formatCommand, parseCommand } from './game/command-text';
import * as games from './game/game';
import * as making from './game/new-game';
import { legalCommands as legalIn } from './game/view/legal';
import { viewOf } from './game/view/view';
import { checkedOptions, type GameOptions } from './library/options';
import type { Command, Refusal } from './rules/commands';

export { BOT_NAMES, botNamed } from './bots';
export type { Bot } from './bots/bot';
export type { Game, Outcome, Status } from './game/game';
export { cloneGame } from './game/snapshot';
export { observe, type Observation } from './game/view/observation';
export type { View } from './game/view/view';
export type { GameEvent } from './rules/events';
export { BadInput, formatCommand, viewOf, type Command, type GameOptions, type Refusal };

/** Throws BadInput for options that make no game, and warns of any that it does not know. */
export function newGame(options: GameOptions): games.Game {
  return making.newGame(checkedOptions(options));
}

/** The rules trust their commands, and plain JavaScript may hand in anything. */
function checked({ world }: games.Game, command: Command | string): Command {
  if (typeof command === 'string') return parseCommand(command, world.content);
  const type = command?.type;
  if (type === 'move' || Object.hasOwn(COMMAND_GRAMMAR, type)) {
    return parseCommand(formatCommand(command), world.content);
  }
  throw new BadInput('That is not a command; give text such as "wait", or one of legalCommands.');
}

/** Plays a command in place. A refusal changes nothing; a malformed command throws BadInput. */
export function step(game: games.Game, command: Command | string): games.Outcome {
  return games.step(game, checked(game, command));
}

/** Why a command would be refused, or null if it would be played. */
export function check(game: games.Game, command: Command | string): Refusal | null {
  return games.check(game, checked(game, command));
}

export function legalCommands(game: games.Game): Command[] {
  return legalIn(viewOf(game));
}
