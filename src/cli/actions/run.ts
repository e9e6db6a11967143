import { reportOf, summaryOf, type Summary } from '../../game/report';
import { playTask, type Result, type RunTask } from '../../play/batch/job';
import type { Refused } from '../../play/run';
import { parseScript, type ScriptStep } from '../../play/script';
import type { Session } from '../../play/session';
import type { Content } from '../../rules/tables';
import { findFolders, type Folders } from '../../storage/folders';
import { writeSave } from '../../storage/save-file';
import { checkWritable, savePath } from '../../storage/save-folder';
import { readTextFile, STDIN } from '../../storage/text-file';
import { chosenSession, gameOptions } from '../chosen-world';
import type { SeedRange } from '../flag-values';
import { EXIT, type Io, type Shell } from '../io';
import { printBatch } from '../output/batch';
import { csvTable, type Field } from '../output/csv';
import { asLines, boardText, inkFor, outcomeText, summaryText } from '../output/for-people';
import { checkWorldFlags, refuseTogether, type WorldFlags } from '../world-flags';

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

const LOG_LINES = 8;
const REFUSALS_SHOWN = 10;

function scriptOf({ script, do: extra = [] }: RunFlags, content: Content): ScriptStep[] {
  const source = script === STDIN ? 'standard input' : script;
  return [
    ...(script === undefined ? [] : parseScript(readTextFile(script, 'script'), source!, content)),
    ...extra.flatMap((text) => parseScript(text, '--do', content)),
  ];
}

function taskOf(flags: RunFlags, content: Content): RunTask {
  const { bot, maxRounds, events = false } = flags;
  return { kind: 'run', script: scriptOf(flags, content), bot, maxRounds, events };
}

function rowOf(summary: Summary, refused: readonly Refused[]): Record<string, Field> {
  const { seed, mode, hero, round, status, cause, score, hash } = summary;
  return {
    ...{ seed, mode, hero: hero?.class, round, status, cause, score },
    ...{
      level: hero?.level,
      hp: hero?.hp,
      keys: hero?.keys?.length,
      wave: summary.homestead?.wave,
      refused: refused.length,
      hash,
    },
  };
}

function textOf(session: Session, io: Io): string {
  const ink = inkFor(io);
  const log = session.log.recent(LOG_LINES).map(({ text }) => text);
  const gap = log.length > 0 ? '\n' : '';
  return (
    boardText(session.game, ink) + asLines(log) + gap + summaryText(summaryOf(session.game), ink)
  );
}

/** What to say on stderr about refused commands. Under --strict they also fail the run. */
function judge(refused: readonly Refused[], flags: RunFlags, shell: Shell): string {
  if (flags.strict && refused.length > 0) shell.status = EXIT.checkFailed;
  if (!flags.strict && (flags.json || flags.csv)) return '';
  const lines = refused
    .slice(0, REFUSALS_SHOWN)
    .map(({ command, reason }) => `Refused ${command}: ${reason}\n`);
  if (refused.length > lines.length) lines.push(`And ${refused.length - lines.length} more.\n`);
  return lines.join('');
}

async function runMany(
  flags: RunFlags,
  seeds: SeedRange,
  folders: Folders,
  shell: Shell,
): Promise<void> {
  const options = await gameOptions(flags, folders);
  const job = { options, task: taskOf(flags, options.content) };
  const csv = csvTable();
  const lineOf = ({ summary, refused }: Result): string => {
    if (flags.json) return `${JSON.stringify({ ...summary, refused })}\n`;
    return flags.csv ? csv(rowOf(summary, refused)) : `${outcomeText(summary)}\n`;
  };
  return printBatch(
    job,
    { seeds, jobs: flags.jobs },
    shell.io,
    lineOf,
    ({ refused, remarks }) => asLines(remarks) + judge(refused, flags, shell),
  );
}

export async function runAction(flags: RunFlags, shell: Shell): Promise<void> {
  const { io } = shell;
  checkWorldFlags(flags);
  refuseTogether(flags, 'csv', ['json', 'events']);
  refuseTogether(flags, 'seeds', ['save']);
  const folders = findFolders(io.env, flags.saveDir);
  if (flags.seeds) return runMany(flags, flags.seeds, folders, shell);
  const target = flags.save === undefined ? undefined : savePath(folders.saves, flags.save);
  if (target) checkWritable(target);

  const session = await chosenSession(flags, folders);
  const { game } = session;
  const { refused, remarks } = playTask(session, taskOf(flags, game.world.content), io.out);
  if (target) writeSave(target, session.toSave());

  if (flags.json) io.out(`${JSON.stringify({ ...reportOf(game), refused })}\n`);
  else if (flags.csv) io.out(csvTable()(rowOf(summaryOf(game), refused)));
  else io.out(textOf(session, io));
  const asides = asLines(remarks) + judge(refused, flags, shell);
  if (asides) io.err(asides);
}
