import { botNamed } from '../../bots';
import { printable } from '../../core/words';
import { reportOf, summaryOf, type Summary } from '../../game/report';
import { run, type Refused } from '../../play/run';
import { parseScript, type ScriptStep } from '../../play/script';
import { Session } from '../../play/session';
import type { Content } from '../../rules/tables';
import { findFolders } from '../../storage/folders';
import { readSave, writeSave } from '../../storage/save-file';
import { checkWritable, savePath } from '../../storage/save-folder';
import { readTextFile, STDIN } from '../../storage/text-file';
import type { RunFlags } from '../commands/run';
import { seedsIn } from '../flag-values';
import { EXIT, type Io } from '../io';
import { csvTable, type Field } from '../output/csv';
import { boardText, outcomeText, summaryText } from '../output/for-people';
import { inkFor } from '../output/ink';
import type { Shell } from '../shell';
import { checkWorldFlags, gameOptions, refuseTogether, saveToLoad } from '../world-flags';

const LOG_LINES = 8;
const REFUSALS_SHOWN = 10;

function scriptOf({ script, do: extra = [] }: RunFlags, content: Content): ScriptStep[] {
  const source = script === STDIN ? 'standard input' : script;
  return [
    ...(script === undefined ? [] : parseScript(readTextFile(script, 'script'), source!, content)),
    ...extra.flatMap((text) => parseScript(text, '--do', content)),
  ];
}

function* sessionsOf(flags: RunFlags, folder: string): Generator<Session> {
  const file = saveToLoad(flags, folder);
  if (file !== undefined) return yield Session.resume(readSave(file));
  const options = gameOptions(flags);
  for (const seed of flags.seeds ? seedsIn(flags.seeds) : [options.seed]) {
    yield Session.begin({ ...options, seed });
  }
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

function printEvents(session: Session, io: Io): void {
  session.listen((happenings) => {
    const lines = happenings.map((event) => {
      const text = session.log.lineOf(event)?.text ?? null;
      return `${JSON.stringify({ ...event, text })}\n`;
    });
    if (lines.length > 0) io.out(lines.join(''));
  });
}

function textOf(session: Session, io: Io): string {
  const ink = inkFor(io);
  const log = session.log.recent(LOG_LINES).map(({ text }) => `${printable(text)}\n`);
  const gap = log.length > 0 ? '\n' : '';
  return (
    boardText(session.game, ink) + log.join('') + gap + summaryText(summaryOf(session.game), ink)
  );
}

function reportRefusals(refused: readonly Refused[], io: Io): void {
  for (const { command, reason } of refused.slice(0, REFUSALS_SHOWN)) {
    io.err(`Refused ${command}: ${reason}\n`);
  }
  if (refused.length > REFUSALS_SHOWN) io.err(`And ${refused.length - REFUSALS_SHOWN} more.\n`);
}

export function runAction(flags: RunFlags, shell: Shell): void {
  const { io } = shell;
  checkWorldFlags(flags);
  refuseTogether(flags, 'csv', ['json', 'events']);
  refuseTogether(flags, 'seeds', ['save']);
  const { saves } = findFolders(io.env, flags.saveDir);
  const target = flags.save === undefined ? undefined : savePath(saves, flags.save);
  if (target) checkWritable(target);
  const bot = flags.bot === undefined ? undefined : botNamed(flags.bot);
  const csv = csvTable();
  let script: ScriptStep[] | undefined;

  for (const session of sessionsOf(flags, saves)) {
    const { game } = session;
    script ??= scriptOf(flags, game.world.content);
    if (flags.events) printEvents(session, io);
    const refused = run(session, { script, bot, maxRounds: flags.maxRounds });
    if (target) writeSave(target, session.toSave());

    if (flags.json)
      io.out(`${JSON.stringify({ ...(flags.seeds ? summaryOf : reportOf)(game), refused })}\n`);
    else if (flags.csv) io.out(csv(rowOf(summaryOf(game), refused)));
    else io.out(flags.seeds ? `${outcomeText(summaryOf(game))}\n` : textOf(session, io));
    if (flags.strict || !(flags.json || flags.csv)) reportRefusals(refused, io);
    if (flags.strict && refused.length > 0) shell.status = EXIT.checkFailed;
  }
}
