import { formatCommand, parseCommand } from '../../game/tactics/command-text';
import { step, type Game } from '../../game/tactics/game';
import { newGame, type GameOptions } from '../../game/tactics/new-game';
import { refusalIn, viewOf, type View } from '../../game/tactics/view';
import { describeEnding } from '../../game/tactics/wording/endings';
import { describeEvents } from '../../game/tactics/wording/events';
import { describeRefusal } from '../../game/tactics/wording/refusals';
import type { Tone } from '../../game/wording/line';
import type { Command } from '../../rules/tactics/model/commands';
import type { GameEvent } from '../../rules/tactics/model/events';
import type { LogLine } from '../../storage/save-schema';

/** What a command came to. */
export type Turn =
  { refused: string } | { refused?: never; before: View; events: GameEvent[]; lines: LogLine[] };

/** A game of rules 3 being played: it takes commands, records them, and keeps the log. */
export class TacticsSession {
  readonly commands: string[] = [];
  readonly log: LogLine[] = [];
  private currentView: View | undefined;

  constructor(readonly game: Game) {}

  static begin(options: GameOptions): TacticsSession {
    return new TacticsSession(newGame(options));
  }

  get view(): View {
    return (this.currentView ??= viewOf(this.game));
  }

  /** Why a command would be refused, as a sentence; null if it would be played. */
  whyNot(command: Command): string | null {
    const refusal = refusalIn(this.view, command);
    return refusal && describeRefusal(refusal);
  }

  send(command: Command): Turn {
    const before = this.view;
    const { refusal, events } = step(this.game, command);
    if (refusal) return { refused: describeRefusal(refusal) };
    this.currentView = undefined;
    this.commands.push(formatCommand(command));
    const { known, status } = this.view;
    const told = this.log.length;
    for (const { tone, text } of describeEvents(events, known)) this.note(tone, text);
    const ending = describeEnding(this.view);
    if (status === 'won') this.note('triumph', `Victory: you ${ending}!`);
    if (status === 'lost') this.note('alarm', `Defeat: ${ending}.`);
    return { before, events, lines: this.log.slice(told) };
  }

  /** Plays an entry of a recording. */
  sendRecorded(text: string): Turn {
    return this.send(parseCommand(text, this.game.state.content));
  }

  /** Adds a line to the log. */
  note(tone: Tone, text: string): void {
    this.log.push({ round: this.game.state.round, tone, text });
  }
}
