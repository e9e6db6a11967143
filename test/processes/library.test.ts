import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import * as library from '../../src';
import { BIN, scratch } from '../support/shell';
import { testWith } from '../support/tools';
const ROOT = path.join(__dirname, '../..');

/** A project that has the package among its dependencies. */
function project() {
  const folder = scratch();
  fs.mkdirSync(path.join(folder, 'node_modules'));
  fs.symlinkSync(ROOT, path.join(folder, 'node_modules/worldgame'), 'junction');
  fs.cpSync(path.join(ROOT, 'examples/bots'), folder, { recursive: true });
  fs.writeFileSync(
    path.join(folder, 'worldgame'),
    `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    { mode: 0o755 },
  );
  const PATH = folder + path.delimiter + process.env.PATH;
  const env = { ...process.env, PATH, WORLDGAME_HOME: folder };
  return (program, ...args) => execFileSync(program, args, { cwd: folder, env, encoding: 'utf8' });
}

test('the programs of docs/library.md run', () => {
  const page = fs.readFileSync(path.join(ROOT, 'docs/library.md'), 'utf8');
  const run = project();
  const programs = [...page.matchAll(/```js\n(import .*?)```/gs)].map(([, text]) => text);
  expect(programs.length).toBeGreaterThan(1);
  for (const text of programs)
    expect(run(process.execPath, '--input-type=module', '-e', text)).not.toMatch(/^$|undefined/);
});

test('require and import give every name', () => {
  const script = `import('worldgame').then((imported) => console.log(JSON.stringify(
    Object.keys(require('worldgame')).filter((name) => name in imported).sort())))`;
  expect(JSON.parse(project()(process.execPath, '-e', script))).toEqual(
    Object.keys(library).sort(),
  );
});

test('the Node example wins its duel', () => {
  expect(project()(process.execPath, 'duellist.mjs', 'vampire')).toMatch(/^won: /m);
});

testWith('python3')('the Python example wins a key', () => {
  expect(project()('python3', 'hunter.py')).toMatch(/keys \['\w+'\]/);
});
