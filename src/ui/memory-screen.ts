import { PassThrough, Writable } from 'node:stream';
import type { Folders } from '../storage/folders';
import { USUAL_CHOICES, type Settings } from '../storage/settings';
import type { App } from './app';
import { GameApp } from './game-app';
import { Preferences } from './preferences';
import { Terminal } from './terminal/terminal';

export interface ScreenSize {
  width: number;
  height: number;
}

const BEST_TERMINAL = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };

/** The real app on a terminal that is only a string, whatever terminal and settings its user has. */
export class MemoryScreen {
  readonly app: App;
  private written = '';

  constructor({ width, height }: ScreenSize, folders: Folders, settings: Partial<Settings> = {}) {
    const stream = new Writable({
      decodeStrings: false,
      write: (text: string, _, done): void => {
        this.written += text;
        done();
      },
    });
    const output = Object.assign(stream, { isTTY: true, columns: width, rows: height });
    const preferences = new Preferences(folders, BEST_TERMINAL, { ...USUAL_CHOICES, ...settings });
    this.app = new GameApp(
      new Terminal({ input: new PassThrough(), output }),
      folders,
      preferences,
    );
  }

  /** All that the terminal has been sent since the last call. */
  take(): string {
    const { written } = this;
    this.written = '';
    return written;
  }

  /** Throws whatever a screen threw. */
  async close(): Promise<void> {
    this.app.close();
    const { error } = await this.app.closed;
    if (error) throw error;
  }
}
