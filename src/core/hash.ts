import { createHash } from 'node:crypto';

const FLUSH_AT = 1 << 16;

/** Four 32-bit words that depend on every character of the text. */
export function digestWords(text: string): number[] {
  const digest = createHash('sha256').update(text, 'utf16le').digest();
  return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
}

/** A fingerprint of JSON-able data that ignores the order of keys. Any iterable counts as a list. */
export function fingerprint(data: unknown): string {
  const hash = createHash('sha256');
  let pending = '';
  const write = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) {
      pending += `${typeof value === 'string' ? JSON.stringify(value) : String(value)},`;
    } else if (Symbol.iterator in value) {
      pending += '[';
      for (const item of value as Iterable<unknown>) write(item);
      pending += ']';
    } else {
      pending += '{';
      for (const key of Object.keys(value).sort()) {
        const field = (value as Record<string, unknown>)[key];
        if (field === undefined) continue;
        pending += `${key}:`;
        write(field);
      }
      pending += '}';
    }
    // The encoding of a large board is too long for one string.
    if (pending.length > FLUSH_AT) {
      hash.update(pending);
      pending = '';
    }
  };
  write(data);
  return hash.update(pending).digest('hex').slice(0, 16);
}
