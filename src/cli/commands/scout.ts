import type { Command } from 'commander';
import type { ScoutFlags } from '../actions/scout';
import { collectWords } from '../flags/flag-values';
import { withBatchFlags, withWorldFlags } from '../flags/world-flags';
import type { Shell } from '../shell/io';

const EXAMPLES = `
Fields of --json, after the world's rules, mode, seed, difficulty, ordeal, width, height and hero.

Under rules 3, where --csv writes a lord, camp or site as PLACE:ID:
  dragon, commons       the Dragon, and the common monsters there at the start
  lords, camps, sites   each has an id, its place, roughly its x and y, and
                        its monsters; a save has only the sites with monsters
  offer                 the first relics; --has offer:ember asks for one
  deck                  the next six; an offer brings forward one of a family
                        that the hero holds

Under rules 1 and 2, where --csv has a column such as forestSteps for each place:
  land                  plain, river, ridge, lakes or woods; --has takes it
  terrain, census       the number of cells of each terrain and species
  places, discoveries   each has an id, x, y, a bearing, and the steps to it;
                        a place has monsters, each an id and a mutation
  dragon, lords         a lord is like a place, with prizes and his den's site
  sites                 like places, with a kind, guards and prizes; a prize is
                        a kind and an id, and a bargain's relics are in then
  pedlarRelics          the relic on sale in each season
  talents               what the first level offers

With --load it tells of the save's first round. It exits 1 if no seed has all that --has asks for.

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
