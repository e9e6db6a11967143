import fs from 'node:fs';
import path from 'node:path';
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { Autosave } from '../../src/play/saving/autosave';
import { TacticsSession } from '../../src/play/tactics/session';
import { findFolders } from '../../src/storage/folders';
import { isSlot, newAutosavePath, saveName } from '../../src/storage/save-names';
import { scratch, shell } from '../support/shell';
import { onScreen } from '../support/terminal';

afterEach(() => jest.restoreAllMocks());

async function shows(screen, words) {
  while (!screen.text().includes(words)) await screen.settle();
}

test('the load screen shows hero, season, place and age, and the map of the chosen save', async () => {
  const { home, saves, json } = shell();
  const [{ id, name: place }] = TACTICS_CONTENT.locations;
  const session = TacticsSession.begin({ mode: 'saga', seed: '5', hero: 'wizard' });
  session.send({ type: 'go', place: id });
  const autosave = new Autosave(session, findFolders({ WORLDGAME_HOME: home }));
  autosave.write();
  expect(autosave.name).toMatch(/^auto-saga-[\d-]{10}-wizard-of-[a-z]+$/);
  expect((await json('saves'))[0]).toMatchObject({ rules: 3, season: 'spring', place });
  fs.writeFileSync(path.join(saves, 'broken.json'), '{');
  fs.utimesSync(path.join(saves, 'broken.json'), 0, 0);

  const screen = await onScreen((app) => app.showTitle(), { home });
  expect(screen.text()).toContain(`Saga: Wizard 1, spring, ${place}`);
  await screen.press('l');
  await shows(screen, 'Saga, rules 3, seed 5');
  expect(screen.text()).toMatch(new RegExp(`> Saga +just now.*\\n +Wizard 1, spring, ${place}`));
  expect(screen.text()).toContain('@');
  await screen.press('down');
  await shows(screen, 'The save');
  expect(screen.text()).toMatch(/> broken.*\n +cannot be read/);
  await screen.press('down');
  await shows(screen, 'Short campaign, rules 1');
});

test('a new slot takes no name that a save or a record has, even when the dice repeat', () => {
  jest.spyOn(Math, 'random').mockReturnValue(0);
  const folder = scratch();
  const next = (isTaken) => newAutosavePath(folder, 'saga', 'Odd/hero', isTaken);
  const first = next(() => false);
  fs.writeFileSync(first, '');
  const second = next(() => false);
  const files = [first, second, next((name) => name === saveName(second))];
  expect(new Set(files).size).toBe(3);
  expect(files.filter((file) => !isSlot(folder, file))).toEqual([]);
});
