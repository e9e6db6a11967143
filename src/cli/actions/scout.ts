import { meansTactics } from '../../content/tactics/edition';
import { BadInput } from '../../core/bad-input';
import { catalogueOf, type Catalogue } from '../../game/catalogue/catalogue';
import type { Game } from '../../game/game';
import { newGame } from '../../game/new-game';
import { restore } from '../../game/snapshot';
import { findFolders, type Folders } from '../../storage/folders';
import { readSave } from '../../storage/save-file';
import { gameOptions, saveToLoad } from '../chosen-world';
import { seedCount, seedsIn } from '../flag-values';
import type { Io, Shell } from '../io';
import { catalogueRow, catalogueText } from '../output/catalogue';
import { csvTable } from '../output/csv';
import { inkFor } from '../output/for-people';
import { Progress } from '../output/progress';
import { checkWorldFlags, refuseTogether, type WorldFlags } from '../world-flags';

export interface ScoutFlags extends WorldFlags {
  json?: true;
  csv?: true;
}

/** Each as it is before its first round. */
async function* gamesOf(flags: ScoutFlags, folders: Folders): AsyncGenerator<Game> {
  const file = saveToLoad(flags, folders);
  if (file !== undefined) {
    const { start, content } = readSave(file);
    return yield restore(start, content);
  }
  // To tell of another valley than the one that these flags would play is worse than to tell of none.
  if (meansTactics(flags))
    throw new BadInput('A saga of rules 3 cannot be scouted yet; use --rules 2.');
  const options = await gameOptions(flags, folders);
  for (const seed of flags.seeds ? seedsIn(flags.seeds) : [options.seed])
    yield newGame({ ...options, seed });
}

function printerFor({ json, csv }: ScoutFlags, io: Io): (catalogue: Catalogue) => string {
  if (json) return (catalogue) => `${JSON.stringify(catalogue)}\n`;
  const [table, ink] = [csvTable(), inkFor(io)];
  return (catalogue) => (csv ? table(catalogueRow(catalogue)) : catalogueText(catalogue, ink));
}

export async function scoutAction(flags: ScoutFlags, { io }: Shell): Promise<void> {
  checkWorldFlags(flags);
  refuseTogether(flags, 'csv', ['json']);
  const textOf = printerFor(flags, io);
  const progress = new Progress(io, flags.seeds ? seedCount(flags.seeds) : 1, 'seeds');
  try {
    for await (const game of gamesOf(flags, findFolders(io.env, flags.saveDir))) {
      if (!game.mode.board)
        throw new BadInput('A practice duel has no land to scout; choose another mode.');
      progress.out(textOf(catalogueOf(game)));
      progress.tick();
    }
  } finally {
    progress.clear();
  }
}
