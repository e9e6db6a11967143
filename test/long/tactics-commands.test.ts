import fs from 'node:fs';
import path from 'node:path';
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { expectRefusal, fileWith, jsonLines, shell } from '../support/shell';

const SAGA = 'run --mode saga --rules 3 --seed 7';
const DUEL = 'run --mode duel --rules 3 --enemy goblin';
const drawn = (...rows) => ['--map', fileWith(rows.join('\n'))];

test('a script pushes a goblin into a pit, and the events and the report tell of it', async () => {
  const map = drawn('@12', '1 = goblin', '2 = pit');
  const { out } = await shell().worldgame(`${SAGA} --do heavy:right --events --json`, ...map);
  const lines = jsonLines(out);
  expect(lines).toContainEqual(
    expect.objectContaining({ round: 1, type: 'moved', from: [1, 0], x: 2, y: 0 }),
  );
  expect(lines).toContainEqual({ round: 1, type: 'told', text: expect.stringMatching(/pit/) });
  expect(lines.at(-1)).toMatchObject({
    rules: 3,
    refused: [],
    saga: { fights: [{ foes: ['goblin'], hpLost: 0, kills: 1, indirectKills: 1 }] },
  });
});

test('a refused command costs no turn, says why, and fails --strict', async () => {
  const { worldgame, json } = shell();
  const { hash } = await json(`${SAGA} --do wait`);
  const { status, out, err } = await worldgame(`${SAGA} --do heal,wait --strict --json`);
  expect({ status, err }).toEqual({ status: 1, err: expect.stringMatching(/heal: .*full/) });
  expect(JSON.parse(out)).toMatchObject({
    hash,
    refused: [{ command: 'heal', round: 0, source: '--do', line: 1 }],
  });
});

test('an errand walks, or says why it cannot', async () => {
  const line = `${SAGA} --do goto:3:0,goto:9:9 --events --json`;
  const lines = jsonLines((await shell().worldgame(line, ...drawn('@....'))).out);
  expect(lines.slice(-2)).toMatchObject([
    { type: 'stopped', command: 'goto:9:9', reason: 'You know no way there.' },
    { round: 3, hero: { x: 3 } },
  ]);
});

test('the text has a legend, the marked blows and the waiting offer', async () => {
  const { worldgame } = shell();
  const { out } = await worldgame(SAGA, ...drawn('@g'));
  expect(out).toMatch(/^@g\n\n.*g=goblin/);
  expect(out).toMatch(/The goblin at 1,0 \(HP \d+\) marks 0,0/);
  expect((await worldgame(SAGA)).out).toMatch(/An offer waits.*\n {2}choose:1 /);
  expect((await worldgame(`${SAGA} --do pass`)).out).not.toMatch(/offer/);
});

test.each(['careful', 'novice', 'masher', 'random'])(
  '%s plays a batch as it plays alone',
  async (bot) => {
    const { worldgame, json } = shell();
    const line = `${DUEL} --bot ${bot} --max-rounds 4`;
    const { out } = await worldgame(`${line} --seeds 1..2 --csv`);
    const [head, , second] = out.split('\n').map((row) => row.split(','));
    const { hash, round } = await json(`${line} --seed 2`);
    expect(round).toBeGreaterThan(0);
    expect(second[head.indexOf('hash')]).toBe(hash);
    expect(head).toContain('indirectKills');
  },
);

test('a save goes on, rewinds, verifies, and becomes a script, all to one hash', async () => {
  const { worldgame, json, saves } = shell();
  const { hash } = await json(`${SAGA} --do choose:1,explore,wait*2`);
  await json(`${SAGA} --do choose:1,explore --save half`);
  expect((await json('run --load half --do wait*2 --save whole')).hash).toBe(hash);
  expect((await json('run --load whole --rewind')).hash).toBe((await json(SAGA)).hash);
  expect((await worldgame('replay whole --verify')).out).toContain(`hash ${hash}`);
  const { out: script } = await worldgame('replay whole --script');
  expect(script).toContain(`# worldgame ${SAGA} `);
  expect((await json(`${SAGA} --script`, fileWith(script))).hash).toBe(hash);

  const save = JSON.parse(fs.readFileSync(path.join(saves, 'whole.json'), 'utf8'));
  const forged = fileWith(JSON.stringify({ ...save, commands: ['heal'] }), 'forged.json');
  expect(await worldgame('replay --verify', forged)).toMatchObject({
    status: 1,
    err: expect.stringMatching(/"heal", is refused/),
  });
});

test('content and species list the tables of rules 3', async () => {
  const { json, worldgame } = shell();
  const content = await json('content --rules 3');
  for (const table of ['species', 'camps', 'relics', 'sites', 'ordeals', 'achievements'])
    expect(content[table].map(({ id }) => id)).toEqual(TACTICS_CONTENT[table].map(({ id }) => id));
  const goblin = (await json('species --rules 3')).find(({ id }) => id === 'goblin');
  expect(goblin).toMatchObject({ role: 'common', facts: [expect.stringContaining('quick')] });
  expect((await worldgame('species --rules 3')).out).toContain(
    `g goblin (common, ${goblin.hp} HP)`,
  );
});

test.each([
  ['run --mode duel --rules 3 --lifeform hare', /leave out the lifeform/],
  ['sim --rules 3', /do not work in sim/],
  ['run --rules 3', /use saga or duel mode/],
  [`${SAGA} --do travel:forest`, /unknown command "travel/],
])('%s is refused', async (line, words) => expectRefusal(await shell().worldgame(line), words));

test.each([
  ['--mode saga', 3],
  ['--mode Saga --daily', 3],
  ['--mode saga --rules 2', 2],
  ['--mode saga --lifeform hare', 3],
  ['--mode saga --rules 2 --lifeform hare', 2],
  ['--mode duel', 1],
  ['--mode homestead', 1],
  ['--daily', 1],
])('run %s is under rules %i', async (flags, rules) =>
  expect(await shell().json(`run ${flags}`)).toMatchObject({ rules }),
);

describe('a mod that says which rules it is for', () => {
  const mod = (rules) => fileWith(JSON.stringify({ format: 1, rules }));

  test.each([undefined, 2])('a saga with one for %s is under rules 2', async (rules) =>
    expect(await shell().json('run --mode saga --mod', mod(rules))).toMatchObject({ rules: 2 }),
  );

  test.each([
    ['campaign', 3, /Campaign mode has no rules 3/],
    ['saga --rules 2', 3, /rules is 3, but this game is under rules 2; .*--rules 3/],
    ['saga --rules 3', undefined, /rules is missing; say "rules": 3/],
    ['duel', 2, /rules is 2, but this game is under rules 1; .*--rules 2/],
    ['saga', '2', /rules cannot be "2"; give 1, 2 or 3/],
  ])('%s mode refuses one for %j', async (mode, rules, words) =>
    expectRefusal(await shell().worldgame(`run --mode ${mode} --mod`, mod(rules)), words),
  );
});
