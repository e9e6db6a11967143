import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { BadInput } from '../../src/core/bad-input';
import { newGame } from '../../src/game/setup/new-game';
import { findFolders } from '../../src/storage/folders';
import { readSettings } from '../../src/storage/settings';
import { listenForWarnings } from '../../src/storage/warnings';
import { STILL } from '../support/games';
import { expectRefusal, fileWith, scratch, shell } from '../support/shell';

const example = (file) => fs.readFileSync(path.join(__dirname, '../../examples', file), 'utf8');

const FILES = [
  ['script.txt', 'run --seed 1 --mode classic --script', 'up left # go\nwait*2\n'],
  ['map.txt', 'run --seed 1 --do right --map', '@!.\n.#g\n'],
  ['mod.json', 'sim --seed 1 --rounds 2 --mod', example('mods/swamp.json')],
  ['hare.rules', 'life run --seed 1 --steps 5', example('lifeforms/hare.rules')],
  ['plant.js', 'life run --seed 1 --steps 5', example('lifeforms/plant.js')],
];

const HABITS = {
  'a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  "PowerShell's UTF-16": (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'tabs, trailing spaces and blank lines': (text) => `\n\t${text.replaceAll('\n', ' \t\n\n\t')}`,
};

describe.each(FILES)('%s', (name, command, text) => {
  test.each(Object.keys(HABITS))(
    'gives the same game with %s, under a non-ASCII name',
    async (habit) => {
      const { json } = shell();
      const { hash } = await json(command, fileWith(text, name));
      expect((await json(command, fileWith(HABITS[habit](text), `żółw 亀 ${name}`))).hash).toBe(
        hash,
      );
    },
  );
});

test('any drawing is either a world or a clear error', () => {
  const letters = fc.constantFrom(...'@..#~:TH=>Pk,+$mhwc&gDiIYL?\n\n \t😀');
  const property = fc.property(
    fc.array(letters, { maxLength: 8 }),
    fc.constantFrom('campaign', 'classic'),
    (chars, mode) => {
      try {
        expect(
          newGame({
            seed: '1',
            mode,
            content: STILL,
            map: { name: 'map', text: `@${chars.join('')}` },
          }).world.hero,
        ).not.toBeNull();
      } catch (error) {
        expect(error).toBeInstanceOf(BadInput);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe('a file that is partly misread', () => {
  const latin1 = Buffer.from('# mine\nname Señor\notherwise graze\n', 'latin1');

  test('loads from Latin-1, with one warning that names the line and the cure', async () => {
    const file = fileWith(latin1, 'old.rules');
    const { status, out, err } = await shell().worldgame('life run --steps 1 --json', file);
    expect([status, JSON.parse(out).species[0].name]).toEqual([0, 'Se\uFFFDor']);
    expect(err).toBe(
      `Warning: the lifeform ${file} is not UTF-8 at line 2, so some characters are misread; save it as UTF-8.\n`,
    );
  });

  test('is not one that has the stand-in character in good UTF-8', async () => {
    const file = fileWith('name Se\uFFFDor\notherwise graze\n', 'new.rules');
    expect((await shell().worldgame('life run --steps 1 --json', file)).err).toBe('');
  });

  test('keeps the last of a repeated key, and names both lines', async () => {
    const { worldgame, json } = shell();
    const last = '"species":{"fox":{"power":8},"sheep":{"power":8}}}';
    const file = fileWith(`{"format":1,\n"species":{"wolf":{"power":1}},\n${last}`);
    const sim = 'sim --seed 1 --rounds 2 --mod';
    const { status, out, err } = await worldgame(sim, file, '--json');
    expect([status, JSON.parse(out)]).toEqual([
      0,
      await json(sim, fileWith(`{"format":1,${last}`)),
    ]);
    expect(err).toBe(
      `Warning: the mod ${file} repeats "species" at line 3, so the earlier one at line 2 is ignored; merge the two.\n`,
    );
  });

  test('may be the settings', () => {
    const home = scratch();
    fs.writeFileSync(path.join(home, 'settings.json'), '{"tips": true,\n"tips": false}');
    const heard = [];
    listenForWarnings((warning) => heard.push(warning));
    expect(readSettings(findFolders({ WORLDGAME_HOME: home }), []).settings.tips).toBe(false);
    expect(heard).toEqual([expect.stringContaining('settings.json repeats "tips" at line 2')]);
  });
});

test.each([
  ['{\n"a": ["fox",]\n}', 'at line 2, where a comma follows the last item'],
  ['{\n"a": 1,\n\n}', 'at line 2, where a comma follows the last item'],
  ['{\n"a": 1\n"b": 2}', 'at line 3, where a comma is missing'],
  ['{\n"a": True}', 'at line 2, where something is not a number'],
  ['{\n“a”: 1}', 'at line 2, where something is not a number'],
  ['{\n"a": "one\n}', 'at line 2, where a closing quote is missing'],
  ['{\n"a": "C:\\mods"}', 'at line 2, where a backslash must be doubled'],
  ['{}\n{}', 'at line 2, where more follows the end'],
  ['{\n"a": 1 // why\n}', 'has a comment or a fence at line 2'],
  ['```json\n{}\n```', 'has a comment or a fence at line 1'],
  ['{\n"a": [1, 2]', 'is cut short'],
  ['{\n"a": "on', 'is cut short'],
  ['{\n"a": tr', 'is cut short'],
  ['{\n"a": "x]', 'is cut short'],
  ['{"format":1,"species":{"fox":{"name":""}}}', 'give at least 1 character.'],
  ['hello', 'is not valid JSON at line 1'],
])('the mod %j is refused: %s', async (text, problem) => {
  expectRefusal(await shell().worldgame('sim --mod', fileWith(text)), problem);
});

test('JSON that is nested past all reason is refused, and is no crash', async () => {
  for (const text of ['['.repeat(100_000), '['.repeat(100_000) + ']'.repeat(100_000)]) {
    expectRefusal(await shell().worldgame('sim --mod', fileWith(text)), /^The mod /);
  }
});

test('a CSV holds no escape codes', async () => {
  const { out } = await shell().worldgame('run --mode duel --csv --seed', 'a\x1b[2J\x9b\x07b');
  expect(out).toContain('a\uFFFD[2J\uFFFD\uFFFDb');
});

test('a new species keeps the marks in its name', async () => {
  const { worldgame, json, home } = shell();
  const file = path.join(home, 'कुमार.rules');
  await worldgame('life new', file);
  expect((await json('life run --steps 1', file)).species[0].name).toBe('कुमार');
});
