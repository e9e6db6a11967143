import { BadInput } from '../../core/bad-input';
import { advance, type Game } from '../../game/game';
import { modeNamed, newGame } from '../../game/setup/new-game';
import { restore } from '../../game/snapshots/snapshot';
import { censusOf, reportOf, summaryOf } from '../../game/view/report';
import type { Job, Result } from '../../play/batch/job';
import { woken } from '../../play/life/waking';
import { History } from '../../play/sim/history';
import { clearOut, without } from '../../play/sim/without';
import { hasYear, yearLength } from '../../rules/old-saga/year/calendar';
import { censused } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { findFolders, type Folders } from '../../storage/folders';
import { readSave } from '../../storage/save-file';
import { gameOptions, saveToLoad, type ChosenOptions } from '../chosen/chosen-world';
import type { DisplayFlags } from '../flags/display-flags';
import { DEFAULT_ROUNDS, type SeedRange } from '../flags/flag-values';
import { checkWorldFlags, refuseTogether, type WorldFlags } from '../flags/world-flags';
import { printBatch } from '../output/batch';
import { censusTable } from '../output/census';
import { csvTable } from '../output/csv';
import {
  asLines,
  boardText,
  censusText,
  headline,
  inkFor,
  outcomeText,
} from '../output/for-people';
import { Progress } from '../output/progress';
import type { Io, Shell } from '../shell/io';

export interface SimFlags extends WorldFlags, DisplayFlags {
  rounds?: number;
  without?: string[];
  watch?: true;
  json?: true;
  csv?: true;
}

async function optionsOf(flags: SimFlags, folders: Folders): Promise<ChosenOptions> {
  const options = await gameOptions({ mode: 'classic', ...flags }, folders);
  const content = without(options.content, flags.without ?? []);
  return { ...options, content, hero: null };
}

async function gameOf(flags: SimFlags, folders: Folders): Promise<Game> {
  const file = saveToLoad(flags, folders);
  if (file === undefined) return woken(newGame(await optionsOf(flags, folders)));
  const { state, content, memories } = readSave(file);
  if (state.mode === 'duel') throw new BadInput('A duel has no ecosystem; load another save.');
  const unplayed = { ...state, hero: null, duel: null, memory: null };
  return woken(restore(unplayed, without(content, flags.without ?? [])), memories);
}

/** The same columns in every row, whoever else comes and goes. */
function wildOnly(content: Content, census: Record<string, number>): Record<string, number> {
  return Object.fromEntries(censused(content).map(({ id }) => [id, census[id]!]));
}

async function simulateMany(
  flags: SimFlags,
  seeds: SeedRange,
  folders: Folders,
  io: Io,
): Promise<void> {
  const options = await optionsOf(flags, folders);
  const usual =
    modeNamed(options.mode).name === 'saga' && options.content.year
      ? yearLength(options.content)
      : DEFAULT_ROUNDS;
  const { rounds = usual, without: absent = [], jobs } = flags;
  const job: Job = { options, task: { kind: 'sim', rounds, absent } };
  const csv = csvTable();
  const lineOf = ({ summary, refused }: Result): string => {
    const { seed, round, census } = summary;
    if (flags.json) return `${JSON.stringify({ ...summary, refused })}\n`;
    if (flags.csv) return csv({ seed, round, ...wildOnly(options.content, census) });
    return `${outcomeText(summary)}: ${censusText(summary) || 'nothing'}\n`;
  };
  return printBatch(job, { seeds, jobs }, io, lineOf, ({ remarks }) => asLines(remarks));
}

function simulate(game: Game, flags: SimFlags, io: Io): void {
  const { world } = game;
  const { rounds = hasYear(world) ? yearLength(world.content) : DEFAULT_ROUNDS } = flags;
  const history = new History(world);
  const progress = new Progress(io, rounds, 'rounds');
  const csv = csvTable();
  const row = (): string =>
    csv({ round: world.round, ...wildOnly(world.content, censusOf(world)) });
  if (flags.csv) io.out(row());
  for (let left = rounds; left > 0; left--) {
    advance(game);
    history.record();
    if (flags.csv) progress.out(row());
    progress.tick();
  }
  progress.clear();
  const remarks = asLines(game.chooser?.takeRemarks() ?? []);
  if (remarks) io.err(remarks);
  if (flags.json) {
    io.out(`${JSON.stringify({ ...reportOf(game), refused: [] })}\n`);
  } else if (!flags.csv) {
    const [ink, summary] = [inkFor(io), summaryOf(game)];
    const table = censusTable(history, world.round, ink);
    io.out(
      `${boardText(game, ink)}${headline(summary, ink)}\n${table}${ink.dim(`Hash ${summary.hash}`)}\n`,
    );
  }
}

function watch(game: Game, flags: SimFlags, folders: Folders, shell: Shell): Promise<void> {
  const { onScreen, requireTerminal } =
    require('../shell/on-screen') as typeof import('../shell/on-screen');
  requireTerminal(shell, 'to get a census without one, leave out --watch');
  const { WatchScreen } =
    require('../../ui/screens/watch') as typeof import('../../ui/screens/watch');
  const plan = { rounds: flags.rounds ?? Infinity };
  return onScreen(shell, folders, (app) => app.push(new WatchScreen(app, game, plan)), flags);
}

export async function simAction(flags: SimFlags, shell: Shell): Promise<void> {
  const { io } = shell;
  checkWorldFlags(flags);
  refuseTogether(flags, 'csv', ['json']);
  refuseTogether(flags, 'watch', ['json', 'csv', 'seeds']);
  if (flags.hero !== undefined) throw new BadInput('A sim has no hero, so leave out --hero.');
  if (!flags.watch && (flags.ascii || flags.theme || flags.animation === false)) {
    throw new BadInput('--ascii, --theme and --no-animation are for the screen; add --watch.');
  }
  const folders = findFolders(io.env, flags.saveDir);
  if (flags.seeds) return simulateMany(flags, flags.seeds, folders, io);
  const game = await gameOf(flags, folders);
  clearOut(game.world, flags.without ?? []);
  return flags.watch ? watch(game, flags, folders, shell) : simulate(game, flags, io);
}
