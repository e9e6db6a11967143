import type { Command } from 'commander';

export function defineLife(program: Command): void {
  program.command('life', { hidden: true });
}
