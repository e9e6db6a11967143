import type { Command } from 'commander';
import { seedRange, wholeNumber } from '../flag-values';
import type { Shell } from '../shell';
import { withWorldFlags, type WorldFlags } from '../world-flags';
import { MOST_ROUNDS } from './run';

export interface SimFlags extends WorldFlags {
  rounds: number;
  json?: true;
  csv?: true;
}

const EXAMPLES = `
Examples:
  worldgame sim --seed 1 --rounds 50
  worldgame sim --mode campaign --seed 1 --rounds 2000 --csv > census.csv`;

export function defineSim(program: Command, shell: Shell): void {
  withWorldFlags(program.command('sim').description('run the ecosystem with no hero'))
    .option('--rounds <n>', 'how many rounds to run', wholeNumber('--rounds', 0, MOST_ROUNDS), 100)
    .option('--seeds <A..B>', 'run every seed in a range, a line each', seedRange)
    .option('--json', 'print the final report as JSON')
    .option('--csv', 'print the census of every round')
    .addHelpText('after', EXAMPLES)
    .action((flags: SimFlags) =>
      (require('../actions/sim') as typeof import('../actions/sim')).simAction(flags, shell),
    );
}
