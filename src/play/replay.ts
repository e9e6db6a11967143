import { BadInput } from '../core/bad-input';
import { fingerprint } from '../core/hash';
import { quoted } from '../core/words';
import { hashOf } from '../game/snapshot';
import type { Save } from '../storage/save-schema';
import { Session } from './session';

const CHECKPOINT_EVERY = 50;
/** Checkpoints together hold about this many organisms at most, so a huge game has fewer. */
const CHECKPOINT_BUDGET = 2_000_000;

function atStart(save: Save): Session {
  return Session.resume({
    ...save,
    state: save.start,
    commands: [],
    roundsAlone: 0,
    memories: {},
    log: [],
    story: [],
    census: { every: 1, counts: {} },
  });
}

/** Plays the next recorded command. Returns why it cannot be played, or null. */
function playNext(session: Session, save: Save): string | null {
  const position = session.commands.length;
  const text = save.commands[position]!;
  const where = `command ${position + 1}, ${quoted(text)},`;
  try {
    const [first] = session.sendRecorded(text);
    return first?.type === 'refused' ? `${where} is refused: ${first.reason}` : null;
  } catch (error) {
    if (error instanceof BadInput) return `${where} cannot be read.`;
    throw error;
  }
}

/** Plays a whole recording. Returns why it does not lead to the saved state, or null if it does. */
export function verify(save: Save, visit: (session: Session) => void = () => {}): string | null {
  const session = atStart(save);
  let fault: string | null = null;
  for (visit(session); !fault && session.commands.length < save.commands.length;) {
    fault = playNext(session, save);
    if (!fault) visit(session);
  }
  const [replayed, saved] = [hashOf(session.game), fingerprint(save.state)];
  if (fault || replayed === saved) return fault;
  return `its commands lead to hash ${replayed}, but its state has ${saved}.`;
}

/** A recording that can be wound to any point. A position is a number of commands played. */
export class Replay {
  /** Why the recording stops short of, or strays from, the saved game. */
  readonly fault: string | null;
  session: Session;
  /** How many of its positions are in a duel. */
  exchanges = 0;
  /** The round at each position. */
  private readonly rounds: number[] = [];
  private readonly duels: number[] = [];
  private readonly checkpoints: Save[] = [];
  private readonly spacing: number;

  constructor(private readonly save: Save) {
    const weight =
      save.commands.length * Math.max(save.start.organisms.length, save.state.organisms.length);
    this.spacing = Math.max(CHECKPOINT_EVERY, Math.ceil(weight / CHECKPOINT_BUDGET));
    let inDuel = false;
    this.fault = verify(save, (session) => {
      const { round, duel } = session.game.world;
      if (duel && !inDuel) this.duels.push(this.rounds.length);
      if (this.rounds.length % this.spacing === 0)
        this.checkpoints.push({ ...session.toSave(), commands: [] });
      inDuel = duel !== null;
      if (inDuel) this.exchanges++;
      this.rounds.push(round);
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
      this.session = Session.resume({ ...this.checkpoints[nearest]!, commands });
    }
    while (this.position < position) playNext(this.session, this.save);
  }

  seekRound(round: number): void {
    const position = this.rounds.findIndex((reached) => reached >= round);
    this.seek(position < 0 ? this.length : position);
  }

  /** Returns whether there was one. */
  seekNextDuel(): boolean {
    const position = this.duels.find((start) => start > this.position);
    if (position !== undefined) this.seek(position);
    return position !== undefined;
  }

  /** A new game that goes on from here. */
  takeOver(): Session {
    const session = Session.resume(this.session.toSave());
    session.id = undefined;
    session.help.delete('repeat');
    session.help.add('take-over');
    return session;
  }
}
