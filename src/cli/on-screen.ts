import { BadInput } from '../core/bad-input';
import type { Folders } from '../storage/folders';
import { App } from '../ui/app';
import { closeWithProcess } from '../ui/terminal/signals';
import { Terminal } from '../ui/terminal/terminal';
import type { Shell } from './shell';

/** `instead` says what to use where there is no terminal. */
export function requireTerminal({ io }: Shell, instead: string): void {
  if (!io.terminal.in || !io.terminal.out) throw new BadInput(`This needs a terminal; ${instead}.`);
}

/** Takes over the terminal until the screens that `open` puts up have closed. */
export async function onScreen(
  shell: Shell,
  folders: Folders,
  open: (app: App) => void,
): Promise<void> {
  const app = new App(new Terminal({ input: process.stdin, output: process.stdout }), folders);
  closeWithProcess(app);
  app.act(() => open(app));
  const { status, error, farewells } = await app.closed;
  for (const farewell of farewells) shell.io.err(`${farewell}\n`);
  if (error) throw error;
  shell.status = status ?? shell.status;
}
