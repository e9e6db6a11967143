import type { ModeName } from '../../game/modes/mode';
import type { Names } from '../../game/wording/names';
import type { LogLine } from '../../storage/save-schema';
import { lineOf, type Happening } from './happenings';

/** Older happenings are forgotten, this many or more at a time. */
const KEPT = 2000;
const TURNING_POINTS: readonly Happening['type'][] = [
  'key-won',
  'levelled',
  'fled',
  'wave-repelled',
  'condemned',
  'revived',
  'cache-opened',
  'chosen',
  'signed',
  'built',
  'woke',
  'site-cleared',
  'ended',
];

/** What has happened, kept as facts and put into words only when someone reads it. */
export class Log {
  private happenings: Happening[];

  constructor(
    private readonly names: Names,
    private readonly mode: ModeName,
    earlier: readonly LogLine[] = [],
    readonly story: LogLine[] = [],
  ) {
    this.happenings = earlier.map((line) => ({ type: 'note', ...line }));
  }

  lineOf(happening: Happening): LogLine | null {
    const line = lineOf(happening, this.names, this.mode);
    return line && { round: happening.round, ...line };
  }

  add(happenings: readonly Happening[]): void {
    if (this.happenings.length > 2 * KEPT) this.happenings = this.happenings.slice(-KEPT);
    for (const happening of happenings) {
      this.happenings.push(happening);
      const line = TURNING_POINTS.includes(happening.type) && this.lineOf(happening);
      if (line) this.story.push(line);
    }
  }

  /** Up to `count` of the newest lines, none from before `since`, oldest first. */
  recent(count: number, since: number = 0): LogLine[] {
    const lines: LogLine[] = [];
    for (let index = this.happenings.length - 1; index >= 0 && lines.length < count; index--) {
      const happening = this.happenings[index]!;
      if (happening.round < since) break;
      const line = this.lineOf(happening);
      if (line) lines.push(line);
    }
    return lines.reverse();
  }
}
