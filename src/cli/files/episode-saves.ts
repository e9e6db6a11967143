// What `agent --save` keeps, once `reset` makes more than one game.
import path from 'node:path';
import { BadInput } from '../../core/bad-input';
import type { AnySession } from '../../play/sessions/engine';
import { namesIn, type Folders } from '../../storage/folders';
import { writeNamedSave } from '../../storage/save-file';
import { savePath } from '../../storage/save-names';
import type { Inputs } from './inputs';
import { isStdout, saveTarget, saveTo } from './save-target';

export type Keep = 'last' | 'each';

const numbered = (name: string, episode: number | string): string =>
  name.replace(/(\.json)?$/i, `-${episode}$1`);

export class EpisodeSaves {
  private lastPlayed: AnySession | undefined;
  private written = 0;

  /** `name` is the value of --save. Every file that it may come to replace is checked now. */
  constructor(
    private readonly name: string | undefined,
    private readonly keep: Keep | undefined,
    private readonly folders: Folders,
    private readonly inputs: Inputs,
  ) {
    if (name === undefined) {
      if (keep) throw new BadInput('--keep says which episodes to save; add --save NAME.');
    } else if (keep === 'each') this.checkNumbered(name);
    else saveTarget(name, folders, inputs);
  }

  /** Before a reset leaves a game that has moves in it. */
  readonly leave = (session: AnySession): void => {
    if (this.name === undefined) return;
    if (this.keep === 'each') return this.writeNumbered(this.name, session);
    if (this.keep === 'last') return void (this.lastPlayed = session);
    throw new BadInput(
      'A reset would lose the game that --save is to keep; end the input to save it, or start with --keep last or --keep each.',
    );
  };

  /** An episode without a move never takes the place of one that was played. */
  finish(session: AnySession, played: boolean, out: (text: string) => void): void {
    const { name } = this;
    if (name === undefined) return;
    if (this.keep !== 'each')
      saveTo(this.targetOf(name), played ? session : (this.lastPlayed ?? session), out);
    else if (played || this.written === 0) this.writeNumbered(name, session);
  }

  private targetOf(name: string): string {
    return saveTarget(name, this.folders, this.inputs);
  }

  private checkNumbered(name: string): void {
    if (isStdout(name))
      throw new BadInput(
        '--keep each writes a file for each episode, so --save needs a name or a path.',
      );
    const folder = path.dirname(savePath(this.folders.saves, name));
    this.targetOf(numbered(name, 1));
    const taken = namesIn(folder, 'save').flatMap(
      (file) => /-([1-9]\d*)(\.json)?$/i.exec(file)?.[1] ?? [],
    );
    for (const episode of new Set(taken)) this.targetOf(numbered(name, episode));
  }

  private writeNumbered(name: string, session: AnySession): void {
    writeNamedSave(this.targetOf(numbered(name, this.written + 1)), session.toSave());
    this.written++;
  }
}
