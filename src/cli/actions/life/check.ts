import { checkedSeed } from '../../../core/seeds';
import { counted, printable } from '../../../core/words';
import { Match, type Contestant } from '../../../play/life/match';
import { loadMind } from '../../../play/life/minds';
import type { LifeformSource } from '../../../rules/lifeforms/mind';
import { reachable, ruleText } from '../../../rules/lifeforms/rule-list';
import { parseRuleList } from '../../../rules/lifeforms/rule-parser';
import type { MatchSettings } from '../../../rules/lifeforms/tables';
import { bundledLifeforms, readKnown } from '../../../storage/lifeform-files';
import { EXIT, type Io, type Shell } from '../../shell/io';
import { entriesOf, isRefusal, unpacked } from './entries';
import { settingsOf, type MatchFlags } from './inputs';

export interface CheckFlags extends MatchFlags {
  seed: string;
}

/** Some faults show only beside strangers, and some only in a species that lives long. */
const TRIALS = [
  { title: 'alone', company: [] },
  { title: 'in company', company: ['grazer', 'predator', 'defender'] },
];
const LONGEST_EXCERPT = 100;

interface Trial {
  title: string;
  subject: Contestant;
}

async function tryOut(source: LifeformSource, settings: MatchSettings, io: Io): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const { title, company } of TRIALS) {
    const rivals = bundledLifeforms().filter(({ name }) => company.includes(name));
    const minds = await Promise.all([source, ...rivals.map(readKnown)].map(loadMind));
    const match = new Match(minds, settings);
    if (trials.length === 0) match.listen((line) => io.err(`${line}\n`));
    const subject = match.finish().contestants[0]!;
    trials.push({ title, subject });
    if (subject.faults.total > 0) break;
  }
  return trials;
}

function trialText({ title, subject }: Trial): string {
  const { history, members, faults, mind } = subject;
  const fate =
    members.length > 0
      ? `${members.length} alive after ${counted(history.length - 1, 'step')}`
      : `died out at step ${history.indexOf(0)}`;
  const code = mind.source.text.split('\n');
  const explained = faults.lines().flatMap((text, index) => {
    const line = faults.entries[index]?.line;
    const excerpt = line && code[line - 1]?.trim().replaceAll('\t', ' ').slice(0, LONGEST_EXCERPT);
    return excerpt ? [text, `    ${line} | ${printable(excerpt)}`] : [text];
  });
  const summary = `${mind.speciesName} ${title}: ${fate}, with ${counted(faults.total, 'fault')}.`;
  return `${[summary, ...explained].join('\n')}\n`;
}

function trialReport({ title, subject: { members, faults } }: Trial): object {
  return { trial: title, population: members.length, faults: faults.total, kinds: faults.entries };
}

/** Not a fault, since the species still runs, but never what its author meant. */
function warnOfUnreached(source: LifeformSource, io: Io): void {
  if (source.kind !== 'rules') return;
  const { rules } = parseRuleList(source);
  const count = reachable(rules);
  if (count === rules.length) return;
  io.err(
    `${source.name}: no rule after "${ruleText(rules[count - 1]!)}" is ever reached; move it to the end.\n`,
  );
}

export async function checkAction(names: string[], flags: CheckFlags, shell: Shell): Promise<void> {
  const { io } = shell;
  const settings = { ...settingsOf(flags), seed: checkedSeed(flags.seed) };
  for (const entry of await entriesOf(unpacked(names, io).names, io)) {
    if (isRefusal(entry)) {
      shell.status = EXIT.badInput;
      io.err(`${entry.error}\n`);
      if (flags.json) io.out(`${JSON.stringify({ ...entry, ok: false, trials: [] })}\n`);
      continue;
    }
    warnOfUnreached(entry, io);
    const trials = await tryOut(entry, settings, io);
    const ok = trials.every(({ subject }) => subject.faults.total === 0);
    if (!ok) shell.status ||= EXIT.checkFailed;
    const report = { file: entry.name, ok, trials: trials.map(trialReport) };
    io.out(flags.json ? `${JSON.stringify(report)}\n` : trials.map(trialText).join(''));
  }
}
