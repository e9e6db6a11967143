import { BadInput } from '../../core/bad-input';
import { Autosave } from '../../play/saving/autosave';
import type { AnySession } from '../../play/sessions/engine';
import type { Folders } from '../../storage/folders';
import { NamedSaves } from './named-saves';

/** A game of any rules, one line at a time, for screen readers and terminals that cannot draw. */
export abstract class Dialogue<S extends AnySession> {
  readonly autosave: Autosave;
  private readonly namedSaves: NamedSaves;
  /** What an empty line plays again. */
  protected lastLine = '';
  /** The line that was held back by a warning, and is played if it is given again. */
  protected warnedOf: string | null = null;

  constructor(
    protected readonly session: S,
    folders: Folders,
    protected readonly say: (line: string) => void,
    loadedFrom?: string,
  ) {
    this.autosave = new Autosave(session, folders, loadedFrom);
    this.namedSaves = new NamedSaves(session, folders.saves, loadedFrom);
  }

  /** What is said between the greeting and the first prompt. */
  protected abstract open(): void;
  protected abstract help(): string[];
  /** Null if the word is not a question. */
  protected abstract answer(word: string, argument: string): string[] | null;
  protected abstract play(line: string): Generator<void, void>;

  /** Whether there is nothing left to play. */
  get over(): boolean {
    return this.session.view.status !== 'playing' && !this.session.oneUpLeft;
  }

  begin(): void {
    const { mode, seed } = this.session.view;
    this.say(
      `worldgame, ${mode} mode, rules ${this.session.content.edition ?? 1}, seed ${seed}. Type help for the commands.`,
    );
    this.open();
  }

  /** Pauses after each step, so that a long line can be broken off. Returns false to quit. */
  *hear(typed: string): Generator<void, boolean> {
    const line = typed.trim() || this.lastLine;
    const [first = '', ...rest] = line.split(/\s+/);
    const [word, argument] = [first.toLowerCase(), rest.join(' ')];
    if (['quit', 'q', 'exit'].includes(word)) return false;
    if (word !== 'save' || !argument) this.namedSaves.dropQuestion();
    try {
      if (word === 'save') this.sayAll(this.save(argument));
      else if (['', '?', 'help'].includes(word)) this.sayAll(this.help());
      else {
        const answer = this.answer(word, argument);
        if (answer) this.sayAll(answer);
        else yield* this.play(line);
      }
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.say(error.message);
    }
    return true;
  }

  /** Whether a warning holds the line back. It does so only once. */
  protected warns(line: string, warningFor: () => string | null): boolean {
    const warning = this.warnedOf !== line && warningFor();
    this.warnedOf = warning ? line : null;
    if (warning) this.say(`${warning} Give the same line again to do it anyway.`);
    return this.warnedOf !== null;
  }

  protected sayAll(lines: readonly string[]): void {
    for (const line of lines) this.say(line);
  }

  protected save(name: string): string[] {
    if (name) return [this.namedSaves.save(name)];
    return this.autosave.write() === null ? [`Saved as ${this.autosave.name}.`] : [];
  }
}
