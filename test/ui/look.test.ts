import { newGame } from '../../src/game/setup/new-game';
import { Session } from '../../src/play/sessions/session';
import { findFolders } from '../../src/storage/folders';
import { rgb } from '../../src/ui/drawing/colour';
import { Preferences } from '../../src/ui/preferences';
import { entrance } from '../../src/ui/screens/game/moments';
import { beforeLord, lane, saga } from '../old-saga/support';
import { campaign, classic, duel, first, vitals } from '../support/games';
import { testOnPosix } from '../support/posix';
import { scratch } from '../support/shell';
import { onScreen, playing } from '../support/terminal';

const TRUE_COLOUR = { COLORTERM: 'truecolor' };
const cellAt = ({ xterm }, { x, y }) => xterm.buffer.active.getLine(y).getCell(x);
const cursorOf = ({ xterm }) => ({
  x: xterm.buffer.active.cursorX,
  y: xterm.buffer.active.cursorY,
});
const preferences = (env, settings = {}) =>
  new Preferences(findFolders({ WORLDGAME_HOME: scratch() }), env, settings);

describe('24-bit colour', () => {
  test.each([
    [{ COLORTERM: 'truecolor' }, {}, 'full'],
    [{ COLORTERM: '24bit', TERM: 'xterm-256color' }, { theme: 'light' }, 'full'],
    [{ TERM: 'xterm-256color' }, { depth: '24-bit' }, 'full'],
    [{ COLORTERM: 'truecolor' }, { depth: '256' }, '256'],
    [{ COLORTERM: 'truecolor', NO_COLOR: '1' }, {}, 'basic'],
  ])('%j with %j is drawn at depth %s', (env, settings, depth) => {
    expect(preferences(env, settings).theme.depth).toBe(depth);
  });

  testOnPosix('a terminal that names 256 colours is drawn with those', () => {
    expect(preferences({ TERM: 'xterm-256color' }).theme.depth).toBe('256');
  });

  test('a frame with far more colours than blessed has indexes arrives exactly, and so does the next', async () => {
    let shift = 0;
    const colourAt = (x, y) => ((x + shift) << 16) | (y << 8) | 7;
    const draw = (pane) => {
      for (let y = 0; y < 24; y++)
        for (let x = 0; x < 80; x++)
          pane.put(x, y, 'x', { fg: rgb(colourAt(x, y) + 99), bg: rgb(colourAt(x, y)) });
    };
    const screen = await onScreen((app) => app.push({ draw, press: () => shift++ }), {
      env: TRUE_COLOUR,
    });
    for (let frames = 2; frames > 0; frames--) {
      const spots = Array.from({ length: 80 * 24 }, (_, at) => ({
        x: at % 80,
        y: Math.floor(at / 80),
      }));
      const wrong = spots.filter(({ x, y }) => {
        const cell = cellAt(screen, { x, y });
        return cell.getBgColor() !== colourAt(x, y) || cell.getFgColor() !== colourAt(x, y) + 99;
      });
      expect(wrong).toEqual([]);
      await screen.press('.');
    }
  });

  test('text that looks like a colour stays text', async () => {
    const screen = await playing(campaign('@', { seed: '[38;5;256m' }), { env: TRUE_COLOUR });
    expect(screen.lines()[0]).toContain('seed [38;5;256m');
  });

  testOnPosix('without it, none is sent', async () => {
    const screen = await playing(newGame({ mode: 'saga', seed: '1' }), { env: {} });
    for (const key of ['enter', 'm']) {
      const spots = Array.from({ length: 80 * 24 }, (_, at) => ({
        x: at % 80,
        y: Math.floor(at / 80),
      }));
      expect(
        spots.filter((spot) => cellAt(screen, spot).isBgRGB() || cellAt(screen, spot).isFgRGB()),
      ).toEqual([]);
      await screen.press(key);
    }
  });

  test('remembered water is dimmer, and still blue', async () => {
    const screen = await playing(campaign(`~@${'.'.repeat(12)}`), { env: TRUE_COLOUR });
    const spot = { x: cursorOf(screen).x - 2, y: cursorOf(screen).y };
    const blueAndRed = () => [
      cellAt(screen, spot).getBgColor() & 255,
      cellAt(screen, spot).getBgColor() >> 16,
    ];
    const [seen] = blueAndRed();
    await screen.press('shift-right');
    const [blue, red] = blueAndRed();
    expect([blue < seen * 0.7, blue > 3 * red]).toEqual([true, true]);
  });
});

test('whatever could kill him is marked on the map without colour, a sheep that ate guarana too', async () => {
  const game = classic('@~s~w~s');
  first(game, 'sheep').power = 7;
  const screen = await playing(game, { env: { NO_COLOR: '1' } });
  expect(screen.text()).toMatch(/@ ≈ s[!•]≈ w!≈ s /);
});

test('the cursor rests on the hero, and then on the chosen line', async () => {
  const screen = await playing(newGame({ seed: '1' }));
  await screen.press('down');
  expect(cellAt(screen, cursorOf(screen)).getChars()).toBe('@');
  await screen.press('t', 'down');
  expect(screen.lines()[cursorOf(screen).y].slice(cursorOf(screen).x - 1)).toMatch(/^> \d/);
});

test('on a large screen a step moves the hero, and not the valley', async () => {
  const screen = await playing(newGame({ seed: '1', width: 120, height: 120 }), {
    width: 160,
    height: 50,
  });
  const before = cursorOf(screen);
  await screen.press('down');
  expect(cursorOf(screen)).toEqual({ x: before.x, y: before.y + 1 });
});

describe('a terminal that draws ambiguous glyphs wide', () => {
  test("gets none of the game's own, and keeps people's text", async () => {
    const screen = await playing(newGame({ seed: '日本' }), {
      settings: { ambiguousWidth: 'wide' },
    });
    expect(screen.lines()[0]).toContain('seed 日本');
    expect(screen.text().replace('日本', '')).toMatch(/^[ -~\n]+$/);
  });

  test.each([
    ['ja_JP.UTF-8', 'auto', true],
    ['zh_TW.UTF-8', 'auto', true],
    ['ko_KR.UTF-8', 'narrow', false],
    ['kok_IN.UTF-8', 'auto', false],
  ])('is suggested under %s, when the setting is %s: %s', (LANG, ambiguousWidth, hinted) => {
    expect(preferences({ LANG }, { ambiguousWidth }).widthHint !== undefined).toBe(hinted);
  });
});

describe('moments', () => {
  test('a lord makes his entrance, and his key has a screen before his spoils', async () => {
    const screen = await playing(beforeLord());
    await screen.press('enter', 'right');
    expect(screen.text()).toMatch(/The Goblin King.*Starved.*Enter fight/s);
    await screen.press('enter', '1');
    expect(screen.text()).toContain('A key is yours');
    await screen.press('enter');
    expect(screen.text()).toContain('take nothing');
  });

  test('a lord in a practice yard is not said to be starved', async () => {
    const screen = await playing(duel('knight', 'goblin-king', { rules: 2 }));
    const { name } = screen.session.view.duel.bout.enemy.species.larder;
    expect(screen.text()).toContain(`No ${name} in practice`);
    expect(screen.text()).not.toMatch(/starved/i);
    expect(entrance(screen.session).paragraphs.join()).toContain('A practice yard has no larder');
  });

  test('a drive stays on the stage until the next exchange, with no animation', async () => {
    const screen = await playing(saga(`${lane('::@1#::')}/1 = dummy`));
    await screen.press('enter', 'right', '2');
    expect(screen.lines()[1]).toMatch(/-\d+ →→ rock/);
    await screen.press('1');
    expect(screen.lines()[1]).not.toContain('→→');
  });

  test('the ending says what he held unused, and nothing twice', async () => {
    const game = campaign('@%');
    const session = new Session(game);
    session.tell([2, 3, 4].map((level) => ({ type: 'levelled', level, round: 0 })));
    vitals(game).hp = 1;
    session.send({ type: 'move', direction: 'right' });
    const screen = await onScreen((app) => app.play(session));
    expect(screen.text()).toMatch(/Defeat. Poisoned by berries.*Unused +3 draughts in the flask/s);
    expect(screen.text().match(/level [234]/gi)).toHaveLength(1);
  });
});
