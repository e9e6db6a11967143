import type { Command } from 'commander';
import { SUITES } from '../../play/evaluation/suites';
import type { EvaluateFlags } from '../actions/evaluate';
import { collectWords, MOST_ROUNDS, oneOf, wholeNumber } from '../flags/flag-values';
import { MOST_JOBS } from '../flags/world-flags';
import type { Shell } from '../shell/io';
import { withObserving } from './agent';

const EXAMPLES = `
A command is started once for each game. It reads observations on its standard input, as
"worldgame agent" prints them, and answers each with a line. See docs/agents.md.
A bot file exports its own timeoutSeconds.

--json prints this, with each interval as {value, low, high}, and in each game any forfeit:
  {rules, tables, suite, heroes, maxRounds, agents: [{agent, wins, score,
   achievementScore, achievements, forfeits, games}]}

Examples:
  worldgame evaluate --bot ./my-bot.mjs --suite quick
  worldgame evaluate --jobs 4 --json -- python3 agent.py
  worldgame evaluate --observe text --no-hints --against none -- node ask-a-model.mjs`;

export function defineEvaluate(program: Command, shell: Shell): void {
  const command = program
    .command('evaluate')
    .description('measure an agent on fixed seeds, beside the bundled bots')
    .argument('[command...]', 'after --, a program that speaks the agent protocol')
    .option('--bot <name>', 'in place of a command: a file such as ./my-bot.mjs, or a bundled bot')
    .option(
      '--suite <name>',
      'quick, standard (the default) or full',
      oneOf('--suite', Object.keys(SUITES)),
    )
    .option('--hero <hero>', "only this hero's games")
    .option(
      '--against <bots>',
      'the bundled bots to show, or none (default: random,masher,novice,careful)',
      collectWords,
    );
  withObserving(command)
    .option(
      '--timeout <seconds>',
      'how long a command may take over a line (default: 60)',
      wholeNumber('--timeout', 1, 86_400),
    )
    .option(
      '--max-rounds <n>',
      'a game that lasts longer is not won (default: 3000)',
      wholeNumber('--max-rounds', 1, MOST_ROUNDS),
    )
    .option('--jobs <n>', 'games to play at once', wholeNumber('--jobs', 1, MOST_JOBS))
    .option('--json', 'print the results, and every game, as JSON')
    .addHelpText('after', EXAMPLES)
    .action((words: string[], flags: EvaluateFlags) =>
      (require('../actions/evaluate') as typeof import('../actions/evaluate')).evaluateAction(
        words,
        flags,
        shell,
      ),
    );
}
