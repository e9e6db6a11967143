import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { BIN, expectRefusal, fileWith, jsonLines, scratch, shell } from '../support/shell';
import { describeInTmux, realTerminal } from '../support/tmux';

const EXAMPLE = path.join(__dirname, '../../examples/bots/scrapper.mjs');

// Jest cannot import a module as Node does, so these run the built program.
function built(line, bot, home = scratch()) {
  const args = [BIN, ...line.split(' '), '--bot', bot];
  const env = { ...process.env, WORLDGAME_HOME: home };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    env,
    timeout: 30_000,
  });
  return { status, out: stdout, err: stderr };
}

const CLASSIC = `run --mode classic --map ${fileWith('@....')}`;

test.each([
  ['bot.mjs', "export default (view, { ask }) => ask('novice');"],
  ['bot.cjs', "module.exports = (view, { ask }) => ask('novice');"],
  ['compiled.js', "exports.default = (view, { ask }) => ask('novice');"],
])('%s plays as the bundled bot that it asks', async (name, source) => {
  const line = 'run --mode duel --seed 1 --json --events';
  expect(built(line, fileWith(source, name))).toEqual(
    await shell().worldgame(`${line} --bot novice`),
  );
});

test.each(['campaign', 'saga --rules 2'])('the example plays a %s', (mode) => {
  const { status, out } = built(`run --mode ${mode} --seed 1 --max-rounds 30 --json`, EXAMPLE);
  expect([status, JSON.parse(out).round]).toEqual([0, 30]);
});

test('the example explores and fights in a saga of rules 3', () => {
  const { status, out } = built('run --mode saga --seed 1 --max-rounds 150 --json', EXAMPLE);
  const { rules, saga } = JSON.parse(out);
  expect([status, rules]).toEqual([0, 3]);
  expect(saga.fights.length).toBeGreaterThan(0);
});

test('what it prints goes to stderr as text, and the same whatever --jobs is', () => {
  const bot = fileWith(
    `console.log('loading');
    export default (view, { memory }) => {
      console.log('\\x1b[31mcall\\x07', (memory.calls = (memory.calls ?? 0) + 1));
      process.stdout.write('raw');
      return 'goto:' + memory.calls * 2 + ':0';
    };`,
    'bot.mjs',
  );
  const line = `${CLASSIC} --seeds 1..2 --max-rounds 4 --json`;
  const alone = built(line, bot);
  expect(jsonLines(alone.out).map(({ hero }) => hero.x)).toEqual([4, 4]);
  const said = (seed) =>
    ['0] call\uFFFD 1', '0] raw', '2] call\uFFFD 2', '2] raw'].map(
      (text) => `[seed ${seed}, round ${text}`,
    );
  expect(alone.err.split('\n')).toEqual(['loading', ...said(1), ...said(2), '']);
  expect(built(`${line} --jobs 2`, bot)).toEqual(alone);
});

const FAULTS = [
  ['view.nothing.x', /threw TypeError: .*\(line 3\)/],
  ['undefined', /returned undefined; return one script word/],
  ["'wiat'", /did you mean "wait"\?/],
  ["'up down'", /returned "up down"; return one script word/],
  ["({ type: 'dance' })", /returned \{ type: 'dance' \}/],
  ["Promise.reject(new Error('late'))", /returned a promise/],
  ['process.exit(0)', /cannot call process.exit/],
  ["'up'", /20 answers in a row that played nothing, ending with "up"/],
];

test.each([1, 2])('a batch names each fault, and goes on, with %i jobs', (jobs) => {
  const answers = FAULTS.map(([code]) => `() => ${code},`).join('\n');
  const bot = fileWith(
    `export default (view) =>\n(view.round < 2 ? 'wait' : [\n${answers} () => 'wait'][view.seed - 1]());`,
    'bot.mjs',
  );
  const seeds = `--seeds 1..${FAULTS.length + 1}`;
  const { status, out, err } = built(
    `${CLASSIC} ${seeds} --max-rounds 5 --json --strict --jobs ${jobs}`,
    bot,
  );
  const games = jsonLines(out);
  FAULTS.forEach(([, words], index) => {
    const { botFault } = games[index];
    expect(botFault).toContain(`The bot ${bot} failed in round 2 of seed "${index + 1}": it `);
    expect(botFault).toMatch(words);
    expect(err).toContain(`${botFault}\n`);
  });
  expect(games.at(-1)).not.toHaveProperty('botFault');
  expect([status, games.at(-1).round]).toEqual([2, 5]);
});

test('an endless loop is stopped, and the game so far is reported and saved', async () => {
  const bot = fileWith(
    "export const timeoutSeconds = 0.1; export default () => { for (;;) console.log('again'); };",
    'bot.mjs',
  );
  const { home, json } = shell();
  const { status, out, err } = built(`${CLASSIC} --seed 1 --do right --save kept --csv`, bot, home);
  expect(status).toBe(2);
  expect(out).toMatch(/,botFault\n1,classic,.*no answer in 0.1 seconds/);
  expect(err).toMatch(/failed in round 1 of seed "1": it gave no answer.*\n$/);
  expect((await json('run --load kept')).board).toEqual(['.@...']);
});

test.each([
  ['bot.mjs', 'export default (', /SyntaxError.*node --check/],
  ['bot.mjs', "\nthrow new Error('no model');", /Error: no model \(line 2\)/],
  ['bot.mjs', "import './helper.mjs';", /Cannot find module/],
  ['bot.mjs', 'export const bot = () => "wait";', /default export is not a function/],
  ['bot.mjs', 'export default () => "wait"; export const timeoutSeconds = 0;', /timeoutSeconds/],
  ['bot.py', 'print("wait")', /other languages play through "worldgame agent"/],
])('%s holding %j is refused before any game', (name, source, words) => {
  expectRefusal(built('run --seeds 1..3 --jobs 2 --csv', fileWith(source, name)), words);
});

test('an error that it leaves behind on a thread is not taken for a bug in the game', () => {
  const bot = fileWith(
    "export default () => (Promise.reject(new Error('late')), 'wait');",
    'bot.mjs',
  );
  const { status, err } = built(`${CLASSIC} --seeds 1..9 --jobs 2 --max-rounds 1`, bot);
  expect([status, err]).toEqual([
    2,
    `The bot ${bot} threw Error: late (line 1) between its answers; catch it there.\n`,
  ]);
});

test.each([
  ['--seed 1', "'wait'", 0],
  ['--seeds 1..2 --jobs 2', "'wait'", 0],
  ['--seed 1', 'undefined', 2],
])('a timer that it leaves running does not keep run %s alive', (flags, answer, expected) => {
  const bot = fileWith(`setInterval(() => {}, 10); export default () => ${answer};`, 'bot.mjs');
  const { status, out } = built(`${CLASSIC} ${flags} --max-rounds 2`, bot);
  expect([status, out]).toEqual([expected, expect.stringContaining('seed 1, round')]);
});

test('what it began to write in its last answer is still written', () => {
  const notes = path.join(scratch(), 'notes.txt');
  const bot = fileWith(
    `import { writeFile } from 'node:fs/promises';
    setInterval(() => {}, 10);
    export default () => (writeFile(${JSON.stringify(notes)}, 'learnt'), 'wait');`,
    'bot.mjs',
  );
  expect(built(`${CLASSIC} --seed 1 --max-rounds 1`, bot).status).toBe(0);
  expect(fs.readFileSync(notes, 'utf8')).toBe('learnt');
});

test.each(['run', 'run --seeds 1..2', 'play'])('%s names a missing file', async (line) => {
  expectRefusal(
    await shell().worldgame(`${line} --bot ./nowhere.mjs`),
    'Cannot read the bot ./nowhere.mjs: there is no such file',
  );
});

describeInTmux('on the screen', () => {
  test('its prints go to the log, and after its fault the player goes on', async () => {
    const bot = fileWith(
      `export default ({ round }) => {
        if (round > 0) throw new Error('lost');
        console.log('setting out');
        return 'goto:2:0';
      };`,
      'bot.mjs',
    );
    const terminal = realTerminal();
    terminal.start(`node ${BIN} --seed 1 --map ${fileWith('@....')} --bot ${bot}`);
    await terminal.shows(/failed\s+in\s+round\s+2/);
    terminal.keys('Right');
    await terminal.shows(/setting out[^]*You take over/);
    terminal.keys('C-c');
    await terminal.shows(/it threw Error: lost \(line 2\)[^]*status 130/);
    expect(terminal.restored()).toBe(true);
    expect((await shell(terminal.home).json('run --continue')).round).toBe(3);
  });
});

test('under rules 3 it sees the observation, in threads as a bundled bot does alone', async () => {
  const bot = fileWith(
    "export default (view, { seen, ask }) => seen.legal.find((word) => word === ask('masher'));",
    'bot.mjs',
  );
  const line = 'run --mode duel --rules 3 --seeds 1..2 --json --events';
  expect(built(`${line} --jobs 2`, bot)).toEqual(await shell().worldgame(`${line} --bot masher`));
});
