import { main } from '../../src/cli/main';
import { findFolders } from '../../src/storage/folders';
import { Preferences } from '../../src/ui/preferences';
import type { Environment } from '../../src/ui/terminal/colour-depth';
import { scratch } from '../support/shell';

function coloursOnScreen(env: Environment): string {
  const { colours, depth } = new Preferences(findFolders({ WORLDGAME_HOME: scratch() }), env).theme;
  return colours === 'dark' ? depth : colours;
}

// On Windows, Node goes by the version of the system, and every supported one has 24 bits.
const onWindows = process.platform === 'win32';

test.each<[Environment, string]>([
  [{ TERM: 'xterm-kitty' }, 'full'],
  [{ TERM: 'xterm-ghostty' }, 'full'],
  [{ TERM: 'xterm-direct' }, 'full'],
  [{ TERM: 'xterm-direct256' }, 'full'],
  [{ TERM: 'tmux-direct' }, 'full'],
  [{ TERM: 'wezterm' }, 'full'],
  [{ TERM: 'xterm', COLORTERM: 'TrueColor' }, 'full'],
  [{ WT_SESSION: 'a' }, 'full'],
  [{ TERM: 'xterm-256color', WT_SESSION: 'a' }, 'full'],
  [{ TERM: 'screen-256color', WT_SESSION: 'a' }, onWindows ? 'full' : '256'],
  [{ TERM: 'rxvt-unicode-256color', COLORTERM: 'rxvt' }, onWindows ? 'full' : '256'],
  [{ TERM: 'foot' }, onWindows ? 'full' : '256'],
  [{ TERM: 'xterm' }, onWindows ? 'full' : '16-colour'],
  [{ TERM: 'dumb' }, 'no-colour'],
  [{ TERM: 'xterm-kitty', FORCE_COLOR: '0' }, 'no-colour'],
  [{ TERM: 'xterm-kitty', FORCE_COLOR: '1' }, '16-colour'],
  [{ TERM: 'xterm-kitty', FORCE_COLOR: '2' }, '256'],
  [{ TERM: 'vt100', FORCE_COLOR: '3' }, 'full'],
  [{ TERM: 'xterm-kitty', FORCE_COLOR: '', NO_COLOR: '' }, 'full'],
  [{ FORCE_COLOR: '3', NO_COLOR: '1' }, 'no-colour'],
])('%j is drawn in %s', (env, colours) => expect(coloursOnScreen(env)).toBe(colours));

async function printed(env: Environment, terminal: boolean, ...flags: string[]): Promise<string> {
  let text = '';
  await main(['run', '--mode', 'classic', '--seed', '1', ...flags], {
    out: (more) => void (text += more),
    err: (more) => void (text += more),
    env: { ...env, WORLDGAME_HOME: scratch() },
    terminal: { in: false, out: terminal, err: false },
  });
  if (text.includes('\x1b[38;5;')) return '256';
  return text.includes('\x1b[') ? '16' : 'no';
}

test.each<[Environment, boolean, string]>([
  [{ TERM: 'xterm-kitty' }, true, '256'],
  [{ TERM: 'xterm-kitty' }, false, 'no'],
  [{ TERM: 'linux' }, true, onWindows ? '256' : '16'],
  [{ FORCE_COLOR: '0' }, true, 'no'],
  [{ FORCE_COLOR: '1' }, false, '16'],
  [{ FORCE_COLOR: '3' }, false, '256'],
])('with %j, and a terminal %s, text has %s colours', async (env, terminal, colours) =>
  expect(await printed(env, terminal)).toBe(colours),
);

test.each(['--json', '--csv'])('%s has no colour, even when it is forced', async (flag) =>
  expect(await printed({ FORCE_COLOR: '3' }, true, flag)).toBe('no'),
);
