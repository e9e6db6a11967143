import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { Session } from '../../src/play/sessions/session';
import { findFolders, PACKAGE_ROOT } from '../../src/storage/folders';
import { readSave, writeSave } from '../../src/storage/save-file';
import { savePath } from '../../src/storage/save-names';
import { campaign, hitsOn, play, STILL } from '../support/games';
import { fileWith, scratch, shell } from '../support/shell';

const game = campaign('H@g.s"/.....#');
play(game, 'right');
const good = () => JSON.parse(JSON.stringify(new Session(game).toSave()));
const load = (contents) => Session.resume(readSave(fileWith(contents, 'game.json'))).game;

test.each([
  ['re-indented', (save) => JSON.stringify(save, null, '\t')],
  [
    'with a BOM and CRLF',
    (save) => `\uFEFF${JSON.stringify(save, null, 2).replaceAll('\n', '\r\n')}`,
  ],
  ['as UTF-16', (save) => Buffer.from(`\uFEFF${JSON.stringify(save)}`, 'utf16le')],
])('a save loads %s', (_, rewrite) => {
  expect(hashOf(load(rewrite(good())))).toBe(hashOf(game));
});

test('a save is played with its own content tables', () => {
  const save = good();
  save.content.heroes.find(({ id }) => id === 'knight').weapon.damage = 33;
  expect(hitsOn('goblin', play(load(JSON.stringify(save)), 'light'))[0]).toBe(33);
  expect(STILL.heroes.find(({ id }) => id === 'knight').weapon.damage).toBe(12);
});

test.each([
  ['--difficulty hard', { species: { goblin: { damage: 10_000 }, broker: { resolve: 10_000 } } }],
  ['--difficulty easy --rules 2', { heroes: { knight: { hp: 10_000 } } }],
])('a save opens when %s has scaled the largest numbers of a mod', async (flags, tables) => {
  const { json } = shell();
  const mod = fileWith(JSON.stringify({ format: 1, ...tables }), 'mod.json');
  const { hash } = await json(`run --mode duel --seed 1 ${flags} --save big --mod`, mod);
  expect((await json('run --load big')).hash).toBe(hash);
});

const sheep = (save) => save.state.organisms.find(({ species }) => species === 'sheep');

test.each([
  [(save) => (save.content.heroes[0].hp = 20_000), 'wrong value at content.heroes.0.hp'],
  [(save) => (save.content.burn.lasts = 10_001), 'wrong value at content.burn.lasts'],
  [(save) => delete save.content, 'wrong value at content'],
  [
    (save) => (save.format = 99),
    'has format 99, and this worldgame reads up to 3; update worldgame',
  ],
  [(save) => delete save.format, 'is not a worldgame save'],
  [(save) => (save.state.round = -1), 'has a wrong value at state.round'],
  [(save) => (sheep(save).cell = 99), 'is off the board'],
  [(save) => (sheep(save).cell = 11), 'is inside rock'],
  [(save) => (sheep(save).cell = 1), 'two organisms share cell 1'],
  [(save) => (sheep(save).species = 'unicorn'), '"unicorn" is not a known species'],
  [(save) => delete sheep(save).life, 'lacks "life"'],
  [(save) => (save.state.hero.body.vitals.hp = 999), 'is over its maximum'],
  [(save) => (save.state.hero.sheet.class = 'bard'), '"bard" is not a known hero'],
  [(save) => (save.state.duel.enemy = sheep(save).id), 'its duel is not with a monster'],
  [(save) => (save.state.dice.duel = [0, 0, 0, 0]), 'a random generator is all zeros'],
  [(save) => (save.state.terrain[1] = '.'), 'the rows of terrain differ in length'],
  [(save) => save.content.species.splice(2, 1), 'names "sheep", which is not a species'],
])('a damaged save is refused: %#', (damage, message) => {
  const save = good();
  damage(save);
  expect(() => load(JSON.stringify(save))).toThrow(message);
});

test('a failed write leaves nothing behind', () => {
  const folder = scratch();
  fs.mkdirSync(path.join(folder, 'taken.json'));
  expect(() => writeSave(path.join(folder, 'taken.json'), good())).toThrow(/Cannot write the save/);
  expect(fs.readdirSync(folder)).toEqual(['taken.json']);
});

test('a bare name lies in the save folder, and anything else is a path', () => {
  const names = ['hero', 'hero.json', './hero'].map((name) => savePath('/saves', name));
  expect(names).toEqual([
    path.join('/saves', 'hero.json'),
    path.resolve('hero.json'),
    path.resolve('hero'),
  ]);
});

test('the save folder is --save-dir, else under WORLDGAME_HOME, else in the checkout', () => {
  const env = { WORLDGAME_HOME: '/home' };
  const folders = [findFolders(env, '/mine'), findFolders(env), findFolders({})];
  expect(folders.map(({ saves }) => saves)).toEqual([
    path.resolve('/mine'),
    path.resolve('/home/saves'),
    path.join(PACKAGE_ROOT, 'saves'),
  ]);
});
