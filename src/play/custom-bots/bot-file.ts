// Loads a bot from a module. It is trusted code: what is caught here is mistakes, never malice.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect, types } from 'node:util';
import vm from 'node:vm';
import { BadInput } from '../../core/bad-input';
import { counted, printable } from '../../core/words';
import { errorCode } from '../../storage/file-errors';
import { readTextFile } from '../../storage/text-file';
import { Misstep, type CustomBot, type Say } from './custom-bot';
import { divertConsole, overhear } from './overhearing';

/** An endless loop would hold up a batch, and on the screen it would hold up Ctrl-C too. */
const SECONDS_AN_ANSWER = 10;
/** The most that `vm` takes. */
const LONGEST_TIMEOUT_MS = 2 ** 32 - 1;
const LONGEST_ERROR = 300;

const LOADING_CURES: Record<string, string> = {
  ERR_UNKNOWN_FILE_EXTENSION:
    'a bot file is JavaScript, and other languages play through "worldgame agent"',
  ERR_MODULE_NOT_FOUND: 'check the name, or install that package beside the bot',
};

type Choose = (view: unknown, turn: unknown) => unknown;
type Exports = Record<string, unknown>;

/** The line of the bot's own file that an error came through, if any. */
function lineIn(path: string, error: unknown): string | undefined {
  const stack = String((error as Error | undefined)?.stack);
  return [pathToFileURL(path).href, path]
    .map((name) => /^\d+/.exec(stack.split(`${name}:`)[1] ?? '')?.[0])
    .find(Boolean);
}

function describeThrown(thrown: unknown, path: string): string {
  if (!(thrown instanceof Error || types.isNativeError(thrown)))
    return inspect(thrown).slice(0, LONGEST_ERROR);
  const line = lineIn(path, thrown);
  const [message = ''] = String(thrown).split('\n');
  return `${message.slice(0, LONGEST_ERROR)}${line ? ` (line ${line})` : ''}`;
}

/** Keeps the bot's code from the output, and from ending the process, until the returned function is called. */
function contain(say: Say): () => void {
  const { exit } = process;
  const passOn = overhear(say);
  process.exit = (): never => {
    throw new Error('a bot cannot call process.exit');
  };
  return () => {
    process.exit = exit;
    passOn();
  };
}

/** Only `vm` can stop code that never returns. The bot itself still runs in the ordinary context. */
function timeLimited(seconds: number): (work: () => unknown) => unknown {
  const script = new vm.Script('work()');
  const context = vm.createContext({});
  const timeout = Math.min(Math.ceil(seconds * 1000), LONGEST_TIMEOUT_MS);
  return (work) =>
    script.runInContext(Object.assign(context, { work }), { timeout, displayErrors: false });
}

function guarded(file: string, path: string, choose: Choose, seconds: number): CustomBot {
  const inTime = timeLimited(seconds);
  return {
    file,
    decide(view, turn, say): unknown {
      const release = contain(say);
      try {
        return inTime(() => choose(view, turn));
      } catch (error) {
        if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
          throw new Misstep(`threw ${describeThrown(error, path)}`);
        throw new Misstep(
          `gave no answer in ${counted(seconds, 'second')}; look for an endless loop, or export a larger timeoutSeconds`,
        );
      } finally {
        release();
      }
    },
  };
}

const realPathOf = (file: string): string => (fs.existsSync(file) ? fs.realpathSync(file) : file);

/** An error in a few words, with its line in the bot's file. */
export const thrownBy = (file: string, error: unknown): string =>
  describeThrown(error, realPathOf(file));

/** An error from a timer or a promise of the bot's would pass for a bug in the game. Any other is returned as it is. */
export function blamedOn(file: string, error: unknown): unknown {
  const path = realPathOf(file);
  if (error instanceof BadInput || !lineIn(path, error)) return error;
  const thrown = describeThrown(error, path);
  return new BadInput(
    printable(`The bot ${file} threw ${thrown} between its answers; catch it there.`),
  );
}

function cureFor(error: unknown, file: string): string {
  if (!(error instanceof SyntaxError)) return LOADING_CURES[errorCode(error) ?? ''] ?? 'mend it';
  return file.endsWith('.js') && /Cannot use import|token 'export'/.test(error.message)
    ? 'name it .mjs to use import and export'
    : '"node --check" on the file shows where';
}

/** `say` hears what it prints as it loads, and between its answers. */
export async function loadBotFile(file: string, say: Say): Promise<CustomBot> {
  const fault = (problem: string): BadInput =>
    new BadInput(printable(`Cannot load the bot ${file}: ${problem}.`));
  // For its plain words about a missing file, a folder or a lack of permission.
  readTextFile(file, 'bot');
  const path = fs.realpathSync(file);
  divertConsole(say);
  const release = contain(say);
  let module: Exports;
  try {
    module = (await import(pathToFileURL(path).href)) as Exports;
  } catch (error) {
    throw fault(`${describeThrown(error, path)}; ${cureFor(error, file)}`);
  } finally {
    release();
  }
  // Node gives all of `module.exports` as the default, and a compiler puts the true one inside that.
  const inner = Object(module.default) as Exports;
  const choose = inner.default ?? module.default;
  const seconds = module.timeoutSeconds ?? inner.timeoutSeconds ?? SECONDS_AN_ANSWER;
  if (typeof choose !== 'function')
    throw fault("its default export is not a function; write export default (view) => 'wait'");
  if (typeof seconds !== 'number' || !(seconds > 0))
    throw fault('its timeoutSeconds is not a number above 0; give one, or Infinity');
  return guarded(file, path, choose as Choose, seconds);
}
