import { clamp } from '../../core/arithmetic';
import type { App } from '../app';
import type { Key } from '../terminal/keys';
import type { Hint } from './frame';

/** Steps a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 128, 256];
const FRAME_MS = 30;

/** Pause, step and speed, for anything that is watched rather than played. */
export class Playback {
  private speed = SPEEDS.indexOf(8);
  private callOff: (() => void) | null = null;

  /** `step` returns false when there is no more to show. */
  constructor(
    private readonly app: App,
    private readonly step: () => boolean,
  ) {}

  get playing(): boolean {
    return this.callOff !== null;
  }

  /** "8 a second", "paused". */
  get state(): string {
    return this.playing ? `${SPEEDS[this.speed]} a second` : 'paused';
  }

  get hints(): Hint[] {
    return [
      [' ', this.playing ? 'pause' : 'play'],
      ['.', 'step'],
      ['+', 'speed', '+-'],
    ];
  }

  play(): void {
    this.pause();
    const rate = SPEEDS[this.speed]!;
    const steps = Math.ceil((rate * FRAME_MS) / 1000);
    this.callOff = this.app.later((1000 * steps) / rate, () => {
      this.play();
      for (let done = 0; done < steps && this.playing; done++) if (!this.step()) this.pause();
    });
  }

  pause(): void {
    this.callOff?.();
    this.callOff = null;
  }

  /** Returns whether the key was one of its own. */
  press(key: Key): boolean {
    if (key === ' ') {
      if (this.playing) this.pause();
      else this.play();
    } else if (key === '.') {
      this.pause();
      this.step();
    } else if (['+', '=', '-'].includes(key)) {
      this.speed = clamp(this.speed + (key === '-' ? -1 : 1), 0, SPEEDS.length - 1);
      if (this.playing) this.play();
    } else {
      return false;
    }
    return true;
  }
}
