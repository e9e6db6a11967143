import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { testOnPosix } from '../support/posix';
import { scratch } from '../support/shell';

/** Runs a copy of the script by hand, in a checkout that is built. */
function readyWith(npm, more = {}) {
  const root = scratch();
  const files = {
    'scripts/ready.js': fs.readFileSync(path.join(__dirname, '../../scripts/ready.js')),
    'src/index.ts': '',
    'dist/bundle/bin.js': '',
    ...(npm && { 'tools/npm': npm }),
    ...more,
    'package-lock.json': JSON.stringify({
      packages: {
        '': { version: '0.1.0' },
        'node_modules/a': { version: '2.0.0' },
        'node_modules/for-another-system': { version: '1.0.0', optional: true },
      },
    }),
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text, { mode: 0o755 });
  }
  const env = { PATH: path.join(root, 'tools') };
  return spawnSync(process.execPath, ['scripts/ready.js'], { cwd: root, env, encoding: 'utf8' });
}

const NPM = '#!/bin/sh\necho "npm got $1"';

testOnPosix('outside npm, the packages are installed by the npm on the path', () => {
  expect(readyWith(NPM)).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('npm got ci'),
  });
});

testOnPosix('with no npm at all, it says so', () => {
  expect(readyWith(null)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot run npm'),
  });
});

testOnPosix.each([
  ['as the lockfile says, even if it is newer', '2.0.0', true, false],
  ['of another version', '1.0.0', true, true],
  ['half installed', '2.0.0', false, true],
])('packages that are %s', (_, version, finished, installs) => {
  const { status, stderr } = readyWith(NPM, {
    'node_modules/a/package.json': JSON.stringify({ version }),
    ...(finished && { 'node_modules/.package-lock.json': '{}' }),
  });
  expect([status, stderr.includes('npm got ci')]).toEqual([0, installs]);
});
