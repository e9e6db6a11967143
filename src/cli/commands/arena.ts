import type { Command } from 'commander';

export function defineArena(program: Command): void {
  program.command('arena', { hidden: true });
}
