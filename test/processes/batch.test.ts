import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Progress } from '../../src/cli/output/progress';
import { testOnPosix } from '../support/posix';
import { BIN, expectRefusal, fileWith, jsonLines, shell } from '../support/shell';

// Threads load the built program, so these run it as a user would.
function built(line) {
  const { status, stdout, stderr } = spawnSync('node', [BIN, ...line.split(' ')], {
    encoding: 'utf8',
  });
  return { status, out: stdout, err: stderr };
}

test.each([
  'sim --seeds 1..70 --rounds 5 --without wolf --json',
  'run --mode duel --seeds -2..3 --do repair --bot careful --events --strict',
])('%s prints the same whatever --jobs is', async (line) => {
  const alone = await shell().worldgame(line);
  expect(alone.out.split('\n').length).toBeGreaterThan(6);
  expect(built(`${line} --jobs 2`)).toEqual(alone);
});

test('events carry their seed, and a refusal its round and line', async () => {
  const script = fileWith('light\n\n# on foot\nup*2\n', 'moves.txt');
  const { out, err } = await shell().worldgame(
    'run --mode duel --seeds 1..2 --do down --events --json --strict --script',
    script,
  );
  const lines = jsonLines(out);
  expect(lines.map(({ seed, type }) => (type ? seed : '.')).join('')).toMatch(/^1+\.2+\.$/);
  const up = { command: 'up', round: 1, source: script, line: 4 };
  expect(lines.at(-1).refused).toMatchObject([up, up, { source: '--do', line: 1 }]);
  expect(err).toContain(`(seed 2, round 1, line 4 of ${script})\n`);
});

test('bad input found on a thread is told as bad input', () => {
  expectRefusal(built('run --seeds 1..9 --jobs 2 --hero bard'), 'There is no hero called "bard"');
});

testOnPosix('Ctrl-C leaves whole lines, in seed order', async () => {
  const child = spawn('node', [BIN, ...'sim --seeds 1..9999999 --jobs 2 --json'.split(' ')]);
  let out = '';
  child.stdout.on('data', (chunk) => (out += chunk).length > 3000 && child.kill('SIGINT'));
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  const lines = jsonLines(out);
  expect(lines.map(({ seed }) => Number(seed))).toEqual(lines.map((_, index) => index + 1));
  expect(out.at(-1)).toBe('\n');
});

test('--jobs needs seeds, and a sane number', async () => {
  expectRefusal(await shell().worldgame('sim --jobs 2'), 'add one, like --seeds 1..100');
  expectRefusal(await shell().worldgame('run --seeds 1..2 --jobs 0'), 'from 1 to 256');
});

test('a progress bar shows only for long work on a terminal, and makes way for results', () => {
  const shown = (isTerminal, msEach) => {
    let [screen, now] = ['', 0];
    const write = (text) => (screen += text);
    const io = { out: write, err: write, env: {}, terminal: { out: true, err: isTerminal } };
    const progress = new Progress(io, 4, 'seeds', () => now);
    now += msEach;
    progress.tick();
    progress.out('result');
    return screen.split('\r\x1b[K');
  };
  expect([shown(true, 10), shown(false, 2000)]).toEqual([['result'], ['result']]);
  expect(shown(true, 2000)).toEqual([
    '',
    `[######${'.'.repeat(18)}] 1/4 seeds, 6 s left`,
    'result',
  ]);
});

test('scout prints the same with any number of jobs', () => {
  const scout = (jobs) => built(`scout --mode saga --seeds 1..4 --csv --jobs ${jobs}`);
  const found = scout(2);
  expect(found.out.trimEnd().split('\n')).toHaveLength(5);
  expect(found).toEqual(scout(1));
});
