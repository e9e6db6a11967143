// What `agent --save` keeps, once `reset` makes more than one game.
import { BadInput } from '../core/bad-input';
import type { Session } from '../play/session';
import { writeNamedSave } from '../storage/save-file';
import { saveTo, STDOUT } from './save-target';

export type Keep = 'last' | 'each';

export class EpisodeSaves {
  private lastPlayed: Session | undefined;
  private written = 0;

  /** `target` is from `saveTarget`. */
  constructor(
    private readonly target: string | undefined,
    private readonly keep: Keep | undefined,
  ) {
    if (keep && target === undefined)
      throw new BadInput('--keep says which episodes to save; add --save NAME.');
    if (keep === 'each' && target === STDOUT)
      throw new BadInput(
        '--keep each writes a file for each episode, so --save needs a name or a path.',
      );
  }

  /** Before a reset leaves a game that has moves in it. */
  readonly leave = (session: Session): void => {
    if (this.target === undefined) return;
    if (this.keep === 'each') return this.writeNumbered(this.target, session);
    if (this.keep === 'last') return void (this.lastPlayed = session);
    throw new BadInput(
      'A reset would lose the game that --save is to keep; end the input to save it, or start with --keep last or --keep each.',
    );
  };

  /** An episode without a move never takes the place of one that was played. */
  finish(session: Session, played: boolean, out: (text: string) => void): void {
    const { target } = this;
    if (target === undefined) return;
    if (this.keep !== 'each') saveTo(target, played ? session : (this.lastPlayed ?? session), out);
    else if (played || this.written === 0) this.writeNumbered(target, session);
  }

  private writeNumbered(target: string, session: Session): void {
    writeNamedSave(target.replace(/(\.json)?$/i, `-${this.written + 1}$1`), session.toSave());
    this.written++;
  }
}
