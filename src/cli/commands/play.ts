import type { Command } from 'commander';
import type { Shell } from '../shell';
import { withWorldFlags, type WorldFlags } from '../world-flags';

export type PlayFlags = WorldFlags;

export function definePlay(program: Command, shell: Shell): void {
  withWorldFlags(
    program.command('play', { isDefault: true }).description('play on the screen (the default)'),
  ).action((flags: PlayFlags) =>
    (require('../actions/play') as typeof import('../actions/play')).playAction(flags, shell),
  );
}
