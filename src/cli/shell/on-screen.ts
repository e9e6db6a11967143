import { BadInput } from '../../core/bad-input';
import type { Folders } from '../../storage/folders';
import { listenForWarnings } from '../../storage/warnings';
import type { App } from '../../ui/app';
import { GameApp } from '../../ui/game-app';
import { Preferences } from '../../ui/preferences';
import { closeWithProcess } from '../../ui/terminal/signals';
import { Terminal } from '../../ui/terminal/terminal';
import { settingsOf, type DisplayFlags } from '../flags/display-flags';
import type { Shell } from './io';

/** `instead` says what to use where there is no terminal. */
export function requireTerminal({ io }: Shell, instead: string): void {
  if (!io.terminal.in || !io.terminal.out) throw new BadInput(`This needs a terminal; ${instead}.`);
}

/** Takes over the terminal until the screens that `open` puts up have closed. */
export async function onScreen(
  shell: Shell,
  folders: Folders,
  open: (app: App) => void,
  flags: DisplayFlags = {},
): Promise<void> {
  const preferences = new Preferences(folders, shell.io.env, settingsOf(flags));
  const app = new GameApp(
    new Terminal({ input: process.stdin, output: process.stdout }),
    folders,
    preferences,
  );
  closeWithProcess(app);
  // The screen hides the shell, so it shows the warnings too, and the shell gets new ones afterwards.
  const warnings: string[] = [];
  const earlier = listenForWarnings((warning) => {
    warnings.push(warning);
    app.notices.tell(warning);
  });
  for (const warning of earlier) app.notices.tell(warning);
  if (preferences.widthHint) app.notices.tell(preferences.widthHint);
  app.act(() => {
    open(app);
    if (!preferences.fault) return;
    const { tellUser } =
      require('../../ui/screens/popup') as typeof import('../../ui/screens/popup');
    tellUser(app, 'Your settings', preferences.fault);
  });
  const { status, error, farewells } = await app.closed;
  for (const line of [...warnings, ...farewells]) shell.io.err(`${line}\n`);
  if (error) throw error;
  shell.status = status ?? shell.status;
}
