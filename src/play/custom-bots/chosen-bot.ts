// What `--bot` means: the name of a bundled bot, or the path of a file.
import { locate } from '../../storage/home-paths';
import type { BundledBot, Engine } from '../sessions/engine';
import type { CustomBot, Say } from './custom-bot';

export type AnyBot = BundledBot | CustomBot;

const files = new Map<string, Promise<CustomBot>>();

const loader = (): typeof import('./bot-file') =>
  require('./bot-file') as typeof import('./bot-file');

/** No bundled bot has a dot or a slash in its name. */
export function isBotFile(word: string | undefined): boolean {
  return word !== undefined && /[./\\]/.test(word);
}

/** A thread loads a file once, and the first `say` hears what it prints outside its answers. */
export async function chosenBot(
  word: string | undefined,
  engine: Engine,
  mode: string | undefined,
  say: Say = () => {},
): Promise<AnyBot | undefined> {
  if (word === undefined) return undefined;
  if (!isBotFile(word)) return engine.botNamed(word, mode);
  if (!files.has(word)) files.set(word, loader().loadBotFile(locate(word), say));
  return files.get(word);
}

/** Throws an error that has ended a command, under the name of the bot file if it came from there. */
export function throwBlaming(word: string | undefined, error: unknown): never {
  throw isBotFile(word) ? loader().blamedOn(locate(word!), error) : error;
}
