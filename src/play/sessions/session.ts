import { step, type Game } from '../../game/game';
import { choicesIn, commandIn, entryOf, type Choices } from '../../game/notation/choices';
import { formatCommand, parseCommand } from '../../game/notation/command-text';
import { newGame } from '../../game/setup/new-game';
import { restore, snapshotOf } from '../../game/snapshots/snapshot';
import type { Snapshot } from '../../game/snapshots/snapshot-schema';
import { viewOf, type View } from '../../game/view/view';
import { describeEnding } from '../../game/wording/endings';
import type { Tone } from '../../game/wording/line';
import { Names } from '../../game/wording/names';
import { describeRefusal } from '../../game/wording/refusals';
import type { Command } from '../../rules/round/commands';
import { editionOf } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { deducedFlags } from '../../storage/migrations/format-1';
import { readSave, SAVE_FORMAT } from '../../storage/save-file';
import { isExample } from '../../storage/save-names';
import type { Help, Save, StartingFlags } from '../../storage/save-schema';
import { woken } from '../life/waking';
import { idOf, SAVED_LOG_LINES } from '../saving/save-id';
import { startingFlags, type StartOptions } from '../scripts/starting-flags';
import { Census } from './census';
import type { Happening } from './happenings';
import { Log } from './log';

type Listener = (happenings: readonly Happening[]) => void;

function parseEntry(text: string, content: Content): [Command, Choices] {
  return [parseCommand(commandIn(text), content), choicesIn(text)];
}

/** A game being played: it takes commands, records them, and keeps the log. */
export class Session {
  readonly names: Names;
  readonly log: Log;
  readonly census: Census;
  readonly start: Snapshot;
  readonly commands: string[];
  /** Who else has had a hand in the game. It marks the score. */
  readonly help: Set<Help>;
  /** Whether it was resumed from a save that somebody had named. */
  readonly fromNamedSave: boolean;
  /** Tells one game from another of the same seed. A new one has none until a person plays it. */
  id: string | undefined;
  /** When it ended, for as long as that ending is still to be recorded. */
  unrecorded: string | undefined;

  private readonly listeners: Listener[] = [];
  /** The last state that was written down, and how many commands had led to it. */
  private checkpoint: { state: Snapshot; commands: number };
  private readonly memories: Save['memories'];
  private midStep = false;
  private currentView: View | undefined;

  constructor(
    readonly game: Game,
    past?: Save,
    readonly startedWith: StartingFlags | undefined = past?.startedWith,
  ) {
    this.help = new Set(past?.help);
    this.fromNamedSave = past?.named ?? false;
    // Before its first move, a save is no more than a seed.
    this.id = past?.commands.length ? idOf(past) : undefined;
    this.unrecorded = past?.summary.unrecorded;
    this.names = new Names(game.world.content);
    this.log = new Log(this.names, game.mode.name, past?.log, past && [...past.story]);
    this.memories = past?.memories ?? {};
    this.census = new Census(past?.census);
    this.census.take(game.world);
    this.start = past?.start ?? snapshotOf(game);
    this.commands = [...(past?.commands ?? [])];
    this.checkpoint = { state: past?.state ?? this.start, commands: this.commands.length };
  }

  static begin({ files, ...options }: StartOptions): Session {
    return new Session(newGame(options), undefined, startingFlags({ ...options, files }));
  }

  /** Reads the saved state; the recording is carried along and never replayed. */
  static resume(save: Save): Session {
    const game = restore(save.state, save.content);
    game.world.roundsAlone = save.roundsAlone ?? 0;
    return new Session(game, save);
  }

  /** To go on with an example is to take over the moves that somebody else has made. */
  static load(file: string): Session {
    const session = Session.resume(readSave(file));
    if (isExample(file) && session.commands.length > 0) session.help.add('take-over');
    return session;
  }

  /** The same world, from its first round. */
  again(): Session {
    return new Session(restore(this.start, this.game.world.content), undefined, this.startedWith);
  }

  async woken(): Promise<this> {
    await woken(this.game, this.memories);
    return this;
  }

  get content(): Content {
    return this.game.world.content;
  }

  /** Those that made its world, or failing that what can be told of them. */
  get flags(): Partial<StartingFlags> {
    return this.startedWith ?? deducedFlags(this.start, this.content);
  }

  get round(): number {
    return this.game.world.round;
  }

  get view(): View {
    return (this.currentView ??= viewOf(this.game));
  }

  /** Whether the hero has fallen, and can still wake at the cottage. */
  get oneUpLeft(): boolean {
    return this.view.status === 'lost' && this.view.refusal({ type: 'oneup' }) === null;
  }

  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Why a command would be refused, as a sentence; null if it would be played. */
  whyNot(command: Command): string | null {
    const refusal = this.view.refusal(command);
    return refusal && describeRefusal(refusal, command, this.names, this.view.champion?.heroClass);
  }

  send(command: Command, choices?: Choices): Happening[] {
    const { world, mode } = this.game;
    this.midStep = true;
    const { refusal, events } = step(this.game, command, choices);
    this.midStep = false;
    const { round } = world;
    if (refusal) {
      const reason = this.whyNot(command)!;
      return this.tell([{ round, type: 'refused', command: formatCommand(command), reason }]);
    }
    this.currentView = undefined;
    this.commands.push(entryOf(formatCommand(command), world.choices));
    this.census.take(world);
    const happenings = events.map((event): Happening => ({ round, ...event }));
    for (const text of this.game.chooser?.takeRemarks() ?? [])
      happenings.push({ round, type: 'note', tone: 'speech', text });
    const ending = mode.ending(world);
    if (ending) {
      const cause = describeEnding(ending, this.names);
      happenings.push({ round, type: 'ended', status: ending.status, cause });
    }
    return this.tell(happenings);
  }

  /** Plays an entry of a recording. */
  sendRecorded(text: string): Happening[] {
    return this.send(...parseEntry(text, this.game.world.content));
  }

  tell(happenings: Happening[]): Happening[] {
    this.log.add(happenings);
    for (const listener of this.listeners) listener(happenings);
    return happenings;
  }

  /** Adds a line of the program's own to the log. */
  note(tone: Tone, text: string): void {
    this.tell([{ round: this.game.world.round, type: 'note', tone, text }]);
  }

  /** A bug that strikes in a step leaves half a round behind, so the rounds before it are played again. */
  private soundState(): Snapshot {
    if (!this.midStep) return snapshotOf(this.game);
    const { content } = this.game.world;
    const game = restore(this.checkpoint.state, content);
    for (const text of this.commands.slice(this.checkpoint.commands))
      step(game, ...parseEntry(text, content));
    return snapshotOf(game);
  }

  toSave(): Save {
    const state = this.soundState();
    this.checkpoint = { state, commands: this.commands.length };
    const { mode, seed, status, champion, content } = this.view;
    return {
      format: SAVE_FORMAT,
      rules: editionOf(content),
      summary: {
        mode,
        seed,
        hero: champion?.class ?? null,
        level: champion?.level ?? null,
        round: state.round,
        status,
        oneUpLeft: status === 'lost' ? this.oneUpLeft : undefined,
      },
      content,
      start: this.start,
      commands: [...this.commands],
      state,
      memories: this.game.chooser?.memories ?? this.memories,
      log: this.log.recent(SAVED_LOG_LINES),
      story: [...this.log.story],
      census: this.census.toSave(),
      startedWith: this.startedWith,
      help: this.help.size > 0 ? [...this.help] : undefined,
      id: this.id,
      roundsAlone: this.game.world.roundsAlone || undefined,
    };
  }
}
