import { CommanderError, type Command } from 'commander';
import { BadInput } from '../core/bad-input';
import { capitalised, printable, quoted, suggestion } from '../core/words';
import { describeSystemFault } from '../storage/file-errors';
import { listenForWarnings } from '../storage/warnings';
import { defineAgent } from './commands/agent';
import { defineArena } from './commands/arena';
import { defineCompletion } from './commands/completion';
import { defineEvaluate } from './commands/evaluate';
import { defineLife } from './commands/life';
import { defineLists } from './commands/lists';
import { definePlay } from './commands/play';
import { defineReplay } from './commands/replay';
import { defineRun } from './commands/run';
import { defineScout } from './commands/scout';
import { defineSim } from './commands/sim';
import { CarefulCommand, settlePaths } from './flags/careful-command';
import { EXIT, OutputLost, type Io, type Shell } from './shell/io';

const DEFINITIONS = [
  definePlay,
  defineRun,
  defineAgent,
  defineEvaluate,
  defineSim,
  defineScout,
  defineReplay,
  defineLists,
  defineLife,
  defineArena,
  defineCompletion,
];

const EXAMPLES = `
Examples:
  worldgame                                 the title menu
  worldgame --mode saga --hero wizard       straight into a saga
  worldgame --seed 42                       the title menu, with that seed filled in
  worldgame --mode campaign --hero wizard   straight into the short campaign
  worldgame --continue                      back to your last game
  worldgame run --mode saga --seed 42 --do 'go:forest explore' --json
  worldgame help run                        more about one command`;

/** Commander's complaints, reworded as one sentence with a cure. */
function usageError({ message }: CommanderError): string {
  const [problem = '', hint] = message.replace(/^error: /, '').split('\n');
  const cure = hint?.replace(/^\(Did(.*)\)$/, 'did$1') ?? 'see worldgame --help.';
  return printable(`${capitalised(problem).replace(/\.$/, '')}; ${cure}`);
}

export function buildProgram(shell: Shell): Command {
  const { version } = require('../../package.json') as { version: string };
  const program = new CarefulCommand('worldgame')
    .description('A terminal roguelike in a valley that lives whether you watch or not.')
    .usage('[command] [flags]')
    .version(version)
    // World flags on the root would swallow those of its commands, so `play` holds them.
    .enablePositionalOptions()
    .exitOverride()
    .hook('preAction', (_, command) => settlePaths(command))
    .configureOutput({ writeOut: shell.io.out, writeErr: shell.io.err, outputError() {} });
  for (const define of DEFINITIONS) define(program, shell);
  return program.addHelpText('after', () => {
    const play = program.commands.find((command) => command.name() === 'play')!;
    const flags = /^Options:\n(.*?)^ {2}-h, --help/ms.exec(play.helpInformation())?.[1];
    return `\nFlags for playing:\n${flags}${EXAMPLES}`;
  });
}

/** Without this, a misspelt command would be taken for an argument of the default one. */
function refuseUnknownCommand(program: Command, [first]: readonly string[]): void {
  const known = [...program.commands.map((command) => command.name()), 'help'];
  if (first === undefined || first.startsWith('-') || known.includes(first)) return;
  throw new BadInput(`There is no command called ${quoted(first)}; ${suggestion(first, known)}`);
}

/** Runs one command line, and returns its exit status. */
export async function main(args: readonly string[], io: Io): Promise<number> {
  const shell: Shell = { io, status: EXIT.done };
  try {
    listenForWarnings((warning) => io.err(`${warning}\n`));
    const program = buildProgram(shell);
    refuseUnknownCommand(program, args);
    await program.parseAsync(args, { from: 'user' });
    return shell.status;
  } catch (error) {
    if (error instanceof CommanderError) {
      if (error.exitCode === 0) return EXIT.done;
      if (error.code !== 'commander.help') io.err(`${usageError(error)}\n`);
      return EXIT.badInput;
    }
    if (error instanceof OutputLost && error.readerLeft) return shell.status;
    const explained = error instanceof BadInput || error instanceof OutputLost;
    const sentence = explained ? error.message : describeSystemFault(error);
    if (sentence !== undefined) {
      io.err(`${sentence}\n`);
      return EXIT.badInput;
    }
    const { message, stack } = error as Error;
    const hint = 'Please report it; WORLDGAME_DEBUG=1 shows where it happened.';
    io.err(io.env.WORLDGAME_DEBUG ? `${stack}\n` : `worldgame hit a bug: ${message} ${hint}\n`);
    return EXIT.crashed;
  }
}
