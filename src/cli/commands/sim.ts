import type { Command } from 'commander';
import type { SimFlags } from '../actions/sim';
import { withDisplayFlags } from '../flags/display-flags';
import { collectWords, DEFAULT_ROUNDS, MOST_ROUNDS, wholeNumber } from '../flags/flag-values';
import { withBatchFlags, withWorldFlags, type GameHelp } from '../flags/world-flags';
import type { Shell } from '../shell/io';

const GAMES: GameHelp = {
  mode: 'classic (the default), campaign, homestead or saga',
  rules: 'the edition of the rules: 1 or 2 (default: 2 in a saga, else 1)',
};

const EXAMPLES = `
Examples:
  worldgame sim --mode campaign --seed 1 --rounds 2000
  worldgame sim --mode campaign --seed 1 --rounds 2000 --without wolf
  worldgame sim --mode saga --rules 2 --seed 1 --rounds 500
  worldgame sim --mode campaign --watch
  worldgame sim --seed 1 --rounds 500 --csv > census.csv
  worldgame sim --mode campaign --seeds 1..100 --jobs 4 --json`;

export function defineSim(program: Command, shell: Shell): void {
  const command = program.command('sim').description('run the ecosystem with no hero');
  withBatchFlags(withWorldFlags(command, GAMES))
    .option(
      '--rounds <n>',
      `how many rounds to run (default ${DEFAULT_ROUNDS}, or a saga's year; with --watch, no end, or a pause after this many)`,
      wholeNumber('--rounds', 0, MOST_ROUNDS),
    )
    .option('--without <species>', 'keep an animal or a plant out; repeatable', collectWords)
    .option('--json', 'print the final report as JSON')
    .option('--csv', 'print the census of every round')
    .option('--watch', 'watch it on the screen, and add organisms');
  withDisplayFlags(command)
    .addHelpText('after', EXAMPLES)
    .action((flags: SimFlags) =>
      (require('../actions/sim') as typeof import('../actions/sim')).simAction(flags, shell),
    );
}
