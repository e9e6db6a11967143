import fs from 'node:fs';
import fc from 'fast-check';
import { playInStretches } from '../../bench/soak/games';
import { BadInput } from '../../src/core/bad-input';
import { Autosave } from '../../src/play/autosave';
import { Session } from '../../src/play/session';
import { findFolders } from '../../src/storage/folders';
import { readSave } from '../../src/storage/save-file';
import { latestSave, listSaves } from '../../src/storage/save-folder';
import { readScores } from '../../src/storage/scores';
import { campaign, classic, play, seeds } from '../support/games';
import { crowdedSaga } from '../support/sagas';
import { expectRefusal, fileWith, scratch, shell } from '../support/shell';
import { playing } from '../support/terminal';

afterEach(() => jest.restoreAllMocks());

const ownSaves = (folders) => listSaves(folders.saves).filter(({ example }) => !example);

test('games that are saved and loaded at random points verify', () => {
  const folder = scratch();
  expect(seeds(10).map((seed) => playInStretches(folder, seed))).toEqual(Array(10).fill(null));
});

test('so do sagas', () => {
  const folder = scratch();
  const sagas = seeds(2).map((seed) =>
    playInStretches(folder, seed, { seed, mode: 'saga', width: 40, height: 32 }),
  );
  expect(sagas).toEqual([null, null]);
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', 'permission was denied'],
])(
  'on %s the player is told, is asked before quitting, and saving picks up again',
  async (code, words) => {
    const screen = await playing(campaign('@'));
    await screen.press('.', 'ctrl-s');
    const write = fs.writeFileSync;
    jest.spyOn(fs, 'writeFileSync').mockImplementation((file, text) => {
      write(file, String(text).slice(0, 100));
      throw Object.assign(new Error(code), { code });
    });
    await screen.press('.', 'q');
    expect(screen.text().replace(/[\s│]+/g, ' ')).toMatch(
      new RegExp(`NOT SAVED.*The game is not saved.*${words.split(' ').at(-1)}`),
    );
    const saved = () => readSave(latestSave(screen.app.folders.saves).file).state.round;
    expect(saved()).toBe(1);
    jest.restoreAllMocks();
    await screen.press('n', 'ctrl-s');
    expect([saved(), screen.text().includes('NOT SAVED')]).toEqual([2, false]);
  },
);

test('a damaged save offers its backup, in the shell and on the screen, and is not overwritten', async () => {
  const screen = await playing(campaign('@'));
  await screen.press('.', 'ctrl-s', '.', 'ctrl-s');
  const { file } = latestSave(screen.app.folders.saves);
  fs.writeFileSync(file, Buffer.alloc(4096));
  expectRefusal(
    await shell(screen.home).worldgame('run --continue'),
    `load its backup, ${file}.bak.`,
  );
  await screen.press('escape', 'l', 'enter', 'e');
  expect(screen.text()).toContain('round 1 ');
  await screen.press('.', 'ctrl-s');
  expect([fs.readFileSync(file).length, readSave(`${file}.bak`).state.round]).toEqual([4096, 1]);
});

test('two games continued from one save keep their own saves, and both scores', () => {
  const folders = findFolders({ WORLDGAME_HOME: scratch() });
  new Autosave(new Session(classic('%@.%#s')), folders).write();
  const { file } = latestSave(folders.saves);
  const games = [['left'], ['right', 'right']].map((steps) => {
    const session = Session.resume(readSave(file));
    return { steps, session, autosave: new Autosave(session, folders, file) };
  });
  for (const { steps, session, autosave } of games) {
    for (const direction of steps) session.send({ type: 'move', direction });
    autosave.finish();
  }
  expect(
    ownSaves(folders)
      .map((save) => readSave(save.file).state.round)
      .sort(),
  ).toEqual([1, 2]);
  expect(readScores(folders).scores.map(({ score }) => score)).toEqual([2, 1]);
});

test.each([
  [
    'campaign',
    () => campaign('HP>D#w/m@g.iY/k$,&Is'),
    'right',
    'light*9 shout down left explore wait*3',
  ],
  [
    'saga',
    crowdedSaga,
    'right heavy',
    'choose:1 circle:down special light*20 drop:sling choose:2 pass travel:ford left wait*3',
  ],
])(
  'whatever one value of a %s save is changed to, it is refused clearly or it plays',
  (_, make, before, after) => {
    const game = make();
    play(game, before);
    const text = JSON.stringify(new Session(game).toSave());
    const paths = [];
    const walk = (value, trail) => {
      paths.push(trail);
      if (value && typeof value === 'object')
        for (const key of Object.keys(value)) walk(value[key], [...trail, key]);
    };
    const { state, content } = JSON.parse(text);
    walk(state, ['state']);
    walk(state, ['state']);
    walk(content, ['content']);
    const values = fc.constantFrom(
      undefined,
      null,
      0,
      1,
      5,
      17,
      -1,
      1e9,
      '',
      'wolf',
      'dragon',
      'home',
      'classic',
      'duel',
      'saga',
      'sling',
      'poison',
      true,
      false,
      [],
      {},
    );
    const file = fileWith('', 'fuzz.json');
    const property = fc.property(fc.nat(paths.length - 1), values, (index, value) => {
      const save = JSON.parse(text);
      paths[index].slice(0, -1).reduce((parent, key) => parent[key], save)[paths[index].at(-1)] =
        value;
      fs.writeFileSync(file, JSON.stringify(save));
      let loaded;
      try {
        loaded = Session.resume(readSave(file));
      } catch (error) {
        return expect(error).toBeInstanceOf(BadInput);
      }
      play(loaded.game, after);
      expect(loaded.toSave().state.round).toBeGreaterThanOrEqual(0);
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  },
);

test('an endless file is refused, and so is deep nesting', async () => {
  expectRefusal(
    await shell().worldgame('run --script /dev/zero'),
    'larger than the limit of 16 MB',
  );
  expectRefusal(
    await shell().worldgame(
      'run --load',
      fileWith(`{"format":1,"state":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 'a.json'),
    ),
    'has a wrong value',
  );
});
