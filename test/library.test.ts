import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import * as library from '../src';
import { BIN, scratch } from './support/shell';
import { testWith } from './support/tools';

const { BadInput, botNamed, cloneGame, legalCommands, newGame, observe, step, viewOf } = library;
const ROOT = path.join(__dirname, '..');

/** A project that has the package among its dependencies. */
function project() {
  const folder = scratch();
  fs.mkdirSync(path.join(folder, 'node_modules'));
  fs.symlinkSync(ROOT, path.join(folder, 'node_modules/worldgame'));
  fs.cpSync(path.join(ROOT, 'examples/bots'), folder, { recursive: true });
  fs.writeFileSync(
    path.join(folder, 'worldgame'),
    `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    { mode: 0o755 },
  );
  const env = { ...process.env, PATH: `${folder}:${process.env.PATH}`, WORLDGAME_HOME: folder };
  return (program, ...args) => execFileSync(program, args, { cwd: folder, env, encoding: 'utf8' });
}

test('a clone plays on as its original does, and apart from it', () => {
  const game = newGame({ seed: 42, hero: 'wizard' });
  const clone = cloneGame(game);
  const playOn = (one) => {
    for (let turn = 0; turn < 50; turn++) step(one, botNamed('random')(viewOf(one)));
    return observe(one);
  };
  const later = playOn(game);
  expect(observe(clone).round).toBe(0);
  expect(playOn(clone)).toEqual(later);
});

test('takes commands as text or as objects, and answers a refusal with its reason', () => {
  const game = newGame({ seed: '1', mode: 'duel' });
  expect(step(game, 'light').events).not.toHaveLength(0);
  expect(step(game, legalCommands(game)[0]).events).not.toHaveLength(0);
  expect(step(game, 'up')).toEqual({ refusal: { why: 'not-in-mode', mode: 'duel' } });
});

test.each([['wiat'], [{ type: 'move', direction: 'north' }], [{ type: 'dance' }], [undefined]])(
  'throws BadInput for the command %j',
  (command) => expect(() => step(newGame({ seed: '1', mode: 'duel' }), command)).toThrow(BadInput),
);

test('asks for a seed', () => expect(() => newGame()).toThrow(/needs a seed/));

test('warns once of an option that it does not know, and plays on', () => {
  const warned = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const games = [1, 2].map((seed) => newGame({ seed, mode: 'duel', difficlty: 'hard' }));
  const warnings = warned.mock.calls.map(([warning]) => warning);
  warned.mockRestore();
  expect(games.map(({ difficulty }) => difficulty)).toEqual(['normal', 'normal']);
  expect(warnings).toEqual([
    'newGame ignores the unknown option "difficlty"; did you mean "difficulty"?',
  ]);
});

test('takes a map as plain text', () => {
  const boardOf = (map) => observe(newGame({ seed: 1, map })).board;
  expect(boardOf('@..g')).toEqual(['@..g']);
  expect(boardOf({ name: 'mine', text: '@..g' })).toEqual(['@..g']);
  expect(() => boardOf('@..\n.')).toThrow(/The map given to newGame has 1 cell in line 2/);
});

test.each([
  ['map', ['@..g']],
  ['map', { name: 'mine' }],
  ['mode', 1],
  ['hero', {}],
  ['difficulty', 2],
  ['ecology', true],
  ['width', '20'],
  ['content', {}],
])('throws BadInput for the option %s: %j', (name, value) => {
  const making = () => newGame({ seed: 1, [name]: value });
  expect(making).toThrow(BadInput);
  expect(making).toThrow(`"${name}" is of the wrong type`);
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
