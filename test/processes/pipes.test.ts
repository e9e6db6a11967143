import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { BIN, scratch, shell } from '../support/shell';
import { testWith } from '../support/tools';

describe('run', () => {
  test('reads a script from standard input', () => {
    const args = [BIN, 'run', '--seed', '1', '--script', '-', '--json'];
    expect(JSON.parse(spawnSync('node', args, { input: 'wait*3' }).stdout.toString()).round).toBe(
      3,
    );
  });

  testWith('bash')('ends quietly when its pipe closes', () => {
    const line = `node ${BIN} run --mode duel --seeds 1..99999999 2>&1 | head -n 1`;
    expect(execSync(`set -o pipefail; ${line}`, { shell: 'bash' }).toString()).toMatch(
      /^seed 1,[^\n]*\n$/,
    );
  });
});

testWith('bash')('scout prints as it goes, and stops when its reader leaves', () => {
  const line = '"$0" "$1" scout --seeds 1..99999999 --csv | head -n 2';
  const { status, stdout } = spawnSync('bash', [
    '-o',
    'pipefail',
    '-c',
    line,
    process.execPath,
    BIN,
  ]);
  expect([status, String(stdout)]).toEqual([0, expect.stringMatching(/^seed,.*\n1,.*\n$/)]);
});

test('--save - and --load - carry a game through a pipe', async () => {
  const { worldgame, json, saves } = shell();
  const { out } = await worldgame('run --seed 1 --do wait --save -');
  const piped = (...args) =>
    spawnSync(process.execPath, [BIN, ...args], { input: out, encoding: 'utf8' }).stdout;
  expect(JSON.parse(piped('run', '--load', '-', '--do', 'wait', '--json'))).toEqual(
    await json('run --seed 1 --do wait*2'),
  );
  expect(piped('replay', '-', '--verify')).toMatch(/^Verified: 1 command/);
  expect(fs.existsSync(saves)).toBe(false);
});

test('--plain prints no escape codes, and saves at the end of its input', () => {
  const env = { ...process.env, WORLDGAME_HOME: scratch() };
  const { status, stdout, stderr } = spawnSync('node', [BIN, '--plain', '--seed', '1'], {
    env,
    input: 'tend\nplaces\n',
    encoding: 'utf8',
  });
  expect([status, stdout.includes('\x1b')]).toEqual([0, false]);
  expect(stdout).toContain('travel:forest leads to the Dark Forest');
  expect(stderr).toContain('Saved as auto-campaign');
});
