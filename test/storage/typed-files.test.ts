import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { BadInput } from '../../src/core/bad-input';
import { newGame } from '../../src/game/new-game';
import { STILL } from '../support/games';
import { fileWith, shell } from '../support/shell';

const example = (file) => fs.readFileSync(path.join(__dirname, '../../examples', file), 'utf8');
const [mod] = fs.readdirSync(path.join(__dirname, '../../examples/mods'));

const FILES = [
  ['script.txt', 'run --seed 1 --mode classic --script', 'up left # go\nwait*2\n'],
  ['map.txt', 'run --seed 1 --do right --map', '@!.\n.#g\n'],
  ['mod.json', 'sim --seed 1 --rounds 2 --mod', example(`mods/${mod}`)],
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
