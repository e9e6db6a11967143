// A bot file plays each game in a process of its own, so that nothing that it does can end another.
import path from 'node:path';
import readline from 'node:readline';
import type { Readable } from 'node:stream';
import { BadInput } from '../../core/bad-input';
import { counted } from '../../core/words';
import { launchOf } from '../batch/launch';
import { BotFault, Misstep } from '../custom-bots/custom-bot';
import { run } from '../scripts/run';
import { parseScript } from '../scripts/script';
import type { TacticsSession } from '../tactics/session';
import { REPORTS, type BotGame, type Report } from './bot-reports';
import { endingOf, killGroup, MS_TO_LEAVE, spawnGroup } from './process-groups';

const SECONDS_TO_LOAD = 60;
/** What V8 prints as it gives up, before a page of its own stack. */
const OUT_OF_MEMORY = /heap out of memory|invalid (?:size|array length)/i;
const MOST_PRINTED = 100_000;

interface Heard {
  commands: string[];
  /** Undefined if the game was cut short. */
  fault?: string | null;
  /** Completes "The bot failed: it ...". */
  mishap?: string;
  error?: Error;
}

async function listenTo(game: BotGame, say: (text: string) => void): Promise<Heard> {
  const { file, flags = [] } = launchOf(path.join(__dirname, 'bot-worker'));
  const child = spawnGroup(process.execPath, [...flags, file, JSON.stringify(game)], REPORTS + 1);
  const heard: Heard = { commands: [] };
  let printed = '';
  for (const stream of [child.stdout, child.stderr])
    stream
      .setEncoding('utf8')
      .on('data', (text) => (printed = (printed + text).slice(-MOST_PRINTED)));
  child.stdin.end();
  // What it has started may hold its pipes open.
  child.on('exit', () => setTimeout(() => killGroup(child), MS_TO_LEAVE).unref());

  let timer = setTimeout(() => {
    heard.mishap = `took over ${counted(SECONDS_TO_LOAD, 'second')} to load`;
    killGroup(child);
  }, SECONDS_TO_LOAD * 1000);
  const leaveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => killGroup(child), MS_TO_LEAVE);
  };
  const hear = (report: Report): void => {
    if ('said' in report) return say(`${report.said}\n`);
    if ('played' in report) {
      heard.commands.push(...report.played);
      return clearTimeout(timer);
    }
    if ('ended' in report) heard.fault = report.ended;
    else if ('threw' in report) heard.mishap = `threw ${report.threw} from a timer or a promise`;
    else heard.error = 'bug' in report ? new Error(report.bug) : new BadInput(report.badInput);
    leaveSoon();
  };
  readline.createInterface(child.stdio[REPORTS] as Readable).on('line', (line) => {
    // Only the last, of a process that died as it wrote, can be cut short.
    if (line.endsWith('}')) hear(JSON.parse(line) as Report);
  });
  const ending = await new Promise<string>((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => resolve(endingOf(status, signal)));
  }).finally(() => {
    clearTimeout(timer);
    killGroup(child);
  });
  if (child.exitCode !== 0 && OUT_OF_MEMORY.test(printed)) heard.mishap ??= 'ran out of memory';
  else if (printed) say(printed);
  if (heard.fault === undefined) heard.mishap ??= ending;
  return heard;
}

/** Plays the bot's game out in a session that has not begun. Returns why it forfeits, or null. */
export async function playApart(
  session: TacticsSession,
  game: BotGame,
  say: (text: string) => void,
): Promise<string | null> {
  const { commands, fault, mishap, error } = await listenTo(game, say);
  if (error) throw error;
  run(session, { script: parseScript(commands.join('\n'), game.bot, session.content) });
  if (fault || !mishap) return fault ?? null;
  return new BotFault({ file: game.bot }, session, new Misstep(mishap)).message;
}
