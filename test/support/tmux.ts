import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { scratch } from './shell';
import { describeWith } from './tools';

export const describeInTmux = describeWith('tmux', 'bash');

const sockets = [];
// After each, because the sockets go with the scratch folders after all.
afterEach(() =>
  sockets.splice(0).forEach((socket) => spawnSync('tmux', ['-S', socket, 'kill-server'])),
);

/** Waits for something that another process does. */
export async function eventually(check) {
  for (let tries = 0; ; tries++) {
    try {
      return check();
    } catch (error) {
      if (tries > 600) throw error;
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  }
}

/** An interactive shell in a real terminal, with a home folder of its own. */
export function realTerminal() {
  const home = scratch();
  const socket = path.join(home, 'tmux');
  sockets.push(socket);
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], { encoding: 'utf8' });
  tmux(
    'new',
    '-d',
    '-x',
    '80',
    '-y',
    '24',
    `WORLDGAME_HOME=${home} LANG=C.UTF-8 PS1='$ ' bash --norc`,
  );
  const text = () => tmux('capture-pane', '-p', '-J');
  return {
    home,
    tmux,
    keys: (...keys) => tmux('send-keys', ...keys),
    shows: (expected) => eventually(() => expect(text()).toMatch(expected)),
    /** Whether the alternate screen, the mouse and the cursor are as a shell expects them. */
    restored: () =>
      tmux('display', '-p', '#{alternate_on}#{mouse_any_flag}#{cursor_flag}').trim() === '001',
    /** Starts a command, and returns a function that gives its process id. */
    start(command) {
      const file = path.join(home, 'pid');
      tmux('send-keys', `sh -c 'echo $$ >${file}; exec ${command}'; echo "status $?."`, 'Enter');
      return () => Number(fs.readFileSync(file, 'utf8'));
    },
  };
}
