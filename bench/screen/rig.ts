import { PassThrough, Writable } from 'node:stream';
import type { AnySession } from '../../src/play/sessions/engine';
import type { App } from '../../src/ui/app';
import type { GameApp } from '../../src/ui/game-app';
import type { Screen } from '../../src/ui/screen';
import { built } from '../support/command';
import { terminalIn } from '../support/launch';
import { scratch } from '../support/scratch';
import { ownMs } from '../support/timing';

export const SIZE = { columns: 160, rows: 48 };
const env = terminalIn(scratch());

/** A game on the real screen of a built checkout, in 24-bit colour. Its output is thrown away. */
export class Rig {
  private readonly app: App;
  private readonly map: Screen;

  constructor(
    root: string,
    Game: typeof GameApp,
    private readonly session: AnySession,
  ) {
    const { findFolders } = built<typeof import('../../src/storage/folders')>(
      root,
      'storage/folders',
    );
    const { Preferences } = built<typeof import('../../src/ui/preferences')>(
      root,
      'ui/preferences',
    );
    const { Terminal } = built<typeof import('../../src/ui/terminal/terminal')>(
      root,
      'ui/terminal/terminal',
    );
    const write = (_chunk: Buffer, _: unknown, done: () => void): void => done();
    const output = Object.assign(new Writable({ write }), { isTTY: true, ...SIZE });
    const folders = findFolders(env);
    const terminal = new Terminal({ input: new PassThrough(), output });
    const app = (this.app = new Game(terminal, folders, new Preferences(folders, env)));
    // The map is the first screen that a game opens.
    const [screens, push] = [[] as Screen[], app.push.bind(app)];
    app.push = (screen) => push(screens[screens.push(screen) - 1]!);
    app.act(() => app.play(session));
    this.map = screens[0]!;
  }

  /** Milliseconds from a key on the map to the frame's last byte; undefined if it played nothing. */
  press(key: string): number | undefined {
    const { app, map, session } = this;
    if (app.top !== map) app.act(() => app.popTo(map));
    const played = session.commands.length;
    const ms = ownMs(() => app.terminal.onInput([{ kind: 'key', key }]));
    return session.commands.length > played ? ms : undefined;
  }

  /** For what would need a menu. */
  sendPastTheScreen(entry: string): void {
    this.app.act(() => this.session.sendRecorded(entry));
  }

  async close(): Promise<void> {
    this.app.close();
    const { error } = await this.app.closed;
    if (error) throw new Error('The screen failed.', { cause: error });
  }
}
