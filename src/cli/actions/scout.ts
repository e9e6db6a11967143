import { listed } from '../../core/words';
import { scoutSeeds } from '../../play/batch/scouts';
import { isValley, scout, type AnyCatalogue } from '../../play/seeds/scouting';
import { loadSession } from '../../play/sessions/any-session';
import { findFolders, type Folders } from '../../storage/folders';
import { anyOptions, saveToLoad } from '../chosen/chosen-world';
import { seedCount, seedsIn } from '../flags/flag-values';
import { checkWorldFlags, refuseTogether, type WorldFlags } from '../flags/world-flags';
import { catalogueRow, catalogueText } from '../output/catalogue';
import { csvTable } from '../output/csv';
import { inkFor } from '../output/for-people';
import { Progress } from '../output/progress';
import { valleyRow, valleyText } from '../output/valley-catalogue';
import { EXIT, type Io, type Shell } from '../shell/io';

export interface ScoutFlags extends WorldFlags {
  has?: string[];
  json?: true;
  csv?: true;
}

/** Each as it is before its first round, or null if it lacks something wanted. */
async function* cataloguesOf(
  flags: ScoutFlags,
  folders: Folders,
): AsyncGenerator<AnyCatalogue | null> {
  const { has: wanted = [], seeds, jobs = 1 } = flags;
  const file = saveToLoad(flags, folders);
  if (file !== undefined) return yield scout(loadSession(file).again(), wanted);
  const options = await anyOptions(flags, folders);
  yield* scoutSeeds({ options, wanted }, seeds ? seedsIn(seeds) : [options.seed], jobs);
}

function printerFor({ json, csv }: ScoutFlags, io: Io): (catalogue: AnyCatalogue) => string {
  if (json) return (catalogue) => `${JSON.stringify(catalogue)}\n`;
  const [table, ink] = [csvTable(), inkFor(io)];
  if (csv) return (found) => table(isValley(found) ? valleyRow(found) : catalogueRow(found));
  return (found) => (isValley(found) ? valleyText(found, ink) : catalogueText(found, ink));
}

export async function scoutAction(flags: ScoutFlags, shell: Shell): Promise<void> {
  const { io } = shell;
  checkWorldFlags(flags);
  refuseTogether(flags, 'csv', ['json']);
  const textOf = printerFor(flags, io);
  const progress = new Progress(io, flags.seeds ? seedCount(flags.seeds) : 1, 'seeds');
  let found = false;
  try {
    for await (const catalogue of cataloguesOf(flags, findFolders(io.env, flags.saveDir))) {
      if (catalogue) progress.out(textOf(catalogue));
      found ||= catalogue !== null;
      progress.tick();
    }
  } finally {
    progress.clear();
  }
  if (found) return;
  io.err(`No seed has ${listed(flags.has!)}; try more of them, with --seeds.\n`);
  shell.status = EXIT.checkFailed;
}
