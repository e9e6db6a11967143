import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { scratch } from '../support/shell';

const ROOT = path.join(__dirname, '../..');

function npmStart(line) {
  const { status, stdout, stderr } = spawnSync(`npm start --silent --ignore-scripts ${line}`, {
    shell: true,
    cwd: ROOT,
    env: { ...process.env, WORLDGAME_HOME: scratch(), npm_config_update_notifier: 'false' },
    encoding: 'utf8',
  });
  return { status, out: stdout, err: stderr };
}

test('npm start hands on its flags, whatever npm has been set to', () => {
  const { status, out } = npmStart('--save=false -- run --mode duel --seed 7 --json');
  expect([status, JSON.parse(out)]).toMatchObject([0, { mode: 'duel', seed: '7' }]);
});

test.each([
  ['run --seed=7', '--seed'],
  ['--mode saga', '--mode'],
  ['--continue', '--continue'],
  ['--no-animation', '--no-animation'],
  ['saves --save-dir=here', '--save-dir'],
])('npm start %s, as PowerShell leaves it, does not play without its flag', (line, flag) => {
  expect(npmStart(line)).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining(`npm kept ${flag} for itself`),
  });
});

test('no script needs a hook, which ignore-scripts=true would switch off', () => {
  const names = Object.keys(require('../../package.json').scripts);
  const hooks = names.flatMap((name) => [`pre${name}`, `post${name}`]);
  expect(names.filter((name) => hooks.includes(name))).toEqual([]);
});

test('the build holds no compiled code, which would crash another Node', () => {
  const files = fs.readdirSync(path.join(ROOT, 'dist'), { recursive: true, withFileTypes: true });
  const names = files.filter((file) => file.isFile()).map(({ name }) => name);
  expect(names.filter((name) => !/\.(js|d\.ts)$/.test(name))).toEqual([]);
});
