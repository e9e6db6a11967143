import { constants } from 'node:os';
import readline from 'node:readline';
import { printable } from '../../core/words';
import type { Session } from '../../play/session';
import type { Folders } from '../../storage/folders';
import { PlainGame } from '../../ui/plain/plain-game';
import type { Shell } from '../io';

/** `open` may ask a question first. It gets null at the end of input. */
export type Opener = (ask: (question: string) => Promise<string | null>) => Promise<Session | null>;

export async function playPlainly(
  shell: Shell,
  folders: Folders,
  open: Opener,
  loadedFrom?: string,
): Promise<void> {
  const { io } = shell;
  const say = (line: string): void => io.out(`${printable(line)}\n`);
  // The terminal's own line editing is the one that screen readers know.
  const reader = readline.createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const next = async (): Promise<string | null> => {
    if (io.terminal.in) io.out('> ');
    const { done, value } = await lines.next();
    return done ? null : value;
  };
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      shell.status = 128 + constants.signals[signal];
      reader.close();
    });
  }

  let game: PlainGame | null = null;
  try {
    const session = await open((question) => (say(question), next()));
    game = session && new PlainGame(await session.woken(), folders, say, loadedFrom);
    game?.begin();
    while (game && !game.over) {
      const line = await next();
      if (line === null || !game.hear(line)) break;
    }
  } finally {
    const farewell = game?.autosave.finish();
    reader.close();
    process.stdin.destroy();
    if (farewell) io.err(`${farewell}\n`);
  }
}
