import type { Command } from 'commander';
import type { RunFlags } from '../actions/run';
import { collect, MOST_ROUNDS, wholeNumber } from '../flags/flag-values';
import { withBatchFlags, withRound, withWorldFlags } from '../flags/world-flags';
import type { Shell } from '../shell/io';

const EXAMPLES = `
Columns of --csv:
  seed,mode,hero,round,status,cause,score,level,hp,keys,wave,refused,hash
  then, under rules 3: fights,hpLost,kills,indirectKills,relics
  or in a saga of rules 2: ordeal,dragon,sites,duels,relics,achievements
  and last, with a bot file: botFault

Exit status, of this and every command:
  0      it did its job, even if the game was lost or the reader left early
  1      a check failed
  2      bad usage, a bad file, a failed bot file or a fault of the system
  70     a bug in worldgame
  128+N  signal N, after saving

Examples:
  worldgame run --mode saga --seed 42 --do 'choose:1 go:forest explore'
  worldgame run --seed 42 --do 'travel:forest fight'
  worldgame run --mode saga --rules 2 --seed 42 --do 'tend travel:ford' --json
  worldgame run --mode classic --seed 7 --do 'wait*20 burn' --json
  worldgame run --mode duel --enemy dragon --level 4 --bot careful --events
  worldgame run --seeds 1..100 --jobs 4 --hero wizard --bot careful --csv`;

export function defineRun(program: Command, shell: Shell): void {
  const command = program.command('run').description('play a script or a bot, without a screen');
  withRound(withBatchFlags(withWorldFlags(command)))
    .option('--rewind', 'with --load or --continue: start from the first round of that save')
    .option('--do <commands>', 'commands to play, after those of --script', collect)
    .option('--script <file>', 'a file of commands; - reads standard input')
    .option(
      '--bot <name>',
      'a bot to play on after the script: random, masher, novice, careful, or a file such as ./my-bot.mjs',
    )
    .option(
      '--max-rounds <n>',
      'stop after this many rounds (a bot stops after 10000 anyway)',
      wholeNumber('--max-rounds', 0, MOST_ROUNDS),
    )
    .option('--save <save>', 'save the game at the end, by name or path; - is standard output')
    .option('--strict', 'exit 1 if the rules refused any command')
    .option('--json', 'print the report as JSON')
    .option('--csv', 'print a header and a row for each game')
    .option('--events', 'first print a JSON line for each event')
    .addHelpText('after', () => {
      const { scriptWords } =
        require('../output/script-words') as typeof import('../output/script-words');
      return `\n${scriptWords()}\n${EXAMPLES}`;
    })
    .action((flags: RunFlags) =>
      (require('../actions/run') as typeof import('../actions/run')).runAction(flags, shell),
    );
}
