import { BadInput } from '../core/bad-input';
import { quoted } from '../core/words';

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const PART = /(\d+(?:\.\d+)?)(ms|s|m|h|d)/g;
const MOST_DAYS = 20;

/** Parses the value of a flag into milliseconds. A bare number counts seconds. */
export function duration(flag: string, leastMs: number = 0): (text: string) => number {
  return (text) => {
    const spelt = text
      .trim()
      .toLowerCase()
      .replace(/^[\d.]+$/, '$&s');
    let ms = 0;
    const rest = spelt.replace(PART, (_, amount: string, unit: string) => {
      ms += Math.round(Number(amount) * UNIT_MS[unit]!);
      return '';
    });
    if (spelt !== '' && rest === '' && ms >= leastMs && ms <= MOST_DAYS * UNIT_MS.d!) return ms;
    throw new BadInput(
      `${flag} cannot be ${quoted(text)}; give a time from ${spelled(leastMs)} to ${MOST_DAYS}d, like 500ms, 30s, 10m or 1h30m.`,
    );
  };
}

/** "1h30m": what `duration` reads. */
function spelled(ms: number): string {
  let text = '';
  for (const [unit, size] of Object.entries(UNIT_MS).reverse()) {
    if (ms >= size) text += `${Math.floor(ms / size)}${unit}`;
    ms %= size;
  }
  return text || '0s';
}

/** Rounded up, so that whoever waits this long has waited enough. */
export function wholeSeconds(ms: number): number {
  return Math.max(1, Math.ceil(ms / 1000));
}

/** A wait, for a sentence: "400ms", "7s", "4m10s". */
export function roughly(ms: number): string {
  return spelled(ms < 1000 ? Math.ceil(ms) : wholeSeconds(ms) * 1000);
}
