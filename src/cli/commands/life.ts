import type { Command } from 'commander';
import { USUAL_MATCH } from '../../content/lifeforms';
import type { CheckFlags } from '../actions/life/check';
import type { NewFlags } from '../actions/life/new';
import type { LifeRunFlags } from '../actions/life/run';
import type { TournamentFlags } from '../actions/life/tournament';
import { seedRange, size, wholeNumber } from '../flags/flag-values';
import { MOST_JOBS } from '../flags/world-flags';
import type { Shell } from '../shell/io';

const MOST_STEPS = 1_000_000;
const LIFEFORMS = 'scripts, rule lists, or names from "life list"';
const ENTRIES = 'scripts, rule lists, folders of them, or names from "life list"';

const EXAMPLES = `
Examples:
  worldgame life new tribble                     write tribble.js
  worldgame life run tribble.js grazer --watch   watch it compete
  worldgame life check tribble.js                find its faults
  worldgame life tournament tribble.js grazer predator --seeds 1..20
  worldgame life tournament handed-in --jobs 4 --csv > marks.csv
  worldgame life design                          make one from menus`;

const RUN_FIELDS = `
--json prints this, best first. Founders are not births, the removed left when
their species was disqualified, and extinctAt is a step or null:
  {seed, steps, hash, species: [{name, classDescription, population, energy,
   faults, disqualified, births, deaths: {starved, eaten, eatenByKin, removed},
   peak, extinctAt}]}

Columns of --csv, which from births on are running totals:
  seed,step,name,classDescription,population,energy,
  births,starved,eaten,eatenByKin,removed,faults`;

const TOURNAMENT_FIELDS = `
A win is 2 points, and a draw, of equal populations, 1. The population, summed over the matches,
breaks ties, and entries that are still level share a rank.

--json prints this, where beat counts wins by the rival's classDescription:
  {seeds: {first, last}, steps, matches, refused: [{file, error}],
   species: [{name, classDescription, points, wins, draws, losses,
   population, faults, beat}]}

Columns of --csv:
  rank,file,status,name,classDescription,points,wins,draws,losses,
  population,faults,problem

The status is ok, faulty (it played, with faults), refused (it would not load, or repeats a
classDescription) or skipped (it is not named like a lifeform). A folder's hidden files and
node_modules are left out.`;

const CHECK_FIELDS = `
It tries each alone and in company, and exits 1 for a fault, or 2 for a file that will not load.

--json prints a line for each file, with an error if it will not load:
  {file, ok, trials: [{trial, population, faults,
   kinds: [{message, line, count, firstStep}]}]}`;

const actions = {
  run: (): typeof import('../actions/life/run') => require('../actions/life/run'),
  tournament: (): typeof import('../actions/life/tournament') =>
    require('../actions/life/tournament'),
  check: (): typeof import('../actions/life/check') => require('../actions/life/check'),
  new: (): typeof import('../actions/life/new') => require('../actions/life/new'),
  design: (): typeof import('../actions/life/design') => require('../actions/life/design'),
  list: (): typeof import('../actions/life/list') => require('../actions/life/list'),
};

function withMatchFlags(command: Command): Command {
  const { steps, founders, width, height } = USUAL_MATCH;
  return command
    .option('--steps <n>', 'the length of a match', wholeNumber('--steps', 0, MOST_STEPS), steps)
    .option('--size <WxH>', `the board, from 10 to 2000 a side (default: ${width}x${height})`, size)
    .option('--founders <n>', 'for each species', wholeNumber('--founders', 1, 100_000), founders)
    .option('--json', 'print the result as JSON');
}

export function defineLife(program: Command, shell: Shell): void {
  const life = program.command('life').description('design a species, and let it compete');
  withMatchFlags(life.command('run').description('play one match'))
    .argument('<lifeform...>', LIFEFORMS)
    .option('--seed <text>', 'any text; the same seed gives the same match')
    .option('--csv', 'print a row for each species at each step')
    .option('--watch', 'show the match as it happens')
    .addHelpText('after', RUN_FIELDS)
    .action((names: string[], flags: LifeRunFlags) => actions.run().runAction(names, flags, shell));
  withMatchFlags(life.command('tournament').description('play every pair on many seeds'))
    .argument('[lifeform...]', `${ENTRIES}; fewer than two are joined by the bundled species`)
    .option('--seeds <A..B>', 'the seeds that each pair plays (default: 1..5)', seedRange)
    .option('--jobs <n>', 'threads to share the matches among', wholeNumber('--jobs', 1, MOST_JOBS))
    .option('--csv', 'print a row for each entry, broken ones included')
    .addHelpText('after', TOURNAMENT_FIELDS)
    .action((names: string[], flags: TournamentFlags) =>
      actions.tournament().tournamentAction(names, flags, shell),
    );
  withMatchFlags(life.command('check').description('try a species, and explain its faults'))
    .argument('<lifeform...>', ENTRIES)
    .option('--seed <text>', 'the seed of the trials', '1')
    .addHelpText('after', CHECK_FIELDS)
    .action((names: string[], flags: CheckFlags) =>
      actions.check().checkAction(names, flags, shell),
    );
  life
    .command('new')
    .description('write a commented species to begin from')
    .argument('[name]', 'its name, or the file to write', 'tribble')
    .option('--rules', 'write a rule list, which needs no programming')
    .option('--class', 'write it as a class')
    .action((name: string, flags: NewFlags) => actions.new().newAction(name, flags, shell));
  life
    .command('design')
    .description('build a rule list from menus, and see it tried at once')
    .action(() => actions.design().designAction(shell));
  life
    .command('list')
    .description('list the species that can be used by name')
    .option('--json', 'print the list as JSON')
    .action((flags: { json?: true }) => actions.list().listAction(flags, shell));
  for (const command of [life, ...life.commands]) command.addHelpText('after', EXAMPLES);
}
