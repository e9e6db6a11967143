import fs from 'node:fs';
import { expectRefusal, fileWith, jsonLines, shell } from '../support/shell';

test('the report has the promised fields', async () => {
  const report = await shell().json('run --seed 42 --do right,heavy --map', fileWith('@!\n.g\n'));
  expect(report).toMatchObject({
    rules: 1,
    mode: 'campaign',
    seed: '42',
    width: 2,
    height: 2,
    round: 1,
    status: 'playing',
    cause: null,
    score: 0,
    duel: null,
    homestead: null,
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    hero: { class: 'knight', x: 1, y: 0, power: 8, level: 1, xp: 0, flask: 3, keys: [], pack: {} },
    census: { wolf: 0, goblin: 1 },
    board: ['.@', '.g'],
    organisms: [{ species: 'human', x: 1, y: 0, power: 8 }, { species: 'goblin' }],
    refused: [{ command: 'heavy', reason: 'Heavy attack is for duels, and you are not in one.' }],
  });
});

test('what a mode lacks is null', async () => {
  const { hero } = await shell().json('run --mode classic --seed 1');
  expect(hero).toMatchObject({ class: null, hp: null, keys: null, pack: null, power: 5 });
});

test('equal inputs give equal bytes, and nothing is written', async () => {
  const { worldgame, home } = shell();
  const once = () => worldgame('run --seed żółw --do travel:forest,fight --json --events');
  expect(await once()).toEqual(await once());
  expect(fs.readdirSync(home)).toEqual([]);
});

test('a run split by a save and a load ends on the same hash', async () => {
  const { json } = shell();
  const whole = await json('run --seed 9 --do travel:ruins*4,fight,wait*9');
  await json('run --seed 9 --do travel:ruins*4 --save half');
  expect((await json('run --load half --do fight,wait*9')).hash).toBe(whole.hash);
  expect((await json('run --continue --do fight --do wait*9')).hash).toBe(whole.hash);
});

test('--events prints a line for each event, and then the report', async () => {
  const lines = jsonLines(
    (await shell().worldgame('run --mode duel --seed 1 --do light --events --json')).out,
  );
  expect(lines[0]).toMatchObject({
    round: 1,
    type: 'hurt',
    species: 'goblin',
    amount: 12,
    text: 'You hit the goblin for 12.',
  });
  expect(lines.at(-1).hash).toBeDefined();
});

test('--strict makes a refusal exit 1; a lost game exits 0', async () => {
  const { worldgame } = shell();
  expect(await worldgame('run --seed 1 --do light --strict')).toMatchObject({
    status: 1,
    err: expect.stringContaining('Refused light'),
  });
  expect(await worldgame('run --mode duel --enemy dragon --do light*99 --strict')).toMatchObject({
    status: 0,
    out: expect.stringContaining('lost (killed by the Dragon'),
  });
});

test('--max-rounds stops a bot', async () => {
  expect((await shell().json('run --seed 1 --do wait*5 --bot careful --max-rounds 12')).round).toBe(
    12,
  );
});

test('--seeds prints a line for each seed, in order, without the board', async () => {
  const { worldgame, json } = shell();
  const lines = jsonLines(
    (await worldgame('run --mode classic --seeds -1..1 --do wait --json')).out,
  );
  expect(lines.map(({ seed, board }) => [seed, board])).toEqual([
    ['-1', undefined],
    ['0', undefined],
    ['1', undefined],
  ]);
  expect(lines[1].hash).toBe((await json('run --mode classic --seed 0 --do wait')).hash);
});

test('a seed stays text in a CSV and on a terminal', async () => {
  const { worldgame } = shell();
  const { out } = await worldgame('run --mode duel --csv --seed', '=1+1,"x"');
  expect(out).toMatch(/^seed,mode,hero,round,status,.*\n"'=1\+1,""x""",duel,knight,0,playing,/);
  expect((await worldgame('run --mode duel --seed', '\x1b[2J')).out).not.toContain('\x1b');
});

test.each([
  ['run --sede 1', `Unknown option '--sede'; did you mean --seed?`],
  ['rnu', 'There is no command called "rnu"; did you mean "run"?'],
  ['run --hero bard', 'There is no hero called "bard"; use assassin, knight or wizard.'],
  ['run --bot carful', 'did you mean "careful"?'],
  ['run --do up,lef', 'In --do, line 1: unknown command "lef"; did you mean "left"?'],
  ['run --width 9', 'A width of 9 is out of range; use 10 to 500 in campaign mode.'],
  ['run --mode classic --size 10x2001', 'use 10 to 2000'],
  ['run --width 1e2', '--width cannot be "1e2"; give a whole number.'],
  ['run --size 20x', 'like 64x40'],
  ['run --mode classic --size 9', 'use 10 to 2000'],
  ['run --seeds 5..1', 'give a rising range'],
  [`run --seed ${'x'.repeat(201)}`, 'This seed has 201 characters; use 1 to 200.'],
  ['run --mode duel --level 11', 'use 1 to 10'],
  ['run --enemy dragon', 'not duel mode, so leave out the enemy'],
  ['run --load a --seed 1', '--load and --seed contradict each other; drop one.'],
  ['run --load nothing', 'nothing.json: there is no such file or folder; check the name.'],
  ['run --script nothing', 'Cannot read the script nothing'],
  ['run --continue', 'There is no unfinished game'],
  ['--seed 1', 'use "worldgame run"'],
  ['--hero bard', 'There is no hero called "bard"'],
])('worldgame %s is refused, and touches no file', async (line, message) => {
  const { worldgame, home } = shell();
  const saving = line.startsWith('run') ? ['--save', 'out'] : [];
  expectRefusal(await worldgame(line, ...saving), message);
  expect(fs.readdirSync(home)).toEqual([]);
});

test.each([
  ['..\n.?\n', 'line 2, column 2: "?" is not a map letter'],
  ['@.\n\n  .@', 'line 3, column 4: this is a second "@"'],
  ['..', 'has no hero'],
  ['@..\n.', 'has 1 cell in line 2 and 3 in line 1'],
  ['\n', 'is empty'],
])('the map %j is refused', async (map, message) => {
  expectRefusal(await shell().worldgame('run --map', fileWith(map)), message);
});

test('a truncated save is refused, and left as it was', async () => {
  const { worldgame, saves } = shell();
  await worldgame('run --seed 1 --save cut');
  const file = `${saves}/cut.json`;
  const cut = fs.readFileSync(file, 'utf8').slice(0, 5000);
  fs.writeFileSync(file, cut);
  expectRefusal(
    await worldgame('run --load cut --save cut'),
    'cut.json is cut short; load another',
  );
  expect(fs.readFileSync(file, 'utf8')).toBe(cut);
});

test('help shows the world flags and examples', async () => {
  const { status, out } = await shell().worldgame('--help');
  expect([status, out]).toEqual([0, expect.stringMatching(/run.*--seed <text>.*Examples/s)]);
});

test.each(['run --mode classic', 'sim --rounds 1', 'life run hare --steps 3'])(
  '%s takes --size 20 for 20x20',
  async (command) => {
    const { json } = shell();
    const square = await json(`${command} --seed 1 --size 20`);
    expect(square).toEqual(await json(`${command} --seed 1 --size 20x20`));
    expect(square).not.toEqual(await json(`${command} --seed 1 --size 20x21`));
  },
);

test.each(['run --seed 1', 'run --seeds 1..2', 'run --seed 1 --do wait'])(
  '%s refuses a bot that does not play the saga of rules 2',
  async (line) => {
    const { status, out, err } = await shell().worldgame(
      `${line} --mode saga --rules 2 --bot careful`,
    );
    expect([status, out]).toEqual([2, '']);
    expect(err).toContain('The bot "careful" no longer plays the saga of rules 2; use rules 3');
  },
);
