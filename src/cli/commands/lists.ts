import type { Command } from 'commander';
import { collect } from '../flag-values';
import type { Shell } from '../shell';
import { withSaveDir } from '../world-flags';

export interface ListFlags {
  json?: true;
  saveDir?: string;
  mod?: string[];
}

const lists = (): typeof import('../actions/lists') => require('../actions/lists');

export function defineLists(program: Command, shell: Shell): void {
  const list = (name: string, description: string): Command =>
    program.command(name).description(description).option('--json', 'print a JSON array');
  withSaveDir(list('saves', 'list the saved games')).action((flags: ListFlags) =>
    lists().savesAction(flags, shell),
  );
  withSaveDir(list('scores', 'list the scores of finished games')).action((flags: ListFlags) =>
    lists().scoresAction(flags, shell),
  );
  list('species', 'list everything that lives in the valley')
    .option('--mod <file>', 'with what a mod adds or changes; repeatable', collect)
    .action((flags: ListFlags) => lists().speciesAction(flags, shell));
}
