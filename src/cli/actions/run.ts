import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import { playingTask, type Outcome, type Result, type RunTask } from '../../play/batch/job';
import { chosenBot, isBotFile, throwBlaming } from '../../play/custom-bots/chosen-bot';
import type { Refused } from '../../play/scripts/run';
import { checkScripts, type Script } from '../../play/scripts/script';
import type { AnyContent, AnySession, AnySummary } from '../../play/sessions/engine';
import { engineFor, engineOf } from '../../play/sessions/engines';
import { finish } from '../../play/sessions/finish';
import { findFolders, type Folders } from '../../storage/folders';
import { locate } from '../../storage/home-paths';
import { readTextFile, STDIN } from '../../storage/text-file';
import { anyOptions, chosenSession } from '../chosen/chosen-world';
import type { Inputs } from '../files/inputs';
import { saveTarget, saveTo, STDOUT } from '../files/save-target';
import type { SeedRange } from '../flags/flag-values';
import { checkWorldFlags, refuseTogether, type WorldFlags } from '../flags/world-flags';
import { printBatch } from '../output/batch';
import { csvTable, type Field } from '../output/csv';
import { asLines, inkFor, outcomeText } from '../output/for-people';
import { rowOf, textOf } from '../output/run-report';
import { EXIT, type Io, type Shell } from '../shell/io';
import { Reprieve } from '../shell/reprieve';

export interface RunFlags extends WorldFlags {
  do?: string[];
  script?: string;
  bot?: string;
  maxRounds?: number;
  save?: string;
  strict?: true;
  json?: true;
  csv?: true;
  events?: true;
}

const REFUSALS_SHOWN = 10;

function scriptsOf({ script, do: extra = [] }: RunFlags): Script[] {
  const typed = extra.map((text) => ({ text, source: '--do' }));
  if (script === undefined) return typed;
  const source = script === STDIN ? 'standard input' : script;
  return [{ text: readTextFile(script, 'script'), source }, ...typed];
}

function inputsOf({ map, mod, lifeform, script, bot }: RunFlags): Inputs {
  return { map, mod, lifeform, script, bot: isBotFile(bot) ? locate(bot!) : undefined };
}

function taskOf(flags: RunFlags, content: AnyContent): RunTask {
  const { bot, maxRounds, events = false } = flags;
  const scripts = scriptsOf(flags);
  checkScripts(scripts, content);
  return { kind: 'run', scripts, bot, maxRounds, events };
}

function csvRow(summary: AnySummary, outcome: Outcome, flags: RunFlags): Record<string, Field> {
  const { refused, botFault } = outcome;
  return { ...rowOf(summary, refused.length), ...(isBotFile(flags.bot) && { botFault }) };
}

/** `seed` is for a batch. */
function refusalLines(refused: readonly Refused[], seed?: string): string[] {
  const lines = refused.slice(0, REFUSALS_SHOWN).map(({ command, reason, round, source, line }) => {
    const where = [seed && `seed ${seed}`, `round ${round}`, source && `line ${line} of ${source}`];
    return `Refused ${command}: ${reason} (${where.filter(Boolean).join(', ')})`;
  });
  if (refused.length > lines.length) lines.push(`And ${refused.length - lines.length} more.`);
  return lines;
}

/** What to say on stderr about a game. A bot's fault fails the run, and so do refusals under --strict. */
function judge(outcome: Outcome, flags: RunFlags, shell: Shell, seed?: string): string {
  const { refused, remarks, botFault } = outcome;
  if (botFault) shell.status = EXIT.badInput;
  else if (flags.strict && refused.length > 0) shell.status ||= EXIT.checkFailed;
  const quiet = !flags.strict && (flags.json || flags.csv);
  const refusals = quiet ? [] : refusalLines(refused, seed);
  return asLines([...remarks, ...refusals, ...(botFault ? [botFault] : [])]);
}

const sayingTo =
  (io: Io) =>
  (line: string): void =>
    io.err(`${printable(line)}\n`);

async function runMany(
  flags: RunFlags,
  seeds: SeedRange,
  folders: Folders,
  shell: Shell,
): Promise<void> {
  const options = await anyOptions(flags, folders);
  const job = { options, task: taskOf(flags, options.content) };
  // Here first, so that a file which cannot load is told of once, before any game.
  await chosenBot(flags.bot, engineFor(options.content.edition), options.mode, sayingTo(shell.io));
  const csv = csvTable();
  const lineOf = (result: Result): string => {
    const { summary, refused, botFault } = result;
    if (flags.json) return `${JSON.stringify({ ...summary, refused, botFault })}\n`;
    return flags.csv ? csv(csvRow(summary, result, flags)) : `${outcomeText(summary)}\n`;
  };
  return printBatch(job, { seeds, jobs: flags.jobs }, shell.io, lineOf, (result) =>
    judge(result, flags, shell, result.summary.seed),
  ).catch((error: unknown) => throwBlaming(flags.bot, error));
}

function reportText(session: AnySession, outcome: Outcome, flags: RunFlags, io: Io): string {
  const { refused, botFault } = outcome;
  const [{ game }, engine] = [session, engineOf(session)];
  if (flags.json) return `${JSON.stringify({ ...engine.reportOf(game), refused, botFault })}\n`;
  return flags.csv
    ? csvTable()(csvRow(engine.summaryOf(game), outcome, flags))
    : textOf(session, inkFor(io));
}

/** The save is the same whether or not anyone reads the events. A signal saves what is played. */
async function playAndSave(
  session: AnySession,
  playing: (print: Io['out']) => Generator<void, Outcome>,
  target: string,
  flags: RunFlags,
  shell: Shell,
): Promise<Outcome | undefined> {
  const reprieve = new Reprieve(shell);
  const outcome = await reprieve
    .work(playing(reprieve.out), { needsReader: false })
    .finally(() => reprieve.flush());
  // Now, since lost output ends the command below.
  if (outcome) judge(outcome, flags, shell);
  saveTo(target, session, reprieve.lastWords);
  await reprieve.end('by-signal');
  return outcome;
}

export async function runAction(flags: RunFlags, shell: Shell): Promise<void> {
  const { io } = shell;
  checkWorldFlags(flags);
  refuseTogether(flags, 'csv', ['json', 'events']);
  refuseTogether(flags, 'seeds', ['save']);
  const folders = findFolders(io.env, flags.saveDir);
  if (flags.seeds) return runMany(flags, flags.seeds, folders, shell);
  const target =
    flags.save === undefined ? undefined : saveTarget(flags.save, folders, inputsOf(flags));
  const rival = (['json', 'csv', 'events'] as const).find((flag) => flags[flag]);
  if (target === STDOUT && rival) {
    throw new BadInput(`--save - and --${rival} cannot share standard output; drop one.`);
  }

  const session = await chosenSession(flags, folders);
  const task = taskOf(flags, session.content);
  const say = sayingTo(io);
  const bot = await chosenBot(flags.bot, engineOf(session), session.view.mode, say);
  const playing = (print: Io['out']): Generator<void, Outcome> =>
    playingTask(session, task, bot, { print, say });
  const outcome = target
    ? await playAndSave(session, playing, target, flags, shell)
    : finish(playing(io.out));
  if (!outcome) return;
  const asides = judge(outcome, flags, shell);
  if (target !== STDOUT) io.out(reportText(session, outcome, flags, io));
  if (asides) io.err(asides);
}
