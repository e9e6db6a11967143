import type { Command } from 'commander';
import type { PlayFlags } from '../actions/play-flags';
import { withDisplayFlags } from '../flags/display-flags';
import { withRound, withWorldFlags } from '../flags/world-flags';
import type { Shell } from '../shell/io';

export function definePlay(program: Command, shell: Shell): void {
  const command = program
    .command('play', { isDefault: true })
    .description('play on the screen (the default)');
  withDisplayFlags(withRound(withWorldFlags(command)))
    .option(
      '--bot <name>',
      'watch a bot play, until a key takes over: random, masher, novice, careful, or a file such as ./my-bot.mjs',
    )
    .option('--plain', 'a line at a time, for screen readers and dumb terminals')
    .action((flags: PlayFlags) =>
      (require('../actions/play') as typeof import('../actions/play')).playAction(flags, shell),
    );
}
