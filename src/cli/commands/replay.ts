import type { Command } from 'commander';
import type { ReplayFlags } from '../actions/replay-flags';
import { withDisplayFlags } from '../flags/display-flags';
import { size } from '../flags/flag-values';
import { withRound, withSaveDir } from '../flags/world-flags';
import type { Shell } from '../shell/io';

const EXAMPLES = `
Examples:
  worldgame replay example-victory
  worldgame replay example-victory --round 100
  worldgame replay example-victory --verify
  worldgame replay example-victory --script > victory.txt
  worldgame replay example-victory --cast victory.cast`;

export function defineReplay(program: Command, shell: Shell): void {
  const command = program
    .command('replay')
    .description('watch a saved game, check its recording or print it')
    .argument('<save>', 'a name or a path; - reads standard input')
    .option('--verify', 'check that its commands lead to its state; exit 1 if not')
    .option('--script', 'print its commands, under the command line that plays them again')
    .option('--cast <file>', 'write it as an asciicast; - is standard output')
    .option('--size <WxH>', 'the screen of the cast (default: 100x30)', size);
  withDisplayFlags(withSaveDir(withRound(command, 'open at this round, or begin the cast there')))
    .addHelpText('after', EXAMPLES)
    .action((save: string, flags: ReplayFlags) =>
      (require('../actions/replay') as typeof import('../actions/replay')).replayAction(
        save,
        flags,
        shell,
      ),
    );
}
