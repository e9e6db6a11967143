import type { Command } from 'commander';
import type { ScoutFlags } from '../actions/scout';
import type { Shell } from '../io';
import { withSeeds, withWorldFlags } from '../world-flags';

const EXAMPLES = `
Examples:
  worldgame scout --mode saga --rules 2 --seed 42
  worldgame scout --seeds 1,5,20..29 --json
  worldgame scout --mode saga --rules 2 --seeds 1..100 --csv | grep ford:alembic`;

export function defineScout(program: Command, shell: Shell): void {
  const command = program.command('scout').description('tell what a seed holds, without playing');
  withSeeds(withWorldFlags(command))
    .option('--json', 'print a line of JSON for each seed')
    .option('--csv', 'print a header and a row for each seed')
    .addHelpText('after', EXAMPLES)
    .action((flags: ScoutFlags) =>
      (require('../actions/scout') as typeof import('../actions/scout')).scoutAction(flags, shell),
    );
}
