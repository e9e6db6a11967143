// A save goes where its owner meant, and is found there again.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Autosave } from '../../src/play/saving/autosave';
import { finish } from '../../src/play/sessions/finish';
import { Session } from '../../src/play/sessions/session';
import { findFolders } from '../../src/storage/folders';
import { readSave } from '../../src/storage/save-file';
import { latestSave } from '../../src/storage/save-folder';
import { typedSavePath } from '../../src/storage/save-names';
import { PlainGame } from '../../src/ui/plain/plain-game';
import { campaign } from '../support/games';
import { hasPosix, testOnPosix } from '../support/posix';
import { expectRefusal, fileWith, scratch, shell } from '../support/shell';
import { playing } from '../support/terminal';

afterEach(() => jest.restoreAllMocks());

function userHome() {
  const home = scratch();
  jest.spyOn(os, 'homedir').mockReturnValue(home);
  return home;
}

test('a name typed in the game is a path only if it reads as one', () => {
  const home = userHome();
  const places = {
    '25/12 before dragon': path.join('/saves', '25-12 before dragon.json'),
    'either\\or': path.join('/saves', 'either-or.json'),
    '~/x.json': path.join(home, 'x.json'),
    '~x': path.join('/saves', '~x.json'),
    '/mnt/stick/x': path.resolve('/mnt/stick/x'),
    './new/x': path.resolve('new/x'),
    'new/x.json': path.resolve('new/x.json'),
    'docs/x': path.resolve('docs/x'),
  };
  for (const [typed, file] of Object.entries(places))
    expect(typedSavePath('/saves', typed)).toBe(file);
});

test('"Save as" and --plain both take a name with a slash, and say where the game went', async () => {
  const screen = await playing(campaign('@.'));
  await screen.press('escape', 's', ...'25/12 before dragon', 'enter');
  expect(screen.text()).toContain('Saved as 25-12 before dragon.');
  const [said, home] = [[], userHome()];
  const game = new PlainGame(screen.session, screen.app.folders, (line) => said.push(line));
  for (const line of ['save 1/2', 'save ~/x.json']) finish(game.hear(line));
  expect(said).toEqual(['Saved as 1-2.', `Saved as ${path.join(home, 'x.json')}.`]);
  expect(fs.readdirSync(screen.app.folders.saves).sort()).toEqual([
    '1-2.json',
    '25-12 before dragon.json',
  ]);
});

test('~ is the home folder wherever a file or a folder is named', async () => {
  const home = userHome();
  const { json, worldgame } = shell();
  fs.writeFileSync(path.join(home, 'map.txt'), '@.');
  fs.writeFileSync(path.join(home, 'mod.json'), '{"format":1}');
  await json('run --map=~/map.txt --mod=~/mod.json --save=~/a.json');
  expect(await json('run --load=~/a.json --save-dir=~/kept --save b')).toMatchObject({ width: 2 });
  await worldgame('life new ~/newt --rules');
  await json('life run ~/newt.rules --steps 1');
  expect(findFolders({ WORLDGAME_HOME: '~/game' }).data).toBe(path.join(home, 'game'));
  expect(fs.readdirSync(home, { recursive: true })).toEqual(
    expect.arrayContaining(['a.json', path.join('kept', 'b.json'), 'newt.rules']),
  );
});

test.each([
  ['run --save --json', '--save needs a value, but the flag "--json" follows it'],
  ['run --save --jsno', '--save needs a value'],
  ['run --seed --json', '--seed needs a value'],
  ['run --seed --mode=duel', '--seed needs a value'],
  ['--seed --plain', '--seed needs a value'],
  ['agent --save -h', '--save needs a value'],
  ['saves --save-dir --json', '--save-dir needs a value'],
  ['life run grazer --seed --json', '--seed needs a value'],
  ['arena serve --port 0 --data --new', '--data needs a value'],
  ['arena serve --port 0 --join-code --new', '--join-code needs a value'],
  ['arena serve --port 0 --data -', '--data cannot be "-"'],
  ['run --save a --save-dir=', '--save-dir cannot be ""'],
  ['run --save out/', '"out/" is a folder'],
  ['run --save - --json', 'cannot share standard output'],
  ['run --load - --script -', '--load - and --script - cannot share standard input'],
  ['agent --load -', 'Standard input carries the moves'],
  ['--plain --load -', 'Standard input carries the moves'],
  [`agent --save ${fileWith('')}/x`, 'is a file, not a folder'],
  [`agent --save ${scratch()}`, 'it is a folder'],
])('refused before any play: %#', async (line, words) => {
  const { worldgame, home } = shell();
  expectRefusal(await worldgame(line), words);
  expect(fs.readdirSync(home)).toEqual([]);
});

test.each([
  ['--seed -1', '-1'],
  ['--seed -abc', '-abc'],
  ['--seed --odd--', '--odd--'],
  ['--seed=--json', '--json'],
])('%s is still a seed', async (flags, seed) => {
  expect(await shell().json(`run --mode duel ${flags}`)).toMatchObject({ seed });
});

testOnPosix('a save goes through a link, and leaves it a link', async () => {
  const { json } = shell();
  const [real, link] = [path.join(scratch(), 'real.json'), path.join(scratch(), 'link.json')];
  await json('run --mode duel --save', real);
  fs.symlinkSync(real, link);
  await json('run --do light --load', link, '--save', link);
  const rounds = [real, `${link}.bak`].map((file) => readSave(file).state.round);
  expect([fs.lstatSync(link).isSymbolicLink(), rounds]).toEqual([true, [1, 0]]);
});

function playOn(home, file) {
  const session = Session.load(file);
  const autosave = new Autosave(session, findFolders({ WORLDGAME_HOME: home }), file);
  session.send({ type: 'light' });
  autosave.finish();
  return autosave.name;
}

test.each(['auto-mine', 'auto-duel-2025-12-25-dragon'])(
  'play leaves the named save %s alone, and keeps to the slot that it takes',
  async (name) => {
    const { json, home, saves } = shell();
    await json(`run --mode duel --save ${name}`);
    const slot = playOn(home, path.join(saves, `${name}.json`));
    expect(playOn(home, path.join(saves, `${slot}.json`))).toBe(slot);
    const rounds = [name, slot].map((one) => readSave(path.join(saves, `${one}.json`)).state.round);
    expect(rounds).toEqual([0, 2]);
  },
);

test('in format 1, only its name tells an autosave', () => {
  const { home, saves } = shell();
  const goesOnIn = (name) => {
    fs.cpSync(
      path.join(__dirname, '../../saves/example-duel.json'),
      path.join(saves, `${name}.json`),
    );
    return playOn(home, path.join(saves, `${name}.json`)) === name;
  };
  expect(['auto-campaign-2025-12-25-x1y2z3', 'auto-mine'].map(goesOnIn)).toEqual([true, false]);
});

test('--continue passes over newer files that are not saves, but not a damaged save', async () => {
  const { json, worldgame, saves } = shell();
  await json('run --mode duel --seed mine --save game');
  const whole = fs.readFileSync(path.join(saves, 'game.json'), 'utf8');
  fs.utimesSync(path.join(saves, 'game.json'), 1, 1);
  const strangers = {
    'mod.json': '{"format":1,"species":{"dragon":{"hp":1}}}',
    'half-written.json': '{"format":1,',
    'report.json': JSON.stringify(await json('run --mode duel')),
  };
  for (const [name, text] of Object.entries(strangers))
    fs.writeFileSync(path.join(saves, name), text);
  if (hasPosix()) fs.symlinkSync('loop.json', path.join(saves, 'loop.json'));
  expect(await json('run --continue')).toMatchObject({ seed: 'mine' });
  expectRefusal(await worldgame('run --load mod'), 'is not a worldgame save');
  fs.writeFileSync(path.join(saves, 'cut.json'), whole.slice(0, 5000));
  expectRefusal(await worldgame('run --continue'), /cut\.json is (cut short|not valid)/);
});

test('the search for a game to continue reads little of a finished one, however it is laid out', () => {
  const { saves } = shell();
  const won = readSave(path.join(__dirname, '../../saves/example-victory.json'));
  fs.mkdirSync(saves);
  fs.writeFileSync(path.join(saves, 'won.json'), JSON.stringify(won));
  const read = jest.spyOn(fs, 'readSync');
  expect(latestSave(saves)).toBeUndefined();
  expect(read.mock.results.map(({ value }) => value)).toEqual([2048]);
  fs.writeFileSync(path.join(saves, 'indented.json'), JSON.stringify(won, null, 2));
  expect(latestSave(saves)).toBeUndefined();
});

test('a folder that cannot be read is told in a box, and the game goes on', async () => {
  const screen = await playing(campaign('@.'));
  jest.spyOn(fs, 'readdirSync').mockImplementation(() => {
    throw Object.assign(new Error('EACCES'), { code: 'EACCES' });
  });
  await screen.press('escape', 'l');
  expect(screen.text()).toContain('Cannot read the save folder');
  await screen.press('enter', '.');
  expect(screen.text()).toContain('round 1 ');
});
