import fs from 'node:fs';
import { ACTIONS } from '../../src/rules/lifeforms/actions';
import { formatChoices, parseChoices } from '../../src/game/notation/choices';
import { expectRefusal, fileWith, jsonLines, shell } from '../support/shell';

const species = (body, name = 'Blob') =>
  fileWith(
    `export const speciesName = '${name}';
     export const classDescription = 'test.${name}';
     export function nextAction(self, world) { ${body} }`,
    `${name}.js`,
  );

const after = (map, body, script, ...more) =>
  shell().json(
    'run --seed 1 --do',
    script,
    '--map',
    fileWith(map.replaceAll('/', '\n')),
    '--lifeform',
    species(body),
    ...more,
  );
const blobs = ({ organisms }) => organisms.filter(({ species: id }) => id === 'blob');

test('every choice has a letter of its own in a recording', () => {
  expect(parseChoices(formatChoices([...ACTIONS, null]))).toEqual([...ACTIONS, null]);
});

test('(0,1) is up, and rock and the edge are in the way', async () => {
  const climb =
    "return world.isOccupied(self.xPosition, self.yPosition + 1) ? 'SitStill' : 'Move(0,1)'";
  expect((await after('@#./.#L', climb, 'wait*3')).board).toEqual(['@#L', '.#.']);
});

test('it grazes open ground, which regrows slowly, and its power follows its energy', async () => {
  const power = async (rounds) =>
    blobs(await after('@#L', "return 'SitStill'", `wait*${rounds}`))[0]?.power;
  expect([await power(1), await power(6), await power(20), await power(30)]).toEqual([
    2,
    4,
    2,
    undefined,
  ]);
});

test('it meets wildlife as any animal does, and a defender cannot be eaten', async () => {
  expect((await after('@#L!', "return 'Eat(1,0)'", 'wait')).board).toEqual(['@#.L']);
  expect((await after('@#Lw', "return 'Eat(1,0)'", 'wait')).board[0]).not.toContain('L');
  expect((await after('@L', "return 'Defend'", 'right')).board).toEqual(['@L']);
  expect((await after('@L', "return 'SitStill'", 'right')).board).toEqual(['.@']);
});

test('its numbers are limited', async () => {
  const report = await shell().json('sim --seed 1 --rounds 60 --ecology living --lifeform grazer');
  expect(report.census.grazer).toBeGreaterThan(5);
  expect(report.census.grazer).toBeLessThanOrEqual(8);
});

test('a fault harms only its own species, and each kind is told once', async () => {
  const { worldgame } = shell();
  const { out } = await worldgame(
    'run --seed 1 --do wait*2 --events --json --lifeform grazer --lifeform',
    species('for (;;);'),
  );
  const lines = jsonLines(out);
  expect(lines.filter(({ type }) => type === 'note')).toEqual([
    expect.objectContaining({ round: 1, text: expect.stringMatching(/Blob.js:3: .*endless loop/) }),
    expect.objectContaining({ round: 1, text: expect.stringContaining("this step's operations") }),
  ]);
  expect(lines.at(-1)).toMatchObject({ round: 2, census: { grazer: 6 } });
});

test('what a script prints and its faults are told by round, up to a limit', async () => {
  const file = species(`for (let i = 0; i < 3; i++) console.log(i);
    return self.energy > 20 ? 'Nap' : 'SitStill'`);
  const map = fileWith('L');
  const { err } = await shell().worldgame('sim --rounds 3 --map', map, '--lifeform', file);
  expect(err).toMatch(/^\[Blob, round 1\] 0\n/);
  expect(err).toMatch(/"Nap".*\(1 time, from round 3\)\n$/);
  const talker = species("for (let i = 0; i < 20; i++) console.log(i); return 'SitStill'");
  const long = await shell().worldgame('sim --rounds 15 --map', map, '--lifeform', talker);
  expect(long.err.trimEnd().split('\n').slice(199)).toEqual([
    '[Blob, round 10] 19',
    '[Blob, round 11] (only 200 lines are shown)',
  ]);
});

test.each([
  ['Round', 'round-2'],
  ['Seed', 'seed-2'],
  ['Wolf', 'wolf-2'],
  ['Constructor', 'constructor-2'],
  ['Señor Blob!', 'senor-blob'],
  ["3 O'Moles", 'o-moles'],
  ['狐', 'lifeform'],
])('a species called %s has a census column of its own, %s', async (name, id) => {
  const { worldgame, json } = shell();
  const file = fileWith(`name ${name}\notherwise graze`);
  const { out } = await worldgame('sim --seeds 7..7 --rounds 0 --csv --lifeform', file);
  expect(out).toMatch(new RegExp(`^seed,round,wolf,.*,borsch,${id}\n7,0,.*,6\n$`));
  await json('run --mode classic --seed 7 --save named --lifeform', file);
  expect((await json('run --load named')).census[id]).toBe(6);
});

test('the save carries its source and its memory, and replays without running it', async () => {
  const { json, worldgame } = shell();
  const file = species(`self.memory.age = (self.memory.age ?? 0) + 1;
    return self.memory.age % 4 ? 'SitStill' : Math.random() < 0.5 ? 'Move(1,0)' : 'Reproduce(0,1)'`);
  const whole = await json('run --seed 1 --do wait*14 --lifeform', file);
  await json('run --seed 1 --do wait*7 --save half --lifeform', file);
  fs.rmSync(file);
  expect((await json('run --load half --do wait*7 --save whole')).hash).toBe(whole.hash);
  expect(blobs(whole).length).toBeGreaterThan(6);
  expect((await worldgame('replay whole --verify')).status).toBe(0);
});

test('a bad lifeform, a letter with none, and one in a duel are refused', async () => {
  const { worldgame } = shell();
  expectRefusal(await worldgame('run --lifeform', species('return (')), 'Blob.js:3');
  expectRefusal(await worldgame('run --map', fileWith('@L')), 'name one with --lifeform');
  expectRefusal(await worldgame('run --mode duel --lifeform grazer'), 'no board');
});

test('the letters of a drawn map are dealt in turn, and each species needs one', async () => {
  const { json, worldgame } = shell();
  const both = 'run --seed 1 --lifeform grazer --lifeform plant --map';
  expect((await json(both, fileWith('@LLL'))).census).toMatchObject({ grazer: 2, plant: 1 });
  expectRefusal(await worldgame(both, fileWith('@L')), 'draw an "L" for each');
});

test.each(['--seed 1 --json', '--seeds 1..2 --csv'])(
  'run %s tells faults on stderr',
  async (flags) => {
    const { status, err } = await shell().worldgame(
      `run ${flags} --do wait --lifeform`,
      species('return 7'),
    );
    expect([status, err]).toEqual([0, expect.stringContaining('Blob.js')]);
  },
);
