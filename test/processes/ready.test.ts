import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { scratch } from '../support/shell';

/** Runs a copy of the script by hand, in a checkout that lacks only its packages. */
function readyWith(npm) {
  const root = scratch();
  const files = {
    'scripts/ready.js': fs.readFileSync(path.join(__dirname, '../../scripts/ready.js')),
    'package-lock.json': '{}',
    'src/index.ts': '',
    'dist/bundle/bin.js': '',
    ...(npm && { 'tools/npm': npm }),
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text, { mode: 0o755 });
  }
  const env = { PATH: path.join(root, 'tools') };
  return spawnSync(process.execPath, ['scripts/ready.js'], { cwd: root, env, encoding: 'utf8' });
}

test('outside npm, the packages are installed by the npm on the path', () => {
  expect(readyWith('#!/bin/sh\necho "npm got $1"')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('npm got ci'),
  });
});

test('with no npm at all, it says so', () => {
  expect(readyWith(null)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot run npm'),
  });
});
