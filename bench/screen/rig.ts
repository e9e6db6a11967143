import { PassThrough, Writable } from 'node:stream';
import type { Session } from '../../src/play/sessions/session';
import { findFolders } from '../../src/storage/folders';
import type { App } from '../../src/ui/app';
import { GameApp } from '../../src/ui/game-app';
import { Preferences } from '../../src/ui/preferences';
import { Terminal } from '../../src/ui/terminal/terminal';
import type { Environment } from '../../src/ui/terminal/colour-depth';

/** A game on the real screen, whose output is counted and thrown away. */
export class Rig {
  readonly app: App;
  private bytes = 0;

  constructor(session: Session, env: Environment, columns: number = 120, rows: number = 40) {
    const write = (chunk: Buffer, _: unknown, done: () => void): void => {
      this.bytes += chunk.length;
      done();
    };
    const output = Object.assign(new Writable({ write }), { isTTY: true, columns, rows });
    const folders = findFolders(env);
    const terminal = new Terminal({ input: new PassThrough(), output });
    this.app = new GameApp(terminal, folders, new Preferences(folders, env));
    this.app.act(() => this.app.play(session));
  }

  /** From the key to the frame's last byte. */
  press(key: string): { ms: number; bytes: number } {
    const [bytes, start] = [this.bytes, performance.now()];
    this.app.terminal.onInput([{ kind: 'key', key }]);
    return { ms: performance.now() - start, bytes: this.bytes - bytes };
  }
}
