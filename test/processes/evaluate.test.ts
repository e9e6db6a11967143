import { spawnSync } from 'node:child_process';
import { BIN, expectRefusal, fileWith, scratch, shell } from '../support/shell';

const SMALL = 'evaluate --suite quick --hero knight --max-rounds 30'.split(' ');

function evaluate(...words) {
  const env = {
    ...process.env,
    WORLDGAME_HOME: scratch(),
    NODE_OPTIONS: '--max-old-space-size=150',
  };
  return spawnSync(process.execPath, [BIN, ...SMALL, ...words], { env, encoding: 'utf8' });
}

function agentsOf(...words) {
  const { status, stdout, stderr } = evaluate('--json', ...words);
  expect([status, stderr]).toEqual([0, expect.any(String)]);
  return JSON.parse(stdout).agents;
}

/** `body` answers `seen`, in the game of `seed`. */
const program = (body) => [
  '--',
  process.execPath,
  fileWith(
    `let seed;
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const seen = JSON.parse(line);
  seed ??= seen.seed;
  ${body}
});`,
    'agent.js',
  ),
];

test('a command and a bot file that play alike get the same results, with any number of jobs', () => {
  const choice = `['choose:1', 'go:forest', 'up', 'wait'].find((word) => seen.legal.includes(word))`;
  const file = fileWith(`export default (view, { seen }) => ${choice};`, 'bot.mjs');
  const [bot, ...rivals] = agentsOf('--bot', file, '--against', 'masher');
  const [command] = agentsOf(
    '--against',
    'none',
    '--jobs',
    '3',
    ...program(`console.log(${choice});`),
  );
  expect({ ...command, agent: file }).toEqual(bot);
  expect(bot.games.map(({ seed }) => seed)).toEqual([1, 2, 3, 4].map((n) => `eval-knight-${n}`));
  expect(bot).toMatchObject({ forfeits: 0, wins: { value: 0, high: expect.closeTo(49, 0) } });
  expect(rivals.map(({ agent }) => agent)).toEqual(['masher']);
});

test('a command that crashes, hangs or talks nonsense loses that game, and the rest go on', () => {
  const body = `if (seed.endsWith('1')) process.exit(3);
  if (seed.endsWith('2')) for (;;);
  console.log(seed.endsWith('3') ? 'dance' : 'wait');`;
  const [{ games, forfeits }] = agentsOf('--against', 'none', '--timeout', '5', ...program(body));
  expect(games.map(({ forfeit }) => forfeit)).toEqual([
    expect.stringMatching(/round 0 of seed "eval-knight-1": it exited with status 3/),
    expect.stringMatching(/no answer in 5 seconds/),
    expect.stringMatching(/20 bad lines in a row, ending with "dance": Unknown command/),
    null,
  ]);
  expect([forfeits, games[0].status, games[3].round]).toEqual([3, 'lost', 30]);
});

test.each([
  [`console.log('spec');`, /1000 lines in one round/],
  [`process.stdout.write('x'.repeat(1e6));`, /a line with no end/],
])('%s is a forfeit', (body, words) => {
  const [{ games }] = agentsOf('--against', 'none', '--jobs', '4', ...program(body));
  expect(games[0].forfeit).toMatch(words);
});

test('a bot file that throws loses that game, and the table says so', () => {
  const text = `export default ({ seed }) => { if (seed.endsWith('2')) throw new Error('oops'); return 'wait'; };`;
  const { status, stdout, stderr } = evaluate(
    '--bot',
    fileWith(text, 'bot.mjs'),
    '--against',
    'random',
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/eval-knight-2.*oops/)]);
  expect(stdout).toMatch(/bot\.mjs +0% \(0-49\) .* 1\nrandom .* 0\n/);
});

test('a bot file that throws from a timer, runs out of memory or is killed loses only that game', () => {
  const text = `export default ({ seed }, { seen: { round } }) => {
  if (seed.endsWith('1') && round === 0) setTimeout(() => { throw new Error('late'); });
  if (seed.endsWith('2') && round === 5) for (const kept = []; ; ) kept.push(Array(1e6).fill(1));
  if (seed.endsWith('3') && round === 7) process.kill(process.pid, 'SIGKILL');
  if (seed.endsWith('4') && round === 0) setTimeout(() => { for (;;); });
  return 'wait';
};`;
  const file = fileWith(text, 'bot.mjs');
  const [{ games }] = agentsOf('--bot', file, '--against', 'none', '--jobs', '2');
  expect(games.map(({ round, forfeit }) => [round, forfeit])).toEqual([
    [30, expect.stringMatching(/threw Error: late \(line 2\) from a timer/)],
    [5, expect.stringMatching(/round 5 of seed "eval-knight-2": it ran out of memory/)],
    [7, expect.stringMatching(/it (was ended by SIGKILL|exited with status 1)/)],
    [30, null],
  ]);
});

test('a bot file that will not load is refused, and what one prints goes to stderr', () => {
  const playing = (text) => evaluate('--against', 'none', '--bot', fileWith(text, 'bot.mjs'));
  expect(playing('export default 7;')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^Cannot load the bot .*not a function.*\n$/),
  });
  const { stdout, stderr } = playing(`export default () => (console.log('hmm'), 'wait');`);
  expect([stdout.includes('hmm'), stderr]).toEqual([
    false,
    expect.stringContaining('[seed eval-knight-4, round 29] hmm\n'),
  ]);
});

test.each([
  ['', /no agent to evaluate/],
  ['--bot masher -- true', /one at a time/],
  ['--bot masher --observe text', /contradict/],
  ['--bot masher --against carefull', /did you mean "careful"/],
  ['--bot masher --hero wizzard', /did you mean "wizard"/],
  ['--suite tiny', /quick, standard or full/],
  ['--jobs 2 -- ./no-such-agent', /Cannot start the agent "\.\/no-such-agent"/],
])('evaluate %s is refused', async (line, words) => {
  expectRefusal(await shell().worldgame(`evaluate ${line}`), words);
});
