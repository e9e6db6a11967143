import fs from 'node:fs';
import path from 'node:path';
import { newGame } from '../../src/game/setup/new-game';
import { findFolders } from '../../src/storage/folders';
import { Preferences } from '../../src/ui/preferences';
import { campaign, hero } from '../support/games';
import { testOnPosix } from '../support/posix';
import { scratch } from '../support/shell';
import { playing } from '../support/terminal';

function cells({ xterm }) {
  return Array.from({ length: 80 * 24 }, (_, index) =>
    xterm.buffer.active.getLine(Math.floor(index / 80)).getCell(index % 80),
  );
}
const valley = (options) => playing(newGame({ seed: '1' }), options);

testOnPosix('without UTF-8, every screen is ASCII', async () => {
  const screen = await valley({ env: { LANG: 'C' } });
  for (const key of ['f', 'm', 't', 'p', 'x', 'b', '?', 'M']) {
    await screen.press(key);
    expect(screen.text()).toMatch(/^[ -~\n]+$/);
    expect(screen.text().replace(/ \? |means hunting.*/g, '')).not.toContain('?');
    if (key !== 'f') await screen.press('escape');
  }
});

test('NO_COLOR means no colour, and a selection still shows', async () => {
  const screen = await valley({ env: { NO_COLOR: '1' } });
  await screen.press('t');
  expect(cells(screen).filter((cell) => !cell.isFgDefault() || !cell.isBgDefault())).toEqual([]);
  expect(screen.text()).toContain('> 1 Homestead');
});

testOnPosix.each(['linux', 'screen', 'rxvt'])('TERM=%s gets 16 colours', async (TERM) => {
  const colours = cells(await valley({ env: { TERM } })).flatMap((cell) => [
    cell.getFgColor(),
    cell.getBgColor(),
  ]);
  expect([Math.max(...colours) < 16, new Set(colours).size > 6]).toEqual([true, true]);
});

test.each([
  [{ TERM: 'xterm-256color' }, 'dark'],
  [{ TERM: 'screen-256color' }, 'dark'],
  [{ TERM: 'tmux-256color' }, 'dark'],
  [{ TERM: 'xterm-kitty', COLORTERM: 'truecolor' }, 'dark'],
  [{ TERM: 'alacritty', CI: 'true' }, 'dark'],
  [{ TERM: 'vt100' }, 'no-colour'],
])('%j gets the theme %s', (env, colours) => {
  const folders = findFolders({ WORLDGAME_HOME: scratch() });
  expect(new Preferences(folders, env).theme.colours).toBe(colours);
});

test.each(['light', 'colour-blind', '16-colour'])(
  'in the %s theme no character has the colour of its background',
  async (theme) => {
    const screen = await valley({ settings: { theme } });
    await screen.press('f', 'p');
    expect(
      cells(screen).filter(
        (cell) => cell.getChars().trim() && cell.getFgColor() === cell.getBgColor(),
      ),
    ).toEqual([]);
  },
);

test('in 16 colours a plot is not bright yellow on yellow', async () => {
  const plots = cells(await valley({ settings: { theme: '16-colour' } })).filter(
    (cell) => cell.getChars() === '≡' && cell.getBgColor() === 3,
  );
  expect([...new Set(plots.map((cell) => cell.getFgColor()))]).toEqual([0]);
});

test('a rebound key and a theme are kept for the next launch', async () => {
  const screen = await playing(campaign('@..'));
  await screen.press('escape', 'o', 'enter', 'enter');
  await screen.click(screen.find('Key: right'));
  await screen.press('t');

  const later = await playing(campaign('@..'), { home: screen.home });
  await later.press('t', 'right');
  expect([hero(later.session.game).x, later.app.preferences.theme.colours]).toEqual([2, 'light']);
  expect(later.app.keys.keysOf('travel')).toEqual([]);
});

test.each([
  ['{"theme": "pink"}', 'needs auto, dark'],
  ['{"keys": {"fly": ["f"]}}', 'binds "fly", which is not an action'],
  ['{"theem": 1}', 'has an unknown setting, "theem"'],
  ['{"theme": ', 'is cut short'],
])('the settings file %s is named, the defaults are used, and it is not lost', (text, problem) => {
  const home = scratch();
  const file = path.join(home, 'settings.json');
  fs.writeFileSync(file, text);
  const preferences = new Preferences(findFolders({ WORLDGAME_HOME: home }), {});
  expect(preferences.fault).toContain(`${file} ${problem}`);
  expect(preferences.settings.theme).toBe('auto');
  preferences.change({ tips: false });
  expect(fs.readFileSync(`${file}.bad`, 'utf8')).toBe(text);
});
