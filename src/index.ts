// The library: what `require('worldgame')` and `import 'worldgame'` give. See docs/library.md.
import { BadInput } from './core/bad-input';
import { quoted } from './core/words';
import { COMMAND_GRAMMAR, formatCommand, parseCommand } from './game/command-text';
import * as games from './game/game';
import * as making from './game/new-game';
import { reportOf, type Report } from './game/report';
import { legalCommands as legalIn } from './game/view/legal';
import { viewOf } from './game/view/view';
import { checkedOptions, type GameOptions } from './library/options';
import type { Played, PlayOptions } from './library/play';
import { isErrand, type Order } from './play/errands/orders';
import type { Command, Refusal } from './rules/commands';
import type { Content } from './rules/tables';

export { BOT_NAMES, botNamed } from './bots';
export type { Bot } from './bots/bot';
export type { Game, Outcome, Status } from './game/game';
export { cloneGame } from './game/snapshot';
export { observe, type Observation } from './game/view/observation';
export type { View } from './game/view/view';
export type { Mod } from './library/mods';
export type { BotFunction, Turn } from './play/custom-bots/custom-bot';
export type { Errand } from './play/errands/orders';
export type { ReportedEvent } from './play/reported-event';
export type { Refused } from './play/run';
export type { GameEvent } from './rules/events';
export type { Content, Played, PlayOptions, Report };
export { BadInput, formatCommand, viewOf, type Command, type GameOptions, type Refusal };

/** Throws BadInput for options that make no game, and warns of any that it does not know. */
export function newGame(options: GameOptions): games.Game {
  return making.newGame(checkedOptions(options));
}

/** The tables that a game with these options is made from, before its difficulty and ordeals. */
export function contentFor(options: Pick<GameOptions, 'mode' | 'rules' | 'mods'> = {}): Content {
  return making.tablesFor(checkedOptions({ ...options, seed: 'unused' }));
}

/** The rules trust their commands, and plain JavaScript may hand in anything. */
function checked({ world }: games.Game, command: Command | string): Command {
  const type = typeof command === 'string' ? command.split(':', 1)[0]! : command?.type;
  if (isErrand({ type } as Order)) {
    throw new BadInput(`${quoted(type)} is an errand of many commands; give it to play, as text.`);
  }
  if (typeof command === 'string') return parseCommand(command, world.content);
  if (type === 'move' || Object.hasOwn(COMMAND_GRAMMAR, type)) {
    return parseCommand(formatCommand(command), world.content);
  }
  throw new BadInput('That is not a command; give text such as "wait", or one of legalCommands.');
}

/** Plays a command in place. A refusal changes nothing; a malformed command throws BadInput. */
export function step(game: games.Game, command: Command | string): games.Outcome {
  return games.step(game, checked(game, command));
}

/** Plays a script, errands included, and then any bot. A malformed one throws BadInput and plays nothing. */
export function play(game: games.Game, script: string, options?: PlayOptions): Played {
  return (require('./library/play') as typeof import('./library/play')).play(game, script, options);
}

/** What `worldgame run --json` prints. Unlike an observation, it shows what the hero has not seen. */
export function report(game: games.Game): Report {
  return reportOf(game);
}

/** Why a command would be refused, or null if it would be played. */
export function check(game: games.Game, command: Command | string): Refusal | null {
  return games.check(game, checked(game, command));
}

export function legalCommands(game: games.Game): Command[] {
  return legalIn(viewOf(game));
}
