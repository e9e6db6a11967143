import { printable } from '../../core/words';
import { isTactics } from '../../play/sessions/any-session';
import type { AnySession } from '../../play/sessions/engine';
import type { Folders } from '../../storage/folders';
import type { Dialogue } from '../../ui/plain/dialogue';
import { EXIT, type Shell } from '../shell/io';
import { Reprieve } from '../shell/reprieve';

/** `open` may ask a question first. It gets null at the end of input. */
export type Opener = (
  ask: (question: string) => Promise<string | null>,
) => Promise<AnySession | null>;

async function dialogueFor(
  session: AnySession,
  ...rest: [folders: Folders, say: (line: string) => void, loadedFrom?: string]
): Promise<Dialogue<AnySession>> {
  if (isTactics(session)) {
    const { TacticsPlainGame } =
      require('../../ui/tactics/plain/plain-game') as typeof import('../../ui/tactics/plain/plain-game');
    return new TacticsPlainGame(await session.woken(), ...rest);
  }
  const { PlainGame } =
    require('../../ui/plain/plain-game') as typeof import('../../ui/plain/plain-game');
  return new PlainGame(await session.woken(), ...rest);
}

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

  let game: Dialogue<AnySession> | null = null;
  try {
    const session = await open((question) => (say(question), next()));
    game = session && (await dialogueFor(session, folders, say, loadedFrom));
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
