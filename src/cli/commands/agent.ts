import type { Command } from 'commander';
import type { AgentFlags } from '../actions/agent';
import type { Shell } from '../io';
import { withWorldFlags } from '../world-flags';

const EXAMPLES = `
Each line of input is one command or errand, and gets one line of JSON: an observation, or an
object with "error". The first observation comes unasked. See docs/agents.md.

Examples:
  echo travel:forest | worldgame agent --seed 42
  printf 'heavy\\nlight\\n' | worldgame agent --mode duel --enemy goblin`;

export function defineAgent(program: Command, shell: Shell): void {
  withWorldFlags(program.command('agent').description('let a program play, in lines of JSON'))
    .option('--save <save>', 'save the game however it ends, by name or path; - is standard output')
    .addHelpText('after', EXAMPLES)
    .action((flags: AgentFlags) =>
      (require('../actions/agent') as typeof import('../actions/agent')).agentAction(flags, shell),
    );
}
