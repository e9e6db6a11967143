import { sparkline } from '../../../core/charts';
import { checkedSeed } from '../../../core/seeds';
import { counted, printable } from '../../../core/words';
import { energyOf, Match, verdictOf } from '../../../play/life/match';
import { freshSeed } from '../../../play/seeds/seeds';
import { findFolders } from '../../../storage/folders';
import type { Io, Shell } from '../../shell/io';
import { csvTable } from '../../output/csv';
import { inkFor, type Ink } from '../../output/for-people';
import { refuseTogether } from '../../flags/world-flags';
import { fatesText } from './fates';
import { settingsOf, sourcesOf, type MatchFlags } from './inputs';
import { tableText } from '../../output/table';

export interface LifeRunFlags extends MatchFlags {
  seed?: string;
  watch?: true;
  csv?: true;
}

const CHART_WIDTH = 30;

function resultText(match: Match, ink: Ink): string {
  const { seed, width, height, steps } = match.settings;
  const peak = Math.max(...match.contestants.map((contestant) => contestant.peak));
  const rows = match.standings.map((contestant) => [
    contestant.label,
    contestant.members.length,
    energyOf(contestant),
    contestant.faults.total,
    contestant.faults.disqualified
      ? 'disqualified'
      : sparkline(contestant.history, CHART_WIDTH, peak),
  ]);
  return (
    `Seed ${printable(seed)}, ${counted(steps, 'step')} on ${width}x${height}. ` +
    `${ink.bold(verdictOf(match))}\n\n` +
    tableText(['Species', 'Population', 'Energy', 'Faults', 'Over time'], rows, ink) +
    `\n${fatesText(match, ink)}` +
    `\n${ink.dim(`Hash ${match.pasture.hash()}`)}\n`
  );
}

/** Plays the match, and prints every species as it stands at the start and after each step. */
function playAsCsv(match: Match, io: Io): void {
  const csv = csvTable();
  do {
    const rows = match.contestants.map((contestant) =>
      csv({
        seed: match.settings.seed,
        step: match.pasture.step,
        name: contestant.mind.speciesName,
        classDescription: contestant.mind.classDescription,
        population: contestant.members.length,
        energy: energyOf(contestant),
        births: contestant.tally.births,
        ...contestant.tally.deaths,
        faults: contestant.faults.total,
      }),
    );
    io.out(rows.join(''));
  } while (match.step());
}

async function watch(match: Match, shell: Shell): Promise<void> {
  const { onScreen, requireTerminal } =
    require('../../shell/on-screen') as typeof import('../../shell/on-screen');
  const { MatchScreen } =
    require('../../../ui/screens/life/match') as typeof import('../../../ui/screens/life/match');
  requireTerminal(shell, 'leave out --watch');
  await onScreen(shell, findFolders(shell.io.env), (app) => app.push(new MatchScreen(app, match)));
}

export async function runAction(names: string[], flags: LifeRunFlags, shell: Shell): Promise<void> {
  refuseTogether(flags, 'watch', ['json', 'csv']);
  refuseTogether(flags, 'csv', ['json']);
  const { io } = shell;
  const settings = { ...settingsOf(flags), seed: checkedSeed(flags.seed ?? freshSeed()) };
  const match = await Match.open(sourcesOf(names, io), settings);
  if (flags.watch) {
    await watch(match, shell);
  } else {
    match.listen((line) => io.err(`${line}\n`));
    if (flags.csv) playAsCsv(match, io);
    else if (flags.json) io.out(`${JSON.stringify(match.finish().report())}\n`);
    else io.out(resultText(match.finish(), inkFor(io)));
  }
  for (const line of match.contestants.flatMap(({ faults }) => faults.lines())) io.err(`${line}\n`);
}
