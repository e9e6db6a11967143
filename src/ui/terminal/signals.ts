import { constants } from 'node:os';
import type { App } from '../app';

/** The signals that ask a process to end, and can be heard first. SIGBREAK is Ctrl+Break, on Windows. */
export const ENDINGS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'] as const;
export type Ending = (typeof ENDINGS)[number];

/** What a shell reports of a process that a signal ended. */
export const statusAfter = (signal: Ending): number => 128 + constants.signals[signal];

/** However the process is told to end, the app closes first: it saves, and restores the terminal. */
export function closeWithProcess(app: App): void {
  const hangUp = (): void => app.close({ status: statusAfter('SIGHUP') });
  for (const signal of ENDINGS) {
    process.on(signal, () => app.close({ status: statusAfter(signal) }));
  }
  // A closed window shows as the end of input, or as failed writes, before any signal comes.
  process.stdin.on('end', hangUp).on('error', hangUp);
  process.stdout.on('error', hangUp);
  process.stderr.on('error', hangUp);
  process.on('uncaughtException', (error) => app.close({ error }));

  app.suspend = () => {
    app.terminal.lend(() => {
      process.off('SIGTSTP', app.suspend);
      // The whole job, so that npm or npx stops too. This returns after `fg`.
      process.kill(0, 'SIGTSTP');
      process.on('SIGTSTP', app.suspend);
    });
    process.kill(process.pid, 'SIGWINCH');
    app.redraw();
  };
  if (process.platform === 'win32') app.suspend = () => {};
  else process.on('SIGTSTP', app.suspend);
}
