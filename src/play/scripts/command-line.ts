import { printable, shellWord } from '../../core/words';
import type { StartingFlags } from '../../storage/save-schema';
import { isTactics } from '../sessions/any-session';
import type { AnySession } from '../sessions/engine';

export type Flags = Partial<StartingFlags>;

/** These come from the game itself, since a default or a menu may have chosen them. */
function settledFlags(session: AnySession): Flags {
  const { mode, seed, difficulty } = session.start;
  const [hero, ordeal] = isTactics(session)
    ? [session.start.hero.class, session.start.hero.ordeals || undefined]
    : [session.start.hero?.sheet?.class, session.start.saga?.ordeal];
  const rules = session.content.edition;
  return {
    mode: mode === 'campaign' ? undefined : mode,
    rules: rules === 1 ? undefined : rules,
    seed,
    hero,
    difficulty: difficulty === 'normal' ? undefined : difficulty,
    ordeal,
  };
}

/** As `shellWord`, but a character that cannot be shown is spelt out and not lost. */
function exactWord(text: string): string {
  if (printable(text) === text) return shellWord(text);
  const bytes = Buffer.from(text).toString('latin1');
  return `$'${bytes.replace(/[^\w ./-]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`)}'`;
}

function wordsOf(name: string, value: Flags[string]): string[] {
  if (value === undefined) return [];
  if (value === true) return [`--${name}`];
  // After a space, a value such as "--json" would be taken for a flag.
  const joiner = (text: string): string => (/^-\D/.test(text) ? '=' : ' ');
  const texts = Array.isArray(value) ? value : [String(value)];
  return texts.map((text) => `--${name}${joiner(text)}${exactWord(text)}`);
}

/** The flags that make the same world again. */
export function flagsFor(session: AnySession): Flags {
  const settled = settledFlags(session);
  const given = isTactics(session) ? (session.startedWith ?? {}) : session.flags;
  const others = Object.entries(given).filter(([name]) => !Object.hasOwn(settled, name));
  return { ...settled, ...Object.fromEntries(others) };
}

/** Quoted for a shell. */
export function commandLine(command: string, flags: Flags): string {
  const words = Object.entries(flags).flatMap(([name, value]) => wordsOf(name, value));
  return [command, ...words].join(' ');
}

/** The command line that plays the same game again. */
export function commandLineFor(session: AnySession): string {
  return commandLine('worldgame', flagsFor(session));
}
