import { BadInput } from '../../core/bad-input';
import { fingerprint } from '../../core/hash';
import { quoted } from '../../core/words';
import type { AnySave } from '../../storage/any-save';
import { resumeSession, type SessionOf } from './any-session';
import type { AnySession } from './engine';
import { engineFor, engineOf } from './engines';

const CHECKPOINT_EVERY = 50;
/** Checkpoints together hold about this many organisms at most, so a huge game has fewer. */
const CHECKPOINT_BUDGET = 2_000_000;

const atStart = <S extends AnySave>(save: S): SessionOf<S> =>
  resumeSession(engineFor(save.rules).rewound(save) as S);

/** Plays the next recorded command. Returns why it cannot be played, or null. */
function playNext(session: AnySession, save: AnySave): string | null {
  const position = session.commands.length;
  const text = save.commands[position]!;
  const where = `command ${position + 1}, ${quoted(text)},`;
  try {
    const reason = engineOf(session).sendRecorded(session, text);
    return reason === undefined ? null : `${where} is refused: ${reason}`;
  } catch (error) {
    if (error instanceof BadInput) return `${where} cannot be read.`;
    throw error;
  }
}

/** Plays a whole recording. Returns why it does not lead to the saved state, or null if it does. */
export function verify<S extends AnySave>(
  save: S,
  visit: (session: SessionOf<S>) => void = () => {},
): string | null {
  const session = atStart(save);
  let fault: string | null = null;
  for (visit(session); !fault && session.commands.length < save.commands.length;) {
    fault = playNext(session, save);
    if (!fault) visit(session);
  }
  const [replayed, saved] = [engineOf(session).hashOf(session.game), fingerprint(save.state)];
  if (fault || replayed === saved) return fault;
  return `its commands lead to hash ${replayed}, but its state has ${saved}.`;
}

/** A new game that goes on from a moment of a recording. */
function branchOff<S extends AnySave>(moment: SessionOf<S>): SessionOf<S> {
  const session = resumeSession(moment.toSave() as S);
  session.id = undefined;
  session.help.delete('repeat');
  session.help.add('take-over');
  return session;
}

export function checkRound({ start, state }: AnySave, round: number): void {
  if (round >= start.round && round <= state.round) return;
  throw new BadInput(
    `This save has no round ${round}; give one from ${start.round} to ${state.round}.`,
  );
}

/** Takes over as a round begins. What follows is not played, so a recording that strays later will do. */
export function takeOverAt<S extends AnySave>(save: S, round: number): SessionOf<S> {
  checkRound(save, round);
  const session = atStart(save);
  while (session.round < round) {
    const fault =
      session.commands.length < save.commands.length
        ? playNext(session, save)
        : 'its commands run out.';
    if (fault)
      throw new BadInput(`This save's recording stops in round ${session.round}, for ${fault}`);
  }
  return branchOff<S>(session);
}

/** A recording that can be wound to any point. A position is a number of commands played. */
export class Replay<S extends AnySave = AnySave> {
  /** Why the recording stops short of, or strays from, the saved game. */
  readonly fault: string | null;
  session: SessionOf<S>;
  /** How many of its positions are in a fight. */
  exchanges = 0;
  /** The round at each position. */
  private readonly rounds: number[] = [];
  private readonly fights: number[] = [];
  private readonly checkpoints: S[] = [];
  private readonly spacing: number;

  constructor(readonly save: S) {
    const engine = engineFor(save.rules);
    const weight = save.commands.length * engine.weightOf(save);
    this.spacing = Math.max(CHECKPOINT_EVERY, Math.ceil(weight / CHECKPOINT_BUDGET));
    let inFight = false;
    this.fault = verify(save, (session) => {
      const fighting = engine.inFight(session.game);
      if (fighting && !inFight) this.fights.push(this.rounds.length);
      if (this.rounds.length % this.spacing === 0)
        this.checkpoints.push({ ...(session.toSave() as S), commands: [] });
      inFight = fighting;
      if (inFight) this.exchanges++;
      this.rounds.push(session.round);
    });
    this.session = atStart(save);
  }

  get position(): number {
    return this.session.commands.length;
  }

  get length(): number {
    return this.rounds.length - 1;
  }

  get lastRound(): number {
    return this.rounds.at(-1)!;
  }

  seek(wanted: number): void {
    const position = Math.max(0, Math.min(this.length, wanted));
    const nearest = Math.floor(position / this.spacing);
    if (position < this.position || nearest * this.spacing > this.position + 1) {
      const commands = this.save.commands.slice(0, nearest * this.spacing);
      this.session = resumeSession<S>({ ...this.checkpoints[nearest]!, commands });
    }
    while (this.position < position) playNext(this.session, this.save);
  }

  seekRound(round: number): void {
    const position = this.rounds.findIndex((reached) => reached >= round);
    this.seek(position < 0 ? this.length : position);
  }

  /** Returns whether there was one. */
  seekNextFight(): boolean {
    const position = this.fights.find((start) => start > this.position);
    if (position !== undefined) this.seek(position);
    return position !== undefined;
  }

  /** A new game that goes on from here. */
  takeOver(): SessionOf<S> {
    return branchOff<S>(this.session);
  }
}
