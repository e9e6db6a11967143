import type { Command } from 'commander';
import type { ScoutFlags } from '../actions/scout';
import { collectWords } from '../flags/flag-values';
import { withBatchFlags, withWorldFlags } from '../flags/world-flags';
import type { Shell } from '../shell/io';

const EXAMPLES = `
Examples:
  worldgame scout --mode saga --seed 42
  worldgame scout --mode saga --seeds 1..200 --jobs 4 --has ember --has goblin-king
  worldgame scout --seeds 1,5,20..29 --json
  worldgame scout --mode saga --rules 2 --seeds 1..100 --csv | grep ford:alembic`;

export function defineScout(program: Command, shell: Shell): void {
  const command = program.command('scout').description('tell what a seed holds, without playing');
  withBatchFlags(withWorldFlags(command))
    .option(
      '--has <id>',
      'only seeds with this lord, Dragon, camp, site, monster or early relic; repeatable',
      collectWords,
    )
    .option('--json', 'print a line of JSON for each seed')
    .option('--csv', 'print a header and a row for each seed')
    .addHelpText('after', EXAMPLES)
    .action((flags: ScoutFlags) =>
      (require('../actions/scout') as typeof import('../actions/scout')).scoutAction(flags, shell),
    );
}
