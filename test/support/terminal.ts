import { PassThrough, Writable } from 'node:stream';
import { Terminal as Xterm } from '@xterm/headless';
import { Session } from '../../src/play/sessions/session';
import { findFolders } from '../../src/storage/folders';
import { GameApp } from '../../src/ui/game-app';
import { Preferences } from '../../src/ui/preferences';
import { startGame } from '../../src/ui/screens/game/game';
import { Terminal } from '../../src/ui/terminal/terminal';
import { scratch } from './shell';

const SEQUENCES = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  pagedown: '\x1b[6~',
  enter: '\r',
  tab: '\t',
  backspace: '\x7f',
  'ctrl-s': '\x13',
  'ctrl-c': '\x03',
  'ctrl-g': '\x07',
  'shift-right': '\x1b[1;2C',
};

/** 256 colours, on Windows too, which would choose more. */
const INDEXED = { FORCE_COLOR: '2' };

const open = [];
afterEach(async () => {
  for (const app of open.splice(0)) {
    app.close();
    expect((await app.closed).error).toBeUndefined();
  }
});

/** The real app, with a headless terminal at the other end of its streams. */
export async function onScreen(
  start,
  { width = 80, height = 24, home = scratch(), settings = {}, env = INDEXED } = {},
) {
  const xterm = new Xterm({ cols: width, rows: height, allowProposedApi: true });
  const input = new PassThrough();
  const write = (chunk, _, done) => {
    xterm.write(chunk);
    done();
  };
  const output = Object.assign(new Writable({ write }), {
    isTTY: true,
    columns: width,
    rows: height,
  });
  const folders = findFolders({ WORLDGAME_HOME: home });
  const preferences = new Preferences(
    folders,
    { LANG: 'C.UTF-8', ...env },
    { animation: false, ...settings },
  );
  const app = new GameApp(new Terminal({ input, output }), folders, preferences);
  open.push(app);

  const settle = async () => {
    await new Promise(setImmediate);
    await new Promise((done) => xterm.write('', done));
  };
  const send = async (text) => {
    input.write(text);
    await settle();
  };
  const lines = () =>
    Array.from({ length: xterm.rows }, (_, y) =>
      xterm.buffer.active.getLine(xterm.buffer.active.baseY + y).translateToString(),
    );
  const screen = {
    app,
    home,
    xterm,
    send,
    settle,
    lines,
    text: () => lines().join('\n'),
    async press(...keys) {
      for (const key of keys) {
        if (key !== 'escape') await send(SEQUENCES[key] ?? key);
        // A lone Escape is known only after a pause, which the decoder's own tests cover.
        else app.terminal.onInput([{ kind: 'key', key }]);
      }
      await settle();
    },
    /** Where some text first stands on the screen. */
    find(text) {
      const y = lines().findIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`"${text}" is not on the screen:\n${screen.text()}`);
      return { x: lines()[y].indexOf(text), y };
    },
    click: ({ x, y }, button = 0) => send(`\x1b[<${button};${x + 1};${y + 1}M`),
    async resize(columns, rows) {
      xterm.resize(columns, rows);
      Object.assign(output, { columns, rows }).emit('resize');
      await settle();
    },
  };
  app.act(() => start(app));
  await settle();
  return screen;
}

export async function playing(game, options = {}) {
  const session = new Session(game);
  return { ...(await onScreen((app) => startGame(app, session), options)), session };
}
