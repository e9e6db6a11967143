// However a command ends, its game is saved and its status is true.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { verify } from '../../src/play/sessions/replay';
import { readSave } from '../../src/storage/save-file';
import { latestSave } from '../../src/storage/save-folder';
import { until } from '../arena/support';
import { testOnLinux, testOnPosix } from '../support/posix';
import { BIN, expectRefusal, fileWith, scratch, shell } from '../support/shell';

const QUIET = `--map ${fileWith('@.')}`;
const FOR_EVER = 'wait*1000000 '.repeat(50);

const children = [];
afterEach(() => {
  children.splice(0).forEach((child) => child.kill('SIGKILL'));
  jest.restoreAllMocks();
});

function launched(line, ...more) {
  const home = scratch();
  const child = spawn(process.execPath, [BIN, ...line.split(' '), ...more], {
    env: { ...process.env, WORLDGAME_HOME: home },
  });
  children.push(child);
  const output = { out: '', err: '' };
  child.stdout.on('data', (text) => (output.out += text));
  child.stderr.on('data', (text) => (output.err += text));
  const ended = once(child, 'exit').then(([status, signal]) => signal ?? status);
  const latest = () => latestSave(path.join(home, 'saves'));
  return { child, output, ended, latest, saved: () => readSave(latest().file) };
}

testOnPosix.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('agent --save saves on %s', async (signal) => {
  const { child, output, ended, saved } = launched(`agent ${QUIET} --save game`);
  child.stdin.write('wait\nwait\n');
  await until(() => output.out.includes('"round":2'));
  child.kill(signal);
  expect([await ended, saved().state.round]).toEqual([signal, 2]);
});

testOnPosix('a reader that has stalled does not keep a signal from the agent', async () => {
  const { child, ended, saved } = launched('agent --seed 1 --save game');
  await once(child.stdout, 'data');
  child.stdout.pause();
  child.stdin.write('mend\n'.repeat(5000));
  // Time for the pipe to fill. The outcome must be the same if it has not.
  await new Promise((resolve) => setTimeout(resolve, 700));
  child.kill('SIGTERM');
  expect([await ended, saved().state.seed]).toEqual(['SIGTERM', '1']);
});

testOnPosix('agent --save - ends with the save, even on a signal', async () => {
  const { child, output } = launched(`agent ${QUIET} --save -`);
  child.stdin.write('wait\n');
  await until(() => output.out.includes('"round":1'));
  child.kill('SIGINT');
  await once(child, 'close');
  expect(readSave(fileWith(output.out.trimEnd().split('\n').at(-1))).commands).toEqual(['wait']);
});

test.each([`agent ${QUIET} --save game`, `--plain ${QUIET}`])(
  'a closed pipe stops a game, and saves it: %#',
  async (line) => {
    const { child, ended, saved } = launched(line);
    await once(child.stdout, 'data');
    await once(child.stdout.destroy(), 'close');
    child.stdin.write('wait\nlook\n');
    expect([await ended, saved().state.round]).toEqual([0, 1]);
  },
);

test('run --save plays to the end when its reader has gone, and --strict still counts', async () => {
  const { child, ended, saved } = launched(
    `run ${QUIET} --events --strict --save game --do up,wait*300`,
  );
  child.stdout.destroy();
  expect([await ended, saved().state.round]).toEqual([1, 300]);
});

testOnPosix('a signal makes run --save keep what it has played', async () => {
  const { child, ended, saved } = launched(
    `run ${QUIET} --events --save game --do`,
    `up ${FOR_EVER}`,
  );
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect([await ended, verify(saved())]).toEqual(['SIGINT', null]);
});

testOnPosix('Ctrl-C breaks off a long line of --plain', async () => {
  const { child, ended, latest, saved } = launched(`--plain ${QUIET}`);
  child.stdin.write(`${FOR_EVER}\n`);
  await until(latest);
  child.kill('SIGINT');
  expect([await ended, verify(saved())]).toEqual([130, null]);
});

test('bad input is status 2 even when nobody reads the complaint', async () => {
  const { child, ended } = launched('run --hero nobody');
  child.stderr.destroy();
  expect(await ended).toBe(2);
});

test('--plain that could not save says so, with status 2', async () => {
  const { child, output } = launched(`--plain ${QUIET} --save-dir ${fileWith('')}`);
  child.stdin.end('wait\n');
  const [status] = await once(child, 'close');
  expect([status, output.err]).toEqual([2, expect.stringMatching(/^The game was not saved/)]);
});

testOnLinux.each([
  'run --seed 1 --json',
  'run --mode duel --save -',
  'agent --mode duel',
  '--help',
])('%s onto a full disk names the cause', (line) => {
  const full = fs.openSync('/dev/full', 'w');
  const { status, stderr } = spawnSync(process.execPath, [BIN, ...line.split(' ')], {
    stdio: ['ignore', full, 'pipe'],
    encoding: 'utf8',
  });
  fs.closeSync(full);
  expect([status, stderr]).toEqual([
    2,
    'Cannot write to standard output: the disk is full; free some space.\n',
  ]);
});

/** Permissions mean nothing to root, so the system's refusal is staged. */
function failing(call, code, details = {}) {
  jest.spyOn(fs, call).mockImplementation(() => {
    throw Object.assign(new Error(code), { code, ...details });
  });
}

test.each([
  ['saves', 'save'],
  ['run --continue', 'save'],
  ['scores', 'score'],
  ['life list', 'lifeform'],
])('%s names a folder that it cannot read', async (line, what) => {
  const { worldgame, home } = shell();
  failing('readdirSync', 'EACCES');
  expectRefusal(
    await worldgame(line),
    `Cannot read the ${what} folder ${path.join(home, `${what}s`)}: permission was denied`,
  );
});

test('any other fault of the system is status 2, and only our own are 70', async () => {
  const { worldgame } = shell();
  await worldgame('run --load example-start');
  failing('existsSync', 'EMFILE', { syscall: 'open', path: '/some/file' });
  expectRefusal(await worldgame('run --load a'), 'Cannot use /some/file: too many files are open');
  failing('existsSync', 'ERR_INVALID_ARG_TYPE');
  expect((await worldgame('run --load a')).status).toBe(70);
});
