import { newGame, observe } from '../../src';
import { tablesOf } from '../../src/content/editions';
import { fingerprint } from '../../src/core/hash';
import { expectRefusal, fileWith, shell } from '../support/shell';

test.each([
  [1, 'a1d7809ae5bfc226'],
  [2, 'cd036bbcb37e1b46'],
])('rules %d is frozen', (rules, frozen) => {
  expect(fingerprint(tablesOf(rules))).toBe(frozen);
});

test.each(['campaign', 'classic', 'homestead', 'duel'])(
  '%s mode is under rules 1 unless asked',
  async (mode) => {
    const { json } = shell();
    const report = await json(`run --seed 1 --mode ${mode}`);
    expect(report.rules).toBe(1);
    expect(await json(`run --seed 1 --mode ${mode} --rules 1`)).toEqual(report);
  },
);

test('a game keeps its edition through a save, and verifies', async () => {
  const { json, worldgame } = shell();
  await json('run --seed 1 --mode duel --rules 2 --do light --save two');
  expect((await json('run --load two --do light --save two')).rules).toBe(2);
  expect((await worldgame('replay two --verify')).status).toBe(0);
  expect(observe(newGame({ seed: 1, mode: 'homestead', rules: 2 })).rules).toBe(2);
});

test.each([
  ['run --rules 9', 'There are no rules 9; use 1, 2 or 3.'],
  ['content --rules 0', 'There are no rules 0; use 1, 2 or 3.'],
  ['run --rules 2', 'Campaign mode has no rules 2; use 1'],
  ['sim --rules 2', 'Classic mode has no rules 2; use 1'],
  ['run --rules new', '--rules cannot be "new"'],
  ['run --load a --rules 1', '--load and --rules contradict'],
])('%s is refused', async (line, words) => expectRefusal(await shell().worldgame(line), words));

test('tables that are handed in say which edition they are', () => {
  const content = tablesOf(2);
  expect(observe(newGame({ seed: 1, mode: 'duel', content })).rules).toBe(2);
  expect(() => newGame({ seed: 1, mode: 'duel', rules: 1, content })).toThrow(/are of rules 2/);
});

test('content prints the tables of an edition, under any mods', async () => {
  const { worldgame } = shell();
  const tables = async (...words) => JSON.parse((await worldgame('content', ...words)).out);
  expect(await tables('--rules', '1')).toEqual(tablesOf(1));
  const mod = fileWith('{ "format": 1, "burn": { "lasts": 9 } }');
  expect(await tables('--mod', mod)).toMatchObject({ edition: 2, burn: { lasts: 9 } });
});
