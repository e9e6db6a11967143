import { availableParallelism } from 'node:os';
import { counted, listed, printable } from '../../../core/words';
import { loadMinds } from '../../../play/life/minds';
import { playTournament, type Entrant } from '../../../play/life/tournament';
import type { LifeformSource } from '../../../rules/lifeforms/mind';
import { bundledLifeforms, readKnown } from '../../../storage/lifeform-files';
import { seedCount, seedsIn, seedsText, type SeedRange } from '../../flags/flag-values';
import { EXIT, type Shell } from '../../shell/io';
import { inkFor, type Ink } from '../../output/for-people';
import { refuseTogether } from '../../flags/world-flags';
import { entriesOf, isRefusal, unpacked } from './entries';
import { settingsOf, type MatchFlags } from './inputs';
import { markSheet } from './mark-sheet';
import { tableText } from '../../output/table';

export interface TournamentFlags extends MatchFlags {
  seeds?: SeedRange;
  jobs?: number;
  csv?: true;
}

const USUAL_SEEDS = { first: 1, last: 5 };

/** A lone species meets the bundled ones, less any that it would be mistaken for. */
async function withRivals(sources: LifeformSource[]): Promise<LifeformSource[]> {
  if (sources.length >= 2) return sources;
  const [own] = await loadMinds(sources);
  const rivals = (await loadMinds(bundledLifeforms().map(readKnown))).filter(
    ({ classDescription }) => classDescription !== own?.classDescription,
  );
  return [...sources, ...rivals.map(({ source }) => source)];
}

function rankingText(entrants: readonly Entrant[], ink: Ink): string {
  const rows = entrants.map(({ label, standing }, index) => [
    ...[index + 1, label, standing.points, standing.wins, standing.draws, standing.losses],
    standing.faults,
    ...entrants.map(({ standing: rival }) =>
      rival === standing ? '-' : standing.beat[rival.classDescription]!,
    ),
  ]);
  const against = entrants.map((_, index) => `v${index + 1}`);
  const heading = ['#', 'Species', 'Points', 'Won', 'Drawn', 'Lost', 'Faults', ...against];
  const key = 'A win is 2 points and a draw 1. Column v1 counts wins against species 1.';
  return `${tableText(heading, rows, ink)}\n${ink.dim(key)}\n`;
}

export async function tournamentAction(
  names: string[],
  flags: TournamentFlags,
  shell: Shell,
): Promise<void> {
  const { io } = shell;
  refuseTogether(flags, 'csv', ['json']);
  // Threads that fought for a core would have their waits charged to the scripts' stopwatches.
  const threads = Math.min(flags.jobs ?? 1, availableParallelism());
  const settings = { ...settingsOf(flags), threads };
  const { names: entered, skipped } = unpacked(names, io);
  const entries = await entriesOf(entered, io);
  const refused = entries.filter(isRefusal);
  for (const { error } of refused) io.err(`${error}\n`);
  if (refused.length > 0) {
    shell.status = EXIT.badInput;
    if (refused.length === entries.length)
      return flags.csv ? io.out(markSheet([], { refused, skipped })) : undefined;
    io.err(
      `The tournament goes on without ${listed(
        refused.map(({ file }) => file),
        'and',
      )}.\n`,
    );
  }
  const sources = await withRivals(entries.flatMap((entry) => (isRefusal(entry) ? [] : [entry])));
  const seeds = flags.seeds ?? USUAL_SEEDS;
  const matches = (seedCount(seeds) * sources.length * (sources.length - 1)) / 2;
  let played = 0;
  const entrants = await playTournament(sources, seedsIn(seeds), settings, () => {
    const progress = ++played < matches ? `Played ${played} of ${matches}` : '';
    if (io.terminal.err) io.err(`\r\x1b[K${progress}`);
  });
  const { steps, width, height } = settings;
  if (flags.csv) io.out(markSheet(entrants, { refused, skipped }));
  else if (flags.json) {
    const species = entrants.map(({ standing }) => standing);
    const report = { seeds, steps, matches, species, ...(refused.length > 0 && { refused }) };
    io.out(`${JSON.stringify(report)}\n`);
  } else {
    io.out(
      `Every pair on seeds ${seedsText(seeds)}, ${counted(steps, 'step')} on ${width}x${height}.\n\n`,
    );
    io.out(rankingText(entrants, inkFor(io)));
  }
  for (const { label, trouble } of entrants) {
    if (!trouble) continue;
    io.err(
      `${label} first went wrong against ${trouble.rival}, on seed ${printable(trouble.seed)}:\n`,
    );
    for (const line of trouble.lines) io.err(`  ${line}\n`);
  }
}
