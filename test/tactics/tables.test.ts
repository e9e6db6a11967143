import { DIFFICULTY_NAMES } from '../../src/content/difficulties';
import { TACTICS_CONTENT as CONTENT, tacticsAt } from '../../src/content/tactics/tactics';
import { allMovesOf } from '../../src/game/tactics/snapshot';
import { aboutRow } from '../../src/game/tactics/wording/names';
import {
  FIND_LETTERS,
  meaningOfLetter,
  meaningOfWords,
} from '../../src/game/tactics/worlds/legend';
import { isMonsterKind } from '../../src/rules/tactics/model/actors';
import { PLAIN_COMMANDS } from '../../src/rules/tactics/model/commands';
import { content as schema } from '../../src/rules/tactics/model/tables';

type Row = Record<string, unknown>;

/** Every object in the tables, at any depth. */
function rowsIn(value: unknown): Row[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(Array.isArray(value) ? [] : [value as Row]), ...Object.values(value).flatMap(rowsIn)];
}

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);
const repeated = (words: string[]): string[] =>
  words.filter((word, index) => words.indexOf(word) !== index);

/** The ids that any field of one of these names holds. */
const namedBy = (...fields: string[]): string[] =>
  rowsIn(CONTENT)
    .flatMap((row) => fields.flatMap((field) => row[field]))
    .flat()
    .filter((value) => typeof value === 'string');

const { species, grounds, heroes, relics, camps, sites, mushrooms } = CONTENT;
const ACTIONS = [...heroes.flatMap(({ light, heavy, special }) => [light, heavy, special])];
const VERBS = relics.flatMap(({ action }) => action ?? []);

test.each(DIFFICULTY_NAMES)('the tables pass their schema on %s', (difficulty) => {
  expect(schema.safeParse(tacticsAt(CONTENT, difficulty)).error?.issues).toBeUndefined();
});

test.each([
  [
    'species',
    [
      'summon',
      'raise',
      'hunts',
      'of',
      'members',
      'lord',
      'call',
      'covets',
      'company',
      'by',
      'shadow',
    ],
    idsOf(species),
  ],
  [
    'grounds',
    [
      'ground',
      'opensTo',
      'breaksTo',
      'leaves',
      'eats',
      'becomes',
      'freezesTo',
      'wall',
      'floor',
      'path',
      'verge',
      'rim',
    ],
    idsOf(grounds),
  ],
  ['toys', ['toys', 'scenery', 'extras'], [...idsOf(grounds), ...idsOf(species)]],
  ['heroes', ['heroes'], idsOf(heroes)],
  ['moves', ['move'], idsOf([...ACTIONS, ...VERBS, CONTENT.shout, CONTENT.burn])],
])('the %s that rows name exist', (_, fields, ids) => {
  expect(namedBy(...fields)).not.toEqual([]);
  expect(namedBy(...fields).filter((id) => !ids.includes(id))).toEqual([]);
});

test('no id is used twice where the two could be confused', () => {
  const lists = [
    idsOf([...species, ...grounds]),
    idsOf([...species, ...camps, ...sites]),
    [...PLAIN_COMMANDS, 'light', 'heavy', 'special', ...idsOf(VERBS)],
    ...[heroes, relics, mushrooms.colours, mushrooms.kinds].map(idsOf),
    // A snapshot names a marked move by its id.
    ...species.map((row) => idsOf([...new Set(allMovesOf(row))])),
  ];
  expect(lists.flatMap(repeated)).toEqual([]);
});

test('each ground, find and monster of a camp has a letter of its own', () => {
  const drawn = [
    ...grounds,
    ...species.filter(({ role }) => !['summoned', 'thing', 'dragon'].includes(role)),
  ];
  expect(repeated([...drawn.map(({ letter }) => letter), ...Object.values(FIND_LETTERS)])).toEqual(
    [],
  );
});

test.each(sites)('every letter of the site $id means something', ({ drawing, legend }) => {
  const meaningless = [...drawing.join('').replaceAll(' ', '')].filter((letter) => {
    const words = legend[letter]?.split(' ');
    return !(words ? meaningOfWords(CONTENT, words) : meaningOfLetter(CONTENT, letter));
  });
  expect(meaningless).toEqual([]);
  expect(new Set(drawing.map((row) => row.length)).size).toBe(1);
});

test('no sentence has a field left unfilled', () => {
  const sentences = rowsIn(CONTENT).map((row) => aboutRow(row));
  expect(sentences.filter((sentence) => /[{}]/.test(sentence))).toEqual([]);
});

test('each number in a sentence, but for a count of cells, is in its row, or in a row that it summons', () => {
  const numbersIn = (row: unknown): unknown[] =>
    rowsIn(row).flatMap((part) => [
      ...Object.values(part),
      ...species.filter(({ id }) => id === part.summon).flatMap(numbersIn),
    ]);
  const { policies, ordeals } = CONTENT;
  const rows: Row[] = [species, grounds, relics, policies, ordeals, mushrooms.kinds].flat();
  const stale = rows.flatMap((row) =>
    (`${row.about} ${row.gist}`.match(/\d+\b(?! cells)/g) ?? [])
      .filter((digits) => !numbersIn(row).includes(Number(digits)))
      .map((digits) => `${row.id}: ${digits}`),
  );
  expect(stale).toEqual([]);
});

const LEAST_COMMONS = 8;

test('each family has its commons and two lords, and each common a camp', () => {
  const commons = idsOf(species.filter(({ role }) => role === 'common'));
  for (const { family } of CONTENT.locations) {
    const roles = species.filter((row) => row.family === family).map(({ role }) => role);
    expect(roles.filter((role) => role === 'common').length).toBeGreaterThanOrEqual(LEAST_COMMONS);
    expect(roles.filter((role) => role === 'lord')).toHaveLength(2);
  }
  expect(commons.filter((id) => !namedBy('members', 'company').includes(id))).toEqual([]);
  expect(species.filter((row) => isMonsterKind(row) && row.moves.length === 0)).toEqual([]);
});

test("every third blow of a Dragon's is Fire Breath, which Defend does not stop", () => {
  const dragons = species.filter(({ role }) => role === 'dragon');
  const turns = dragons.flatMap(({ moves, phases = [] }) => [
    moves,
    ...phases.map((phase) => phase.moves),
  ]);
  expect(dragons).toHaveLength(3);
  for (const moves of turns)
    expect(moves.map(({ id, pierces }) => id === 'fire-breath' && pierces)).toEqual(
      Array.from({ length: 3 * Math.ceil(moves.length / 3) }, (_, turn) => turn % 3 === 2),
    );
});
