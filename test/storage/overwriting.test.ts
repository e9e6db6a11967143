// An output replaces an empty file or one of its own kind, and never an input.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Design } from '../../src/play/life/design';
import { writeAtomically } from '../../src/storage/atomic-write';
import { findFolders, PACKAGE_ROOT } from '../../src/storage/folders';
import { asTyped, portable } from '../../src/storage/portable-names';
import { readSave } from '../../src/storage/save-file';
import { readSettings } from '../../src/storage/settings';
import { INTENTS } from '../../src/ui/keys/keymap';
import { SettingsScreen } from '../../src/ui/screens/settings';
import { campaign } from '../support/games';
import { testOnPosix } from '../support/posix';
import { expectRefusal, fileWith, scratch, shell } from '../support/shell';
import { onScreen, playing } from '../support/terminal';

const PLATFORM = process.platform;
const pretend = (platform) => Object.defineProperty(process, 'platform', { value: platform });
afterEach(() => {
  jest.restoreAllMocks();
  pretend(PLATFORM);
});

const MOD = '{"format":1}';
const read = (file) => fs.readFileSync(file, 'utf8');
const failure = (code) => Object.assign(new Error(code), { code });

async function aSave(flags = '') {
  const file = path.join(scratch(), 'game.json');
  await shell().json(`run --mode duel --seed 1 ${flags} --save`, file);
  return file;
}

testOnPosix.each([
  ['run', 'mod', MOD],
  ['run', 'map', '@.'],
  ['run', 'script', ''],
  ['run', 'bot', ''],
  ['run', 'lifeform', ''],
  ['agent', 'mod', MOD],
  ['agent', 'map', '@.'],
])('%s --save spares its %s, by any path or link', async (command, flag, text) => {
  const file = fileWith(text, 'input.json');
  fs.symlinkSync(file, `${file}.soft`);
  fs.linkSync(file, `${file}.hard`);
  for (const name of [file, path.relative('.', file), `${file}.soft`, `${file}.hard`]) {
    const result = await shell().worldgame(`${command} --${flag}`, file, '--save', name);
    expectRefusal(result, `is the ${flag} itself`);
    expect(read(name)).toBe(text);
  }
});

test.each([MOD, 'notes', '{"version":2,"width":80,"height":24}\n', '\0\x01', '{"summary":"x"}'])(
  'no save replaces %j, nor does its backup or a numbered episode',
  async (text) => {
    const save = await aSave();
    const beside = (name) => path.join(path.dirname(save), name);
    for (const [line, target, victim] of [
      ['run --save', beside('other.json'), beside('other.json')],
      ['agent --keep each --save', save, beside('game-7.json')],
      ['run --save', save, `${save}.bak`],
    ]) {
      fs.writeFileSync(victim, text);
      expectRefusal(await shell().worldgame(line, target), `${victim}, which is not a save`);
      expect(read(victim)).toBe(text);
    }
  },
);

test('a save replaces an empty file, the save that was loaded, or any other', async () => {
  const file = await aSave();
  const text = read(file);
  const indented = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}`;
  for (const before of ['', text, text.slice(0, 300), Buffer.from(indented, 'utf16le')]) {
    const target = fileWith(before, 'target.json');
    await shell().json('run --mode duel --seed new --save', target);
    expect([readSave(target).state.seed, fs.existsSync(`${target}.bak`)]).toEqual([
      'new',
      before !== '',
    ]);
  }
  await shell().json('run --do light --load', file, '--save', file);
  expect(readSave(file).state.round).toBe(1);
});

test('a cast replaces an empty file or a cast, and nothing else', async () => {
  const [save, other, empty] = [await aSave(), await aSave(), fileWith('')];
  const cast = (file) => shell().worldgame('replay', save, '--cast', file);
  const before = read(other);
  expectRefusal(await cast(other), 'which is not a cast');
  expect(read(other)).toBe(before);
  expect([(await cast(empty)).status, (await cast(empty)).status]).toEqual([0, 0]);
});

test('"Save as" does not offer to replace what is not a save', async () => {
  const [screen, mod] = [await playing(campaign('@.')), fileWith(MOD, 'mod.json')];
  await screen.press('escape', 's', mod, 'enter');
  expect([screen.text(), read(mod)]).toEqual([expect.stringContaining('Not saved'), MOD]);
});

testOnPosix('a link to a file that is yet to be made stays a link', async () => {
  const link = path.join(scratch(), 'link.json');
  fs.symlinkSync('real.json', link);
  await shell().json('run --mode duel --seed 1 --save', link);
  expect([fs.lstatSync(link).isSymbolicLink(), readSave(link).state.seed]).toEqual([true, '1']);
});

test('two windows keep the settings and the keys that each has changed', async () => {
  const home = scratch();
  const open = () => onScreen((app) => app.push(new SettingsScreen(app)), { home, height: 50 });
  const windows = [await open(), await open()];
  for (const [index, change, label, key] of [
    [0, { theme: 'light' }, 'Key: shout', 'z'],
    [1, { glyphs: 'ascii' }, 'Key: look', 'e'],
  ]) {
    const screen = windows[index];
    screen.app.preferences.change(change);
    await screen.click(screen.find(label));
    await screen.press(key);
  }
  expect(readSettings(windows[0].app.folders, INTENTS).settings).toMatchObject({
    theme: 'light',
    glyphs: 'ascii',
    keys: { shout: ['z'], look: ['e'] },
  });
});

test('a setting that could not be written goes with the next one', async () => {
  const { preferences, folders } = (await onScreen((app) => app.showTitle())).app;
  jest.spyOn(fs, 'writeFileSync').mockImplementationOnce(() => {
    throw failure('ENOSPC');
  });
  expect(() => preferences.change({ theme: 'light' })).toThrow('the disk is full');
  preferences.change({ tips: false });
  expect(readSettings(folders, INTENTS).settings).toMatchObject({ theme: 'light', tips: false });
});

test('two new designs at once both keep a file', () => {
  const home = scratch();
  for (const design of [Design.fresh(home), Design.fresh(home)]) design.change({});
  expect(fs.readdirSync(path.join(home, 'lifeforms')).sort()).toEqual([
    'newt-2.rules',
    'newt.rules',
  ]);
});

test.each(['writeFileSync', 'renameSync'])('a failure in %s leaves no other file', (call) => {
  const file = fileWith('old');
  const write = fs.writeFileSync;
  jest.spyOn(fs, call).mockImplementation((first) => {
    if (call === 'writeFileSync') write(first, 'ne');
    throw failure('ENOSPC');
  });
  expect(() => writeAtomically(file, 'new', 'save', `${file}.bak`)).toThrow('the disk is full');
  expect([read(file), fs.readdirSync(path.dirname(file))]).toEqual(['old', ['file.txt']]);
});

test('what a killed writer left is cleared away, and nothing else', () => {
  const file = fileWith('old', 'a.json');
  const folder = path.dirname(file);
  const dead = 2 ** 30;
  const kept = [`a.json.${process.ppid}.tmp`, 'a.json.mine.tmp', `b.json.${dead}.tmp`];
  for (const name of [...kept, `a.json.${dead}.tmp`, `a.json.bak.${dead}.old.tmp`])
    fs.writeFileSync(path.join(folder, name), 'x');
  writeAtomically(file, 'new', 'save');
  expect(fs.readdirSync(folder).sort()).toEqual(['a.json', ...kept].sort());
});

test.each([
  ['win32', 3, 'new'],
  ['win32', Infinity, 'old'],
  ['linux', 1, 'old'],
])('on %s, a file that is held for %d tries ends up %s', (platform, tries, text) => {
  const [file, rename] = [fileWith('old'), fs.renameSync];
  pretend(platform);
  jest.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (tries-- > 0) throw failure('EBUSY');
    rename(from, to);
  });
  const write = () => writeAtomically(file, 'new', 'save');
  if (text === 'old') expect(write).toThrow('another program is holding it');
  else write();
  expect([read(file), fs.readdirSync(path.dirname(file))]).toEqual([text, ['file.txt']]);
});

test.each([
  ['con', '%63on'],
  ['NUL.old', '%4EUL.old'],
  ['lpt1 ', '%6Cpt1 '],
  ['why?', 'why%3F'],
  ['why*', 'why%2A'],
  ['12:30', '12%3A30'],
  ['<"a|b">', '%3C%22a%7Cb%22%3E'],
  ['console', 'console'],
  ['100%41 żółw', '100%41 żółw'],
])('the save %j is the file %j, and goes by its own name', async (name, spelt) => {
  expect([portable(name), asTyped(spelt)]).toEqual([spelt, name]);
  const { json, saves } = shell();
  await json('run --mode duel --seed 7 --save', name);
  expect(fs.readdirSync(saves)).toEqual([`${spelt}.json`]);
  expect([(await json('saves'))[0].name, (await json('run --load', name)).seed]).toEqual([
    name,
    '7',
  ]);
});

testOnPosix.each(['con', 'why?', '12:30'])('an old save called %s still opens', async (name) => {
  const { json, saves } = shell();
  fs.cpSync(await aSave(), path.join(saves, `${name}.json`));
  await json('run --do light --load', name, '--save', name);
  const own = (await json('saves')).filter(({ example }) => !example);
  expect(own).toMatchObject([{ name, round: 1 }]);
});

(process.platform === 'linux' ? test : test.skip).each([
  ['relative/data', path.join(os.homedir(), '.local/share/worldgame')],
  ['/absolute', '/absolute/worldgame'],
])('on Linux, XDG_DATA_HOME=%s', (value, data) => {
  const [exists, before] = [fs.existsSync, { ...process.env }];
  jest
    .spyOn(fs, 'existsSync')
    .mockImplementation((file) => file !== path.join(PACKAGE_ROOT, 'src') && exists(file));
  process.env.XDG_DATA_HOME = value;
  const found = findFolders({});
  process.env.XDG_DATA_HOME = before.XDG_DATA_HOME ?? '';
  expect(found.data).toBe(data);
});
