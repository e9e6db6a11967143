import type { Io } from '../shell/io';

/** Work that ends sooner than this shows no bar at all. */
const QUIET_MS = 500;
const FRAME_MS = 100;
const BAR_WIDTH = 24;
const WIPE = '\r\x1b[K';

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** A bar on stderr, if that is a terminal. Results go through `out`, so that the two never mix. */
export class Progress {
  private readonly wanted: boolean;
  private readonly started: number;
  private nextFrame: number;
  private done = 0;
  private showing = false;

  constructor(
    private readonly io: Io,
    private readonly total: number,
    private readonly unit: string,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.wanted = io.terminal.err && io.env.TERM !== 'dumb';
    this.started = now();
    this.nextFrame = this.started + QUIET_MS;
  }

  tick(): void {
    const done = ++this.done;
    if (!this.wanted || this.now() < this.nextFrame) return;
    this.nextFrame = this.now() + FRAME_MS;
    const { total, unit } = this;
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '.');
    const left = duration(((this.now() - this.started) * (total - done)) / done);
    this.io.err(`${WIPE}[${bar}] ${done}/${total} ${unit}, ${left} left`);
    this.showing = true;
  }

  out(text: string): void {
    if (this.io.terminal.out) this.clear();
    this.io.out(text);
  }

  clear(): void {
    if (this.showing) this.io.err(WIPE);
    this.showing = false;
  }
}
