// The library: what `require('worldgame')` and `import 'worldgame'` give. See docs/library.md.
import * as bots from './bots';
import type { Bot } from './bots/bot';
import type { Bot as TacticsBot } from './bots/tactics/common';
import { BadInput } from './core/bad-input';
import * as games from './game/game';
import type { Game, Outcome } from './game/game';
import * as words from './game/notation/command-text';
import * as making from './game/setup/new-game';
import * as snapshots from './game/snapshots/snapshot';
import type { Game as TacticsGame, Stepped as TacticsOutcome } from './game/tactics/game';
import type { Observation as TacticsObservation } from './game/tactics/observation';
import type { Report as TacticsReport } from './game/tactics/report';
import type { View as TacticsView } from './game/tactics/view';
import { legalCommands as legalIn } from './game/view/legal';
import { observe as observeWorld, type Observation } from './game/view/observation';
import { reportOf, type Report } from './game/view/report';
import { viewOf as viewOfWorld, type View } from './game/view/view';
import { checkedCommand, type Language } from './library/commands';
import {
  isTacticsGame,
  isTacticsView,
  tactics,
  type AnyGame,
  type AnyView,
  type MeansTactics,
} from './library/editions';
import { checkedOptions, type AnyGameOptions, type GameOptions } from './library/options';
import type { Played, PlayOptions, TacticsPlayed, TacticsPlayOptions } from './library/play';
import type { Previewed as TacticsPreview } from './library/tactics';
import { isErrand, type Order } from './play/errands/orders';
import { areTactics } from './play/sessions/any-session';
import type { Command, Refusal } from './rules/round/commands';
import type { Content } from './rules/tables/tables';
import type {
  Command as TacticsCommand,
  Refusal as TacticsRefusal,
} from './rules/tactics/model/commands';
import type { Content as TacticsContent } from './rules/tactics/model/tables';
import type { Extent } from './rules/tactics/resolve';

export { BOT_NAMES } from './bots';
export type { Status } from './game/game';
export type { Mod } from './library/mods';
export type { BotFunction, Turn } from './play/custom-bots/custom-bot';
export type { Errand } from './play/errands/orders';
export type { ReportedEvent } from './play/sessions/reported-event';
export type { Refused } from './play/scripts/run';
export type { GameEvent } from './rules/round/events';
export type {
  Bot,
  Command,
  Content,
  Game,
  GameOptions,
  Observation,
  Outcome,
  Played,
  PlayOptions,
  Refusal,
  Report,
  View,
};
export type {
  TacticsBot,
  TacticsCommand,
  TacticsContent,
  TacticsGame,
  TacticsObservation,
  TacticsOutcome,
  TacticsPlayed,
  TacticsPlayOptions,
  TacticsPreview,
  TacticsRefusal,
  TacticsReport,
  TacticsView,
};
export { BadInput };

type AnyCommand = Command | TacticsCommand;
type TableOptions = Pick<GameOptions, 'mode' | 'rules' | 'mods'>;

/** Throws BadInput for options that make no game, and warns of any that it does not know. */
export function newGame(options: Omit<GameOptions, 'content'> & MeansTactics): TacticsGame;
export function newGame(options: GameOptions): Game;
export function newGame(options: AnyGameOptions): AnyGame {
  const checked = checkedOptions(options);
  return areTactics(checked) ? tactics().newGame(checked) : making.newGame(checked);
}

/** The tables that a game with these options is made from, before its difficulty and ordeals. */
export function contentFor(options: TableOptions & MeansTactics): TacticsContent;
export function contentFor(options?: TableOptions): Content;
export function contentFor(options: TableOptions = {}): Content | TacticsContent {
  const checked = checkedOptions({ ...options, seed: 'unused' });
  return areTactics(checked)
    ? (checked.content ?? tactics().TACTICS_CONTENT)
    : making.tablesFor(checked);
}

const languageOf = ({ world }: Game): Language<Command> => ({
  isErrand: (type) => isErrand({ type } as Order),
  hasType: (type) => Object.hasOwn(words.COMMAND_GRAMMAR, type),
  parse: (text) => words.parseCommand(text, world.content),
  format: words.formatCommand,
});

/** Plays a command in place. A refusal changes nothing; a malformed command throws BadInput. */
export function step(game: TacticsGame, command: TacticsCommand | string): TacticsOutcome;
export function step(game: Game, command: Command | string): Outcome;
export function step(game: AnyGame, command: AnyCommand | string): Outcome | TacticsOutcome {
  return isTacticsGame(game)
    ? tactics().step(game, checkedCommand(tactics().languageOf(game.state), command))
    : games.step(game, checkedCommand(languageOf(game), command));
}

/** Plays a script, errands included, and then any bot. A malformed one throws BadInput and plays nothing. */
export function play(
  game: TacticsGame,
  script: string,
  options?: TacticsPlayOptions,
): TacticsPlayed;
export function play(game: Game, script: string, options?: PlayOptions): Played;
export function play(
  game: AnyGame,
  script: string,
  options?: PlayOptions | TacticsPlayOptions,
): Played | TacticsPlayed {
  return (require('./library/play') as typeof import('./library/play')).play(game, script, options);
}

/** What `worldgame run --json` prints. Unlike an observation, it shows what the hero has not seen. */
export function report(game: TacticsGame): TacticsReport;
export function report(game: Game): Report;
export function report(game: AnyGame): Report | TacticsReport {
  return isTacticsGame(game) ? tactics().reportOf(game) : reportOf(game);
}

export function observe(game: TacticsGame): TacticsObservation;
export function observe(game: Game): Observation;
export function observe(game: AnyGame): Observation | TacticsObservation {
  return isTacticsGame(game) ? tactics().observe(viewOf(game)) : observeWorld(game);
}

export function viewOf(game: TacticsGame): TacticsView;
export function viewOf(game: Game): View;
export function viewOf(game: AnyGame): AnyView {
  return isTacticsGame(game) ? tactics().viewOf(game) : viewOfWorld(game);
}

export function cloneGame(game: TacticsGame): TacticsGame;
export function cloneGame(game: Game): Game;
export function cloneGame(game: AnyGame): AnyGame {
  return isTacticsGame(game) ? tactics().cloneGame(game) : snapshots.cloneGame(game);
}

/** Why a command would be refused, or null if it would be played. */
export function check(game: TacticsGame, command: TacticsCommand | string): TacticsRefusal | null;
export function check(game: Game, command: Command | string): Refusal | null;
export function check(
  game: AnyGame,
  command: AnyCommand | string,
): Refusal | TacticsRefusal | null {
  return isTacticsGame(game)
    ? tactics().refusalIn(viewOf(game), checkedCommand(tactics().languageOf(game.state), command))
    : games.check(game, checkedCommand(languageOf(game), command));
}

export function legalCommands(game: TacticsGame | TacticsView): TacticsCommand[];
export function legalCommands(game: Game): Command[];
export function legalCommands(game: AnyGame | TacticsView): AnyCommand[] {
  if ('known' in game) return tactics().legalCommands(game);
  return isTacticsGame(game) ? tactics().legalCommands(viewOf(game)) : legalIn(viewOf(game));
}

/** What a command would do, as far as the hero knows. It changes nothing, and its view can be previewed in turn. */
export function preview(
  view: TacticsView,
  command: TacticsCommand | string,
  extent?: Extent,
): TacticsPreview {
  if (!view?.known)
    throw new BadInput('A preview needs a view of rules 3; call preview(viewOf(game), command).');
  return tactics().preview(view, checkedCommand(tactics().languageOf(view.known), command), extent);
}

/** A command does not say whose it is, but one with every field that rules 1 and 2 want is spelt alike in all. */
export function formatCommand(command: AnyCommand): string {
  const slots = command.type === 'move' ? [] : words.COMMAND_GRAMMAR[command.type];
  return slots?.every(({ field }) => field in command)
    ? words.formatCommand(command as Command)
    : tactics().formatCommand(command as TacticsCommand);
}

/** It plays under the rules of whichever view it is shown. */
export function botNamed(name: string): TacticsBot & Bot {
  const bot = bots.botNamed(name);
  const choose = (view: AnyView): AnyCommand =>
    isTacticsView(view) ? tactics().botNamed(name)(view) : bot(view);
  return choose as TacticsBot & Bot;
}
