import { Argument, Option, type Command } from 'commander';
import { SHELL_SCRIPTS, type ShellName } from '../completion/shell-scripts';
import { collect } from '../flags/flag-values';
import type { Shell } from '../shell/io';

const EXAMPLES = `
Examples:
  eval "$(worldgame completion bash)"    in ~/.bashrc
  source <(worldgame completion zsh)     in ~/.zshrc, after compinit
  worldgame completion fish | source     in ~/.config/fish/config.fish`;

export function defineCompletion(program: Command, { io }: Shell): void {
  program
    .command('completion')
    .description("print a script for your shell's Tab key")
    .addArgument(new Argument('<shell>', 'the shell').choices(Object.keys(SHELL_SCRIPTS)))
    // The scripts ask with this, once for each word up to the cursor.
    .addOption(new Option('--word <word>').argParser(collect).hideHelp())
    .addHelpText('after', EXAMPLES)
    .action((name: ShellName, { word }: { word?: string[] }) => {
      if (!word) return io.out(SHELL_SCRIPTS[name]);
      const { answer } = require('../completion/answer') as typeof import('../completion/answer');
      io.out(answer(program, name, word, io.env));
    });
}
