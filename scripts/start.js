// Plays from a checkout. One process does it all, so that a signal to npm reaches the game.
require('./ready').ready();

/** Flags of the game that are also settings of npm, and so may come from anybody's .npmrc. */
const SHARED = ['version', 'save', 'json', 'name'];

const flagsOf = ({ options, commands }) => [
  ...options.map(({ long }) => long.slice(2)),
  ...commands.flatMap(flagsOf),
];

/** With no `--`, which PowerShell drops, npm keeps the flags as settings, and their order is lost. */
function keptByNpm() {
  if (process.env.npm_lifecycle_event !== 'start') return undefined;
  const program = require('../dist/cli/main').buildProgram({ io: {} });
  const isSet = (flag) =>
    `npm_config_${flag.replace(/^no-/, '').replaceAll('-', '_')}` in process.env;
  return flagsOf(program).find((flag) => !SHARED.includes(flag) && isSet(flag));
}

const kept = keptByNpm();
if (kept) {
  console.error(
    `npm kept --${kept} for itself; write "node scripts/start.js" in place of "npm start".`,
  );
  process.exitCode = 2;
} else require('../bin/worldgame');
