import type { Pane } from '../../src/ui/drawing/canvas';
import { rgb } from '../../src/ui/drawing/colour';
import { Prompt } from '../../src/ui/screens/prompt';
import { campaign, hero } from '../support/games';
import { onScreen, playing } from '../support/terminal';

describe('a letter that does nothing', () => {
  test.each([
    ['T', '"T" does nothing here. Is Caps Lock on?'],
    ['е', 'to a Latin layout'],
    ['ु', 'to a Latin layout'],
  ])('%s gets a hint, until the next key', async (key, hint) => {
    const screen = await playing(campaign('@..'));
    await screen.press(key, key);
    expect(screen.lines().at(-1)).toContain(hint);
    await screen.press('right');
    expect([screen.text().includes(hint), hero(screen.session.game).x]).toEqual([false, 1]);
  });

  test('gets one in a menu too, even if it would run on the map', async () => {
    const screen = await onScreen((app) => app.showTitle());
    await screen.press('J');
    expect(screen.text()).toContain('Caps Lock');
  });

  test('is not a capital that acts, nor one typed in a prompt', async () => {
    const screen = await playing(campaign('@..'));
    await screen.press('L');
    expect(screen.text()).not.toContain('does nothing');
    screen.app.push(new Prompt(screen.app, 'Name', 'Who?', () => {}));
    await screen.press('T', 'е');
    expect(screen.text()).toContain('> Tе_');
    expect(screen.text()).not.toContain('does nothing');
  });
});

test('bytes that waited through a busy spell finish their sequence', async () => {
  const pressed = [];
  const screen = await onScreen((app) =>
    app.push({ draw() {}, press: (key) => pressed.push(key) }),
  );
  const input = screen.app.terminal['streams'].input;
  const timers = jest.spyOn(globalThis, 'setTimeout');
  input.emit('data', '\x1b[<0;');
  const [timeUp] = timers.mock.lastCall;
  timers.mockRestore();
  // The order in which Node's loop serves the two, when both are overdue.
  timeUp();
  input.emit('data', '3;4M.');
  expect(pressed).toEqual(['.']);
});

test('a flood of resizes draws one frame', async () => {
  const widths = [];
  const draw = ({ width }) => widths.push(width);
  const screen = await onScreen((app) => app.push({ draw, press() {} }));
  await Promise.all([81, 82, 83, 84].map((width) => screen.resize(width, 24)));
  expect(widths).toEqual([80, 84]);
});

describe('a frame', () => {
  const [START, END, HIDE, SHOW] = ['\x1b[?2026h', '\x1b[?2026l', '\x1b[?25l', '\x1b[?25h'];

  /** What each change sends to the terminal, write by write. There are more colours than slots. */
  async function writesAfter(
    ...changes: { char?: string; x?: number | null }[]
  ): Promise<string[][]> {
    const state: { char: string; x: number | null } = { char: 'a', x: 0 };
    const draw = (pane: Pane): void => {
      for (let cell = 0; cell < 800; cell++)
        pane.put(cell % 80, Math.floor(cell / 80), state.char, { bg: rgb(cell) });
      if (state.x !== null) pane.restCursor(state.x, 2);
    };
    const { app } = await onScreen((app) => app.push({ draw, press() {} }), {
      env: { COLORTERM: 'truecolor' },
    });
    const write = jest.spyOn(app.terminal['streams'].output, 'write');
    return changes.map((change) => {
      write.mockClear();
      app.act(() => Object.assign(state, change));
      return write.mock.calls.map(([text]) => text);
    });
  }

  test('is one synchronized write, and shows the cursor only once it is in place', async () => {
    const [writes] = await writesAfter({ char: 'b', x: 4 });
    expect(writes).toHaveLength(1);
    const [frame] = writes;
    expect(frame.startsWith(START + HIDE)).toBe(true);
    expect(frame.endsWith(`\x1b[3;5H\x1b[?12l${SHOW}${END}`)).toBe(true);
    for (const mark of [START, END, HIDE, SHOW]) expect(frame.split(mark)).toHaveLength(2);
  });

  test('in which no cell changes leaves the cursor lit, or sends nothing', async () => {
    expect(await writesAfter({}, { x: 4 }, { x: null }, {})).toEqual([
      [],
      [`${START}\x1b[3;5H${END}`],
      [START + HIDE + END],
      [],
    ]);
  });
});
