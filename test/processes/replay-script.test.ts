import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { scriptOf } from '../../src/play/scripts/script-writing';
import { Session } from '../../src/play/sessions/session';
import { readSave } from '../../src/storage/save-file';
import { BIN, expectRefusal, fileWith, scratch, shell } from '../support/shell';
import { describeWith } from '../support/tools';

const ROOT = path.join(__dirname, '../..');
const MOD = path.join(ROOT, 'examples/mods/wetlands.json');
const MAP = '@..g\n.H..';
const { home, worldgame, json } = shell();
const env = { ...process.env, WORLDGAME_HOME: home };

async function saved(line, ...more) {
  const file = path.join(scratch(), "it's a save.json");
  await json(`run ${line}`, ...more, '--save', file);
  return file;
}

function edited(file, change) {
  const save = JSON.parse(fs.readFileSync(file, 'utf8'));
  change(save);
  return fileWith(JSON.stringify(save), 'edited.json');
}

/** Runs the script's first line in a shell, in another folder, and returns the script. */
async function roundTrip(file) {
  const { status, out, err } = await worldgame('replay --script', file);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  const line = `${out.split('\n')[0].replace('# worldgame', '"$0" "$1"')} --strict --json`;
  const played = spawnSync('bash', ['-c', line, process.execPath, BIN], {
    cwd: scratch(),
    env,
    input: out,
    encoding: 'utf8',
  });
  expect([played.status, played.stderr]).toEqual([0, '']);
  const { hash } = await json('run --load', file);
  expect(JSON.parse(played.stdout).hash).toBe(hash);
  expect(out).toContain(`hash ${hash}.`);
  return out;
}

describeWith('bash')('the first line plays the script to the same hash', () => {
  test.each([
    ['--mode saga --rules 2 --ordeal 2 --hero wizard --bot novice --max-rounds 60'],
    ['--mode duel --rules 2 --enemy vampire --level 3 --relic alembic --bot masher'],
    ['--mode classic --size 12x14 --lifeform grazer --do wait*9'],
    ['--seed 1 --do explore --mod', MOD],
    ['--daily --difficulty easy'],
    ['--mode duel --do light --seed', "it's\n$(touch x)\tż #"],
    ['--mode duel --seed=--json'],
  ])('from the flags: %s', async (line, ...more) => {
    expect(await roundTrip(await saved(line, ...more))).not.toContain('--load');
  });

  test('through a defeat and a one-up', async () => {
    const map = fileWith('@D..\n..H.');
    const file = await saved('--seed 1 --do right,light*99,oneup,wait --map', map);
    expect(await roundTrip(file)).toMatch(/--map .*\soneup\swait\n$/s);
  });

  test.each([
    ['is gone', (map) => fs.rmSync(map), 'There is no file'],
    ['has changed', (map) => fs.writeFileSync(map, `${MAP}\n....`), 'now make another world'],
    ['is spoilt', (map) => fs.writeFileSync(map, '..'), '@'],
  ])('from the save, when its map %s', async (_, change, why) => {
    const map = fileWith(MAP);
    const file = await saved('--seed 1 --do right,wait --map', map);
    change(map);
    const [command, , note] = (await roundTrip(file)).split('\n');
    expect(command).toMatch(/--load .* --rewind/);
    expect(note).toContain(why);
  });

  test('from the save, when its map came from standard input', async () => {
    const args = [BIN, 'run', '--map', '-', '--do', 'right', '--save', 'piped'];
    spawnSync(process.execPath, args, { env, input: MAP });
    expect(await roundTrip('piped')).toContain('came from standard input');
  });

  test('from a save of format 1, which names no lifeform', async () => {
    const folder = path.join(ROOT, 'test/frozen/format-1-rules-1');
    const name = fs.readdirSync(folder).find((file) => file.startsWith('lifeforms'));
    expect(await roundTrip(path.join(folder, name))).toContain('does not say where its files are');
  });

  test.each(['save', 'save-dir', 'help'])('and a save cannot slip --%s into it', async (flag) => {
    const file = await saved('--mode duel --do light');
    const script = await roundTrip(edited(file, (save) => (save.startedWith[flag] = 'elsewhere')));
    expect(script).not.toContain('elsewhere');
  });
});

test('repeats are counted, up to what a script allows, and lines are short', () => {
  expect(scriptOf(['up', 'wait a', 'wait b', 'up'])).toBe('up wait*2 up\n');
  expect(scriptOf(Array(1_000_002).fill('wait'))).toBe('wait*1000000 wait*2\n');
  const lines = scriptOf(Array(99).fill(['up', 'down']).flat()).split('\n');
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(100);
});

test('a save that has lost its recording gets no script', async () => {
  const file = edited(await saved('--mode duel --do light'), (save) => (save.commands = []));
  expect(await worldgame('replay --script', file)).toEqual({
    status: 1,
    out: '',
    err: expect.stringMatching(/No script .* its commands lead to hash/),
  });
});

test('nor does one whose lifeforms would choose otherwise', async () => {
  const file = await saved('--mode classic --seed 1 --lifeform grazer');
  // Never woken, they stand still.
  const session = Session.resume(readSave(file));
  for (let left = 5; left > 0; left--) session.send({ type: 'wait' });
  const still = fileWith(JSON.stringify(session.toSave()), 'still.json');
  expect(await worldgame('replay --script', still)).toEqual({
    status: 1,
    out: '',
    err: expect.stringContaining('its lifeforms now choose otherwise'),
  });
});

test('a save on standard input must be named if the script needs it', async () => {
  const map = fileWith(MAP);
  const input = fs.readFileSync(await saved('--map', map));
  const piped = () =>
    spawnSync(process.execPath, [BIN, 'replay', '-', '--script'], { env, input, encoding: 'utf8' });
  expect(piped().stdout).toContain(`--map ${map}`);
  fs.rmSync(map);
  const { status, stdout: out, stderr: err } = piped();
  expectRefusal({ status, out, err }, 'give it by name or path');
});

test.each([
  ['replay example-duel --script --verify', 'contradict'],
  ['replay example-duel --script --cast -', 'contradict'],
  ['run --rewind', 'add --load SAVE'],
])('%s is refused', async (line, words) => expectRefusal(await worldgame(line), words));
