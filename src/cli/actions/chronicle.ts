import { NEWEST_EDITION, tablesOf } from '../../content/editions';
import { printable } from '../../core/words';
import { chronicleOf, type Chronicle } from '../../play/chronicle';
import {
  dayOf,
  describeApart,
  describeTerms,
  describeTotals,
  heroOfRun,
  NO_SAGAS,
  outcomeOf,
  passagesOf,
} from '../../play/chronicle-words';
import { recordOverdue } from '../../play/overdue';
import { CHRONICLE_FORMAT, readChronicle, type Run } from '../../storage/chronicle';
import { findFolders } from '../../storage/folders';
import { padded } from '../../ui/text';
import type { Shell } from '../io';
import { inkFor } from '../output/for-people';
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
  const rows = achievements.map(({ name, about, firstRun }) => {
    const run = runs.find(({ game }) => game === firstRun);
    return `${padded(run ? dayOf(run) : '-', 10)}  ${padded(name, 16)} ${about}`;
  });
  return ['Achievements', ...rows];
}

export function chronicleAction(flags: ListFlags, { io }: Shell): void {
  const folders = findFolders(io.env, flags.saveDir);
  recordOverdue(folders);
  const { runs, faults } = readChronicle(folders);
  for (const fault of faults) io.err(`${fault}\n`);
  const chronicle = chronicleOf(runs, tablesOf(NEWEST_EDITION));
  if (flags.json) return io.out(`${JSON.stringify({ format: CHRONICLE_FORMAT, ...chronicle })}\n`);
  const sections: Section[] = [
    ...runs.map(runSection),
    achievementSection(chronicle),
    [runs.length > 0 ? describeTotals(chronicle) : NO_SAGAS],
  ];
  const texts = sections.map(([heading, ...lines]) =>
    [inkFor(io).bold(printable(heading)), ...lines.map(printable)].join('\n  '),
  );
  io.out(`${texts.join('\n\n')}\n`);
}
