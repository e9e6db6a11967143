import type { Command } from 'commander';
import type { ListFlags } from '../actions/lists';
import { collect, wholeNumber } from '../flags/flag-values';
import { withSaveDir } from '../flags/world-flags';
import type { Shell } from '../shell/io';

const lists = (): typeof import('../actions/lists') => require('../actions/lists');

const CHRONICLE_FIELDS = `
Fields of --json:
  runs            the entries, oldest first, each with its file's name as game
  editions        newest first, each with rules and the fields below; those
                  of the first are also at the top level
  met             under rules 3, the ids of the monsters met
  achievements    id, name, about, and firstRun: the game that earned it
  highestOrdeal   the highest won, or null
  openOrdeal      the highest that a new saga offers`;

export function defineLists(program: Command, shell: Shell): void {
  const list = (name: string, description: string): Command =>
    program.command(name).description(description).option('--json', 'print a JSON array');
  withSaveDir(list('saves', 'list the saved games')).action((flags: ListFlags) =>
    lists().savesAction(flags, shell),
  );
  withSaveDir(list('scores', 'list the scores of finished games')).action((flags: ListFlags) =>
    lists().scoresAction(flags, shell),
  );
  withSaveDir(program.command('chronicle'))
    .description('tell your past sagas, and list their achievements')
    .option('--json', 'print one JSON object')
    .addHelpText('after', CHRONICLE_FIELDS)
    .action((flags: ListFlags) =>
      (require('../actions/chronicle') as typeof import('../actions/chronicle')).chronicleAction(
        flags,
        shell,
      ),
    );
  const withTables = (command: Command, usual: string): Command =>
    command
      .option(
        '--rules <n>',
        `the edition of the rules (default: the mod's, else ${usual})`,
        wholeNumber('--rules'),
      )
      .option('--mod <file>', 'with what a mod adds or changes; repeatable', collect);
  withTables(list('species', 'list everything that lives in the valley'), '1').action(
    (flags: ListFlags) => lists().speciesAction(flags, shell),
  );
  withTables(program.command('content'), '2')
    .description('print the tables of the rules, as one JSON object')
    .option('--json', 'changes nothing: it is always JSON')
    .action((flags: ListFlags) => lists().contentAction(flags, shell));
}
