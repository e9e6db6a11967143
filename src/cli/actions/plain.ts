import { printable } from '../../core/words';
import type { Session } from '../../play/session';
import type { Folders } from '../../storage/folders';
import { PlainGame } from '../../ui/plain/plain-game';
import { EXIT, type Shell } from '../io';
import { Reprieve } from '../reprieve';

/** `open` may ask a question first. It gets null at the end of input. */
export type Opener = (ask: (question: string) => Promise<string | null>) => Promise<Session | null>;

export async function playPlainly(
  shell: Shell,
  folders: Folders,
  open: Opener,
  loadedFrom?: string,
): Promise<void> {
  const { io } = shell;
  const reprieve = new Reprieve(shell);
  const say = (line: string): void => reprieve.out(`${printable(line)}\n`);
  const next = (): Promise<string | null> => {
    if (io.terminal.in) reprieve.out('> ');
    return reprieve.readLine();
  };

  let game: PlainGame | null = null;
  try {
    const session = await open((question) => (say(question), next()));
    game = session && new PlainGame(await session.woken(), folders, say, loadedFrom);
    game?.begin();
    while (game && !game.over) {
      const line = await next();
      if (line === null || !(await reprieve.work(game.hear(line), { needsReader: true }))) break;
    }
  } finally {
    const farewell = game?.autosave.finish();
    reprieve.stopReading();
    await reprieve.flush();
    if (farewell) io.err(`${farewell}\n`);
    if (game?.autosave.failing) shell.status = EXIT.badInput;
  }
  await reprieve.end('with-status');
}
