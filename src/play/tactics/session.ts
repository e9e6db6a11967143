import { choicesIn, commandIn, entryOf, type Choices } from '../../game/notation/choices';
import type { Chooser } from '../../game/game';
import { formatCommand, parseCommand } from '../../game/tactics/command-text';
import { statusOf, step, type Game } from '../../game/tactics/game';
import { newGame, type GameOptions } from '../../game/tactics/new-game';
import { restore, snapshotOf } from '../../game/tactics/snapshot';
import type { Snapshot } from '../../game/tactics/snapshot-schema';
import { refusalIn, viewOf, type View } from '../../game/tactics/view';
import { describeEnding } from '../../game/tactics/wording/endings';
import { describeEvents } from '../../game/tactics/wording/events';
import { placeName } from '../../game/tactics/wording/names';
import { describeRefusal } from '../../game/tactics/wording/refusals';
import { storyAfter, toldStory, type Beat } from '../../game/tactics/wording/story';
import { describeRespite } from '../../game/tactics/wording/year';
import type { Tone } from '../../game/wording/line';
import { heroOf, lifeformsIn } from '../../rules/tactics/model/actors';
import type { Command } from '../../rules/tactics/model/commands';
import type { GameEvent } from '../../rules/tactics/model/events';
import type { State } from '../../rules/tactics/model/state';
import type { Content } from '../../rules/tactics/model/tables';
import { regionAt } from '../../rules/tactics/model/year';
import { SAVE_FORMAT } from '../../storage/save-file';
import type { Help, LogLine, StartingFlags } from '../../storage/save-schema';
import type { TacticsSave } from '../../storage/tactics-save-schema';
import { idOf, SAVED_LOG_LINES } from '../saving/save-id';
import { startingFlags, type StartOptions } from '../scripts/starting-flags';
import { happeningOf, type Happening } from './happenings';

export type TacticsOptions = GameOptions & Pick<StartOptions, 'files'>;

type Listener = (happenings: readonly Happening[]) => void;

/** What a command came to. */
export type Turn =
  { refused: string } | { refused?: never; before: View; events: GameEvent[]; lines: LogLine[] };

/** A game of rules 3 being played: it takes commands, records them, and keeps the log. */
export class TacticsSession {
  readonly start: Snapshot;
  readonly commands: string[];
  readonly log: LogLine[];
  /** Who else has had a hand in the game. It marks the score. */
  readonly help: Set<Help>;
  /** Whether it was resumed from a save that somebody had named. */
  readonly fromNamedSave: boolean;
  /** A death is final. */
  readonly oneUpLeft = false;
  /** Tells one game from another of the same seed. A new one has none until a person plays it. */
  id: string | undefined;
  /** When it ended, for as long as that ending is still to be recorded. */
  unrecorded: string | undefined;

  private beats: readonly Beat[];
  private readonly listeners: Listener[] = [];
  private readonly memories: TacticsSave['memories'];
  private chooser: Chooser<State> | undefined;
  private currentView: View | undefined;

  constructor(
    readonly game: Game,
    past?: TacticsSave,
    readonly startedWith: StartingFlags | undefined = past?.startedWith,
  ) {
    this.start = past?.start ?? snapshotOf(game);
    this.commands = [...(past?.commands ?? [])];
    this.log = [...(past?.log ?? [])];
    this.beats = past?.story ?? [];
    this.memories = past?.memories;
    this.help = new Set(past?.help);
    this.fromNamedSave = past?.named ?? false;
    // Before its first move, a save is no more than a seed.
    this.id = past?.commands.length ? idOf(past) : undefined;
    this.unrecorded = past?.summary.unrecorded;
  }

  static begin({ files, ...options }: TacticsOptions): TacticsSession {
    const flags = startingFlags({ ...options, files: files ?? { map: options.map?.name } });
    return new TacticsSession(newGame(options), undefined, flags);
  }

  /** Reads the saved state; the recording is carried along and never replayed. */
  static resume(save: TacticsSave): TacticsSession {
    return new TacticsSession(restore(save.state, save.content), save);
  }

  /** The same world, from its first round. */
  again(): TacticsSession {
    const game = restore(this.start, this.content);
    return new TacticsSession(game, undefined, this.startedWith);
  }

  /** Whether it has lifeforms whose minds are not yet loaded. Until they are, they do nothing. */
  get asleep(): boolean {
    return !this.chooser && lifeformsIn(this.content).length > 0;
  }

  /** The sandbox is slow to load, so only a game with lifeforms does. */
  async woken(): Promise<this> {
    if (!this.asleep) return this;
    const { mindsOf } =
      require('../life/tactics-release') as typeof import('../life/tactics-release');
    this.chooser = await mindsOf(this.content, this.game.seed, this.memories ?? {});
    return this;
  }

  get content(): Content {
    return this.game.state.content;
  }

  get round(): number {
    return this.game.state.round;
  }

  get view(): View {
    return (this.currentView ??= viewOf(this.game));
  }

  /** The rounds that are worth telling, oldest first. */
  get story(): Beat[] {
    return toldStory(this.beats, this.game.state);
  }

  /** Why a command would be refused, as a sentence; null if it would be played. */
  whyNot(command: Command): string | null {
    const refusal = refusalIn(this.view, command);
    return refusal && describeRefusal(refusal);
  }

  send(command: Command, recorded?: Choices): Turn {
    const before = this.view;
    let choices: Choices = [];
    const choose = (state: State): Choices =>
      (choices = recorded ?? this.chooser?.choose(state) ?? []);
    const { refusal, events } = step(this.game, command, choose);
    if (refusal) return this.refuse(command, describeRefusal(refusal));
    this.currentView = undefined;
    this.commands.push(entryOf(formatCommand(command), choices));
    const { known, status } = this.view;
    this.beats = storyAfter(this.beats, before.known, known, events);
    const told = this.log.length;
    for (const { tone, text } of describeEvents(events, known)) this.note(tone, text);
    const respite = describeRespite(before.known, known, events);
    if (respite) this.note('good', respite);
    const ending = describeEnding(this.view);
    if (status === 'won') this.note('triumph', `Victory: you ${ending}!`);
    if (status === 'lost') this.note('alarm', `Defeat: ${ending}.`);
    const lines = this.log.slice(told);
    if (this.listeners.length > 0) this.tell(this.happeningsOf(events, lines));
    for (const text of this.chooser?.takeRemarks() ?? []) this.remark(text);
    return { before, events, lines };
  }

  /** What a lifeform printed, or its fault. */
  private remark(text: string): void {
    this.note('speech', text);
    this.tell([{ round: this.round, type: 'note', tone: 'speech', text }]);
  }

  private refuse(command: Command, reason: string): Turn {
    const { round } = this;
    this.tell([{ round, type: 'refused', command: formatCommand(command), reason, text: reason }]);
    return { refused: reason };
  }

  private happeningsOf(events: readonly GameEvent[], lines: readonly LogLine[]): Happening[] {
    const { round, view } = this;
    const { status, known } = view;
    return [
      ...events.map((event) => happeningOf(event, round, known.grid)),
      ...lines.map(({ text }, index): Happening =>
        status !== 'playing' && index === lines.length - 1
          ? { round, type: 'ended', status, cause: describeEnding(view)!, text }
          : { round, type: 'told', text },
      ),
    ];
  }

  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  tell(happenings: readonly Happening[]): void {
    for (const listener of this.listeners) listener(happenings);
  }

  /** Plays an entry of a recording. */
  sendRecorded(text: string): Turn {
    return this.send(parseCommand(commandIn(text), this.content), choicesIn(text));
  }

  /** Adds a line to the log. */
  note(tone: Tone, text: string): void {
    this.log.push({ round: this.round, tone, text });
  }

  toSave(): TacticsSave {
    const { content } = this;
    const state = snapshotOf(this.game);
    const { mode, seed, round, hero } = state;
    const status = statusOf(this.game);
    const oneUpLeft = status === 'lost' ? this.oneUpLeft : undefined;
    const region =
      mode === 'saga' ? regionAt(this.game.state, heroOf(this.game.state).cell) : undefined;
    const where = region && { season: state.year!.season, place: placeName(content, region.id) };
    return {
      format: SAVE_FORMAT,
      rules: content.edition,
      summary: {
        mode,
        seed,
        hero: hero.class,
        level: hero.level,
        round,
        status,
        ...where,
        oneUpLeft,
      },
      content,
      start: this.start,
      commands: [...this.commands],
      state,
      memories: this.chooser?.memories ?? this.memories,
      log: this.log.slice(-SAVED_LOG_LINES),
      story: [...this.beats],
      startedWith: this.startedWith,
      help: this.help.size > 0 ? [...this.help] : undefined,
      id: this.id,
    };
  }
}
