import { printable } from '../../core/words';
import type { Chronicle } from '../../play/records/chronicle';
import {
  dayOf,
  describeApart,
  describeTerms,
  describeTotals,
  heroOfRun,
  NO_SAGAS,
  outcomeOf,
  passagesOf,
} from '../../play/records/chronicle-words';
import { chroniclesOf } from '../../play/records/chronicles';
import { recordOverdue } from '../../play/records/overdue';
import { CHRONICLE_FORMAT, readChronicle, type Run } from '../../storage/chronicle';
import { findFolders } from '../../storage/folders';
import { padded, widthOf } from '../../ui/drawing/text';
import { inkFor } from '../output/for-people';
import type { Shell } from '../shell/io';
import type { ListFlags } from './lists';

/** A heading, and the lines under it. */
type Section = [string, ...string[]];

function runSection(run: Run): Section {
  return [
    `${dayOf(run)}  ${heroOfRun(run)}. ${outcomeOf(run)}`,
    describeTerms(run),
    ...describeApart(run),
    ...passagesOf(run).map(({ when, text }) => `${padded(when, 8)} ${text}`),
  ];
}

function achievementSection({ achievements, runs }: Chronicle): Section {
  const width = Math.max(0, ...achievements.map(({ name }) => widthOf(name)));
  const rows = achievements.map(({ name, about, firstRun }) => {
    const run = runs.find(({ game }) => game === firstRun);
    return `${padded(run ? dayOf(run) : '-', 10)}  ${padded(name, width)} ${about}`;
  });
  return ['Achievements', ...rows];
}

export function chronicleAction(flags: ListFlags, { io }: Shell): void {
  const folders = findFolders(io.env, flags.saveDir);
  recordOverdue(folders);
  const { runs, faults } = readChronicle(folders);
  for (const fault of faults) io.err(`${fault}\n`);
  const chronicles = chroniclesOf(runs);
  if (flags.json) {
    const editions = chronicles.map((chronicle) => ({ ...chronicle, runs: undefined }));
    const json = { format: CHRONICLE_FORMAT, ...editions[0], runs, editions };
    return io.out(`${JSON.stringify(json)}\n`);
  }
  // The newest rules come last, next to the prompt.
  const sections = chronicles
    .toReversed()
    .flatMap((chronicle): Section[] => [
      ...(runs.length > 0 ? [[`Sagas of rules ${chronicle.rules}`] as Section] : []),
      ...chronicle.runs.map(runSection),
      achievementSection(chronicle),
      [runs.length > 0 ? describeTotals(chronicle) : NO_SAGAS],
    ]);
  const texts = sections.map(([heading, ...lines]) =>
    [inkFor(io).bold(printable(heading)), ...lines.map(printable)].join('\n  '),
  );
  io.out(`${texts.join('\n\n')}\n`);
}
