import { costOf } from '../../game/tactics/view';
import { introductions } from '../../game/tactics/wording/introductions';
import type { Autosave } from '../../play/saving/autosave';
import type { AnyBot } from '../../play/custom-bots/chosen-bot';
import { Walker, type Errand } from '../../play/tactics/errands';
import type { TacticsSession, Turn } from '../../play/tactics/session';
import type { Command } from '../../rules/tactics/model/commands';
import type { GameEvent } from '../../rules/tactics/model/events';
import { noteTipGiven, tipsGiven } from '../../storage/tips';
import type { App } from '../app';
import { botMoves } from '../controller/bot-moves';
import { confirm } from '../screens/popup';
import { framesOf, type Frame } from './frames';
import { Bar } from './panes/bar';
import { woundsOf } from './panes/costs';
import { layOut } from './panes/layout';
import { rowsOf } from './panes/log';
import { Canvas } from '../drawing/canvas';

/** A round plays out in under half a second, however much happens in it. */
const PACE_MS = { step: 22, bot: 260, frame: 90, round: 450 };

const RECENT = 3;
const INTRODUCED_AT_ONCE = 2;

export type Played = Turn & { refused?: never };

/** A game of rules 3 on the screen: it sends the player's orders, plays them out, and keeps the autosave. */
export class Controller {
  /** Called when an order has run its course, to put the right screen on top. */
  onSettled: () => void = () => {};
  /** A lesson's title. In one, nothing else is introduced. */
  lesson: string | undefined;
  /** The first line of the log that the last order added. */
  fresh = 0;
  /** What has happened since the screen last looked. */
  readonly unread: GameEvent[] = [];
  /** His last few orders. */
  recent: Played[] = [];
  private readonly walker: Walker;
  private frames: Frame[] = [];
  private callOff: (() => void) | null = null;
  private readonly introduced = new Set<string>();
  /** What was introduced in any game. Only a monster is introduced again. */
  private readonly given: Set<string>;

  constructor(
    readonly app: App,
    readonly session: TacticsSession,
    /** A lesson or a practice within a game has none. */
    readonly autosave?: Autosave,
  ) {
    this.walker = new Walker(session);
    this.given = tipsGiven(app.folders);
    this.fresh = session.log.length;
  }

  /** The picture of the round that is playing out, if one is. */
  get frame(): Frame | undefined {
    return this.frames[0];
  }

  /** Skips what is playing out. Returns whether a walk or a bot was broken off. */
  interrupt(): boolean {
    const walking = this.callOff !== null && this.frames.length === 0;
    this.callOff?.();
    [this.callOff, this.frames] = [null, []];
    if (walking) this.session.note('plain', 'You stop.');
    return walking;
  }

  /** A word of the program's own, such as why a key did nothing. */
  say(text: string): void {
    this.fresh = this.session.log.length;
    this.session.note('plain', text);
  }

  /** A move that is certain death asks once. Nothing else asks. */
  order(command: Command): void {
    const cost = costOf(this.session.view.known, command);
    if (!cost?.fatal || cost.free) return this.send(command);
    const why = `This round would kill you: ${woundsOf(this.session.view.known, cost)}.`;
    confirm(this.app, 'Certain death', why, 'Do it anyway', () => this.send(command));
  }

  private send(command: Command): void {
    this.interrupt();
    this.fresh = this.session.log.length;
    const turn = this.session.send(command);
    if (turn.refused !== undefined) return this.say(turn.refused);
    this.unread.push(...turn.events);
    this.recent = [...this.recent, turn].slice(-RECENT);
    this.settle();
    this.playOut(turn);
  }

  walk(errand: Errand): void {
    this.interrupt();
    this.fresh = this.session.log.length;
    const steps = this.walker.carryOut(errand);
    const proceed = (): void => {
      this.callOff = null;
      let next = steps.next();
      while (!next.done && !this.app.animated) next = steps.next();
      if (!next.done) return void (this.callOff = this.app.later(PACE_MS.step, proceed));
      if (next.value) this.session.note('plain', next.value);
      this.settle();
    };
    proceed();
  }

  /** Lets a bot play until the game ends, or a key takes over. */
  handTo(bot: AnyBot): void {
    const moves = botMoves(this.session, bot);
    const proceed = (): void => {
      this.fresh = this.session.log.length;
      const over = moves.next().done || this.session.view.status !== 'playing';
      this.autosave?.writeIfDue();
      this.callOff = over ? null : this.app.later(PACE_MS.bot, proceed);
    };
    proceed();
  }

  private playOut({ before, events }: Played): void {
    if (!this.app.animated) return;
    this.frames = framesOf(before.known, events);
    const pause = Math.min(PACE_MS.frame, PACE_MS.round / this.frames.length);
    const next = (): void => {
      this.callOff =
        this.frames.length > 0 ? this.app.later(pause, () => (this.frames.shift(), next())) : null;
    };
    next();
  }

  /** Introduces what is new, as far as the log has room; the rest waits for the next turn. */
  introduce(): void {
    const { session, introduced, app } = this;
    const screen = new Canvas(app.terminal.width, app.terminal.height).whole();
    const { width, height } = layOut(new Bar(screen, session.view.known, app.keys).above).log;
    const news = introductions(session.view).filter(
      ({ id, again }) => !introduced.has(id) && (again || !this.given.has(id)),
    );
    for (const { id, glyph, name, text } of news.slice(0, INTRODUCED_AT_ONCE)) {
      const line = { round: 0, tone: 'speech', text: `${glyph} ${name}: ${text}` } as const;
      if (rowsOf([...session.log.slice(this.fresh), line], width).length > height) return;
      introduced.add(id);
      if (!this.given.has(id)) noteTipGiven(app.folders, id);
      session.note(line.tone, line.text);
    }
  }

  private settle(): void {
    if (this.session.view.status === 'playing' && !this.lesson) this.introduce();
    this.onSettled();
    // After the frame, so that a key never waits for the disk.
    if (this.autosave?.due) this.app.later(0, () => this.autosave?.writeIfDue());
  }

  end(): string | undefined {
    this.interrupt();
    return this.autosave?.finish();
  }
}
