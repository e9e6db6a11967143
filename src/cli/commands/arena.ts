import { Option, type Command } from 'commander';
import { duration } from '../../arena/durations';
import { DEFAULTS, LIMITS } from '../../arena/limits';
import { STRATEGIES, STRATEGY_NAMES, type Strategy } from '../../arena/strategies';
import { BadInput } from '../../core/bad-input';
import { checkedSeed } from '../../core/seeds';
import { quoted, suggestion } from '../../core/words';
import type { BotFlags, JoinFlags, ResultsFlags, ServeFlags } from '../actions/arena/flags';
import { wholeNumber } from '../flags/flag-values';
import type { Shell } from '../shell/io';

const DEFAULT_URL = `http://${DEFAULTS.host}:${DEFAULTS.port}`;
const DEFAULT_PACE_MS = 250;
const MILLION = 1_000_000;

const EXAMPLES = `
Examples:
  worldgame arena serve --bots 3                  a match on this machine
  worldgame arena join --name Ada                 play it by keys
  worldgame arena watch                           its leaderboard, for a projector
  worldgame arena bot --strategy gambler          send in a bot
  worldgame arena results --csv                   the ranking, for a spreadsheet`;

const SERVE_EXAMPLES = `
A time is like 500ms, 30s, 10m or 1h30m, and a bare number counts seconds. The same command, run
again, resumes the match, and refuses another --start-in, --duration or --seed.
While it runs, type start, extend TIME, kick PLAYER, token PLAYER or help at its terminal.

Examples:
  worldgame arena serve --bots 3
  worldgame arena serve --new --host 0.0.0.0 --start-in 5m --duration 30m --throw-gap 1s`;

const RESULTS_EXAMPLES = `
Columns of --csv, which leaves out kicked players. Nobody is a winner until the status is over:
  rank,id,name,members,kills,deaths,health,coins,winner,status

Examples:
  worldgame arena results
  worldgame arena results --data workshop/match-1 --csv > results.csv
  worldgame arena results 192.168.1.20:8080`;

const STRATEGY_HELP = `
Strategies:
${STRATEGY_NAMES.map((name) => `  ${name.padEnd(10)}${STRATEGIES[name].about}`).join('\n')}

Examples:
  worldgame arena bot
  worldgame arena bot 192.168.1.20:8080 --name Dicey --strategy gambler`;

const actions = {
  serve: (): typeof import('../actions/arena/serve') => require('../actions/arena/serve'),
  screens: (): typeof import('../actions/arena/screens') => require('../actions/arena/screens'),
  bot: (): typeof import('../actions/arena/bot') => require('../actions/arena/bot'),
  results: (): typeof import('../actions/arena/results') => require('../actions/arena/results'),
};

/** An empty value is most often a shell variable that was never set. */
function text(flag: string, longest: number): (value: string) => string {
  return (value) => {
    if (value.trim() !== '' && [...value].length <= longest) return value;
    throw new BadInput(`${flag} cannot be ${quoted(value)}; give 1 to ${longest} characters.`);
  };
}

function token(value: string): string {
  if (/^[!-~]{1,200}$/.test(value)) return value;
  throw new BadInput('--token is not a token; give the one that POST /register answered with.');
}

function strategy(value: string): Strategy {
  const known = STRATEGY_NAMES.find((name) => name === value.toLowerCase());
  if (known) return known;
  throw new BadInput(`There is no strategy ${quoted(value)}; ${suggestion(value, STRATEGY_NAMES)}`);
}

function client(arena: Command, name: string, description: string): Command {
  return arena
    .command(name)
    .description(description)
    .argument('[url]', "the server's address", DEFAULT_URL);
}

function player(arena: Command, name: string, description: string): Command {
  return client(arena, name, description)
    .option(
      '--name <name>',
      'who to play as; its token is remembered',
      text('--name', LIMITS.nameLength),
    )
    .addOption(
      new Option('--token <token>', 'play as someone already registered')
        .argParser(token)
        .conflicts('name'),
    )
    .option('--join-code <code>', "the host's join code, if there is one");
}

function defineServe(arena: Command, shell: Shell): void {
  arena
    .command('serve')
    .description('host a match over HTTP')
    .option('--host <host>', '0.0.0.0 opens it to the room', text('--host', 255), DEFAULTS.host)
    .option('--port <n>', '0 picks a free one', wholeNumber('--port', 0, 65_535), DEFAULTS.port)
    .option(
      '--data <dir>',
      'where the match is kept (default: arena, beside the saves)',
      text('--data', 4096),
    )
    .option('--new', 'set aside the match that is kept there, and start another')
    .option('--start-in <time>', 'hold the clock while people register', duration('--start-in'))
    .option('--duration <time>', 'end the match after this long', duration('--duration', 1))
    .option(
      '--rate <n>',
      'requests a second for each player; 0 for no limit',
      wholeNumber('--rate', 0, MILLION),
      DEFAULTS.rate,
    )
    .option(
      '--throw-gap <time>',
      "the least time between a player's throws",
      duration('--throw-gap'),
    )
    .option('--join-code <code>', 'a word that is needed to register', text('--join-code', 200))
    .option('--no-join-code', 'drop the code that a resumed match has')
    .option(
      '--bots <n>',
      `how many bots play too, up to ${LIMITS.bots}`,
      wholeNumber('--bots', 0, LIMITS.bots),
    )
    .option('--seed <text>', "fixes the boomerangs' luck", checkedSeed)
    .option('--console', "read the host's commands from a pipe too, and not only a terminal")
    .addHelpText('after', SERVE_EXAMPLES)
    .action((flags: ServeFlags) => actions.serve().serveAction(flags, shell));
}

function defineResults(arena: Command, shell: Shell): void {
  arena
    .command('results')
    .description('print the whole ranking of a match, served or not')
    .argument('[url]', 'a server to ask, in place of the match kept on this machine')
    .option('--data <dir>', 'where the match is kept, or one set aside', text('--data', 4096))
    .option('--csv', 'print a row for each player')
    .option('--json', 'print the leaderboard as JSON')
    .addHelpText('after', RESULTS_EXAMPLES)
    .action((url: string | undefined, flags: ResultsFlags) =>
      actions.results().resultsAction(url, flags, shell),
    );
}

export function defineArena(program: Command, shell: Shell): void {
  const arena = program
    .command('arena')
    .description('king of the hill over HTTP: host it, watch it or play it')
    .addHelpText('after', EXAMPLES);
  defineServe(arena, shell);
  client(arena, 'watch', 'show the live leaderboard and feed')
    .addHelpText('after', '\nExamples:\n  worldgame arena watch 192.168.1.20:8080')
    .action((url: string) => actions.screens().watchAction(url, shell));
  player(arena, 'join', 'play a match by keys')
    .addHelpText('after', '\nExamples:\n  worldgame arena join 192.168.1.20:8080 --name Ada')
    .action((url: string, flags: JoinFlags) => actions.screens().joinAction(url, flags, shell));
  player(arena, 'bot', 'let a bot play a match')
    .option('--strategy <name>', 'how it plays', strategy, 'hunter')
    .addOption(
      new Option('--pace <time>', 'its rest between actions')
        .argParser(duration('--pace'))
        .default(DEFAULT_PACE_MS, `${DEFAULT_PACE_MS}ms`),
    )
    .option('--actions <n>', 'stop after this many', wholeNumber('--actions', 0, 1000 * MILLION))
    .option('--seed <text>', 'fixes its random choices', checkedSeed)
    .addHelpText('after', STRATEGY_HELP)
    .action((url: string, flags: BotFlags) => actions.bot().botAction(url, flags, shell));
  defineResults(arena, shell);
}
