import type { Command } from 'commander';
import type { AgentFlags } from '../actions/agent';
import { MOST_ROUNDS, oneOf, wholeNumber } from '../flags/flag-values';
import { withRound, withWorldFlags } from '../flags/world-flags';
import type { Shell } from '../shell/io';

const EXAMPLES = `
Each line of input is one command or errand, and gets one line of JSON: an observation, or an
object with "error". The first observation comes unasked. "reset" or "reset:SEED" starts another
episode, and "spec" lists the actions that "mask" stands for. See docs/agents.md.

Examples:
  echo go:forest | worldgame agent --mode saga --seed 42
  printf 'heavy\\nlight\\n' | worldgame agent --mode duel --enemy goblin
  printf 'explore\\nreset:7\\n' | worldgame agent --mode saga --observe compact --max-rounds 500`;

export function withObserving(command: Command): Command {
  return command
    .option(
      '--observe <form>',
      'full (the default), compact or text',
      oneOf('--observe', ['full', 'compact', 'text']),
    )
    .option('--no-hints', 'leave advice and forecasts out of the text form');
}

export function defineAgent(program: Command, shell: Shell): void {
  const command = program.command('agent').description('let a program play, in lines of JSON');
  withObserving(withRound(withWorldFlags(command)))
    .option(
      '--max-rounds <n>',
      'truncate each episode after this many rounds',
      wholeNumber('--max-rounds', 1, MOST_ROUNDS),
    )
    .option('--save <save>', 'save the game however it ends, by name or path; - is standard output')
    .option(
      '--keep <episodes>',
      'with --save and reset: last, or each, as SAVE-1, SAVE-2 and so on',
      oneOf('--keep', ['last', 'each']),
    )
    .addHelpText('after', EXAMPLES)
    .action((flags: AgentFlags) =>
      (require('../actions/agent') as typeof import('../actions/agent')).agentAction(flags, shell),
    );
}
