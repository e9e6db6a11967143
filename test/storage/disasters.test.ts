import fs from 'node:fs';
import { Autosave } from '../../src/play/saving/autosave';
import { Session } from '../../src/play/sessions/session';
import { findFolders } from '../../src/storage/folders';
import { readSave } from '../../src/storage/save-file';
import { latestSave, listSaves } from '../../src/storage/save-folder';
import { readScores } from '../../src/storage/scores';
import { campaign, classic } from '../support/games';
import { testOnPosix } from '../support/posix';
import { expectRefusal, fileWith, scratch, shell } from '../support/shell';
import { playing } from '../support/terminal';

afterEach(() => jest.restoreAllMocks());

const ownSaves = (folders) => listSaves(folders.saves).filter(({ example }) => !example);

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

testOnPosix('an endless file is refused, and so is deep nesting', async () => {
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
