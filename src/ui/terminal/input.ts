/* eslint-disable no-control-regex -- control bytes are this file's subject */
import type { Input } from './keys';
import { meaningOfCharacter, meaningOfSequence } from './sequences';

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** In bytes: longer than any sequence that means something, and any text worth pasting. */
const LONGEST_SEQUENCE = 64;
const LONGEST_PASTE = 4096;
/** How long the rest may take to arrive. A lone Escape is a key, and so cannot wait long. */
const PATIENCE_MS = { escape: 100, sequence: 500, paste: 1000 };
/** Bytes that come closer than this were sent together. A longer silence may be a person's. */
const TOGETHER_MS = 25;
/** How long something unfinished may go on taking what could be typing: single keys, or a few at once. */
const HOLDS_MS = { keys: 1000, bursts: 3000 };

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})`);

const ESCAPES = /^\x1b+$/;
/** More at once than a person types, or a mouse reports. */
const UNTYPED = /[^\x1b]{16}/;

/** A character in UTF-8, or else one stray byte. */
const CHARACTER =
  /^(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^])/;
const PART_OF_CHARACTER = /[\xc2-\xdf]$|[\xe0-\xef][\x80-\xbf]?$|[\xf0-\xf4][\x80-\xbf]{0,2}$/;

/** The shapes of what follows an Escape. Without its last part, a sequence was broken off. */
const SEQUENCE = anyOf(
  /\[M[^\x01-\x1f]{0,3}/, // an old-style mouse report, whose numbers are raw bytes
  /\[\[[ -~]?/, // a function key on the Linux console
  /\[\d\d?\$/, // a shifted key in rxvt
  /\[[ -?]*[@-~]?/,
  /O[\d;]*[ -~]?/,
  /[\]PX^_][^\x00-\x1f]*(?:\x07|\x1b\\)?/, // a terminal's answer, as a string
);

/** The beginnings of those, and of a character, that more bytes could still add to. */
const UNFINISHED = anyOf(
  /\x1b{1,2}$/,
  /\x1b{1,2}\[(?:M[^\x01-\x1f]{0,2}|\[|(?!\d\d?\$)[ -?]*)$/,
  /\x1b{1,2}O[\d;]*$/,
  /\x1b[\]PX^_][^\x00-\x1f]*\x1b?$/,
  new RegExp(`\x1b?(?:${PART_OF_CHARACTER.source})`),
);

const textOf = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

/** The first key press or report in some bytes, and how many of them it takes. */
function firstOf(bytes: string): [length: number, input: Input | null] {
  if (!bytes.startsWith(ESC)) {
    const [char] = CHARACTER.exec(bytes)!;
    return [char.length, meaningOfCharacter(textOf(char))];
  }
  // rxvt sends Alt as an Escape before the sequence, and Alt must never hold up Ctrl-C.
  if (/^\x1b(?:\x1b[[O]|\x03)/.test(bytes)) return [1, null];
  const rest = bytes.slice(1);
  if (rest === '' || rest.startsWith(ESC)) return [1, meaningOfCharacter(ESC)];
  // What is no sequence is Alt and a character.
  const [body] = SEQUENCE.exec(rest) ?? CHARACTER.exec(rest)!;
  return [1 + body.length, meaningOfSequence(body)];
}

function isOneInput(bytes: string): boolean {
  const [length, input] = firstOf(bytes);
  return length === bytes.length && input !== null;
}

/**
 * Turns what a terminal sends into inputs, however it is cut into chunks. A sequence is understood
 * or dropped whole. Its strings hold a byte in each character, as not all of a stream is UTF-8.
 */
export class InputDecoder {
  private pending = '';
  private pasted: string | null = null;
  /** What the last `flush` gave up waiting for, in case the rest of it is only late. */
  private late: 'escape' | 'paste' | null = null;
  /** The silences, in milliseconds, through which the unfinished sequence or paste has lasted. */
  private waited = 0;

  /** How many milliseconds of silence call for `flush`; null if nothing is unfinished. */
  get patience(): number | null {
    if (this.pasted !== null) return PATIENCE_MS.paste;
    if (this.pending === '') return null;
    return ESCAPES.test(this.pending) ? PATIENCE_MS.escape : PATIENCE_MS.sequence;
  }

  /** `silence` is the milliseconds that passed before this chunk. */
  write(chunk: Buffer | string, silence: number = 0): Input[] {
    const bytes = Buffer.from(chunk).toString('latin1');
    if (bytes === '') return [];
    const apart = silence > TOGETHER_MS;
    if (UNTYPED.test(bytes)) this.waited = 0;
    else if (apart) this.waited += silence;
    const inputs: Input[] = [];
    if (this.breaksOff(bytes, apart)) {
      inputs.push(...this.flush());
      [this.pending, this.late] = ['', null];
    }
    // A person's keys come one at a time, so a burst is the rest of what was cut off.
    if (this.late === 'escape' && /^[[O]./s.test(bytes)) this.pending = ESC;
    if (this.late === 'paste') this.pasted = '';
    this.late = null;
    if (this.pending === '' && this.pasted === null) this.waited = 0;
    this.pending += bytes;
    while (this.pending !== '' && this.take(inputs)) this.waited = 0;
    return inputs;
  }

  /** Nothing more has come: an unfinished sequence is dropped, and a lone Escape is the key. */
  flush(): Input[] {
    const { pending, pasted } = this;
    this.pasted = null;
    if (pasted !== null) {
      this.late = 'paste';
      return pasted === '' ? [] : [{ kind: 'paste', text: textOf(pasted) }];
    }
    if (this.late === 'paste') return [];
    this.pending = '';
    if (!ESCAPES.test(pending)) return [];
    this.late = 'escape';
    return [...pending].map(() => ({ kind: 'key', key: 'escape' }));
  }

  /** Whether these bytes are a person's typing, and so no part of what is unfinished. */
  private breaksOff(bytes: string, apart: boolean): boolean {
    const { pending, late, waited } = this;
    if (this.pasted === null && late !== 'paste') {
      // Alt comes together with its key, so only a sequence can follow an Escape late.
      if (ESCAPES.test(pending)) return apart && !/^[[O]/.test(bytes);
      return pending !== '' && waited >= HOLDS_MS.keys;
    }
    const joined = pending + bytes;
    if (joined.includes(PASTE_END) || (pending !== '' && PASTE_END.startsWith(joined)))
      return false;
    if (!isOneInput(bytes)) return waited >= HOLDS_MS.bursts;
    return late === 'paste' || waited >= HOLDS_MS.keys || (apart && bytes === '\x03');
  }

  private takePaste(inputs: Input[], soFar: string): boolean {
    const { pending } = this;
    const end = pending.indexOf(PASTE_END);
    const mark = pending.lastIndexOf(ESC);
    const held = mark >= 0 && PASTE_END.startsWith(pending.slice(mark)) ? mark : pending.length;
    const cut = end < 0 ? held : end;
    this.pasted = (soFar + pending.slice(0, cut)).slice(0, LONGEST_PASTE);
    this.pending = pending.slice(end < 0 ? cut : end + PASTE_END.length);
    if (end < 0) return false;
    inputs.push({ kind: 'paste', text: textOf(this.pasted) });
    this.pasted = null;
    return true;
  }

  /** Consumes one token; false if the rest of it has yet to arrive. */
  private take(inputs: Input[]): boolean {
    if (this.pasted !== null) return this.takePaste(inputs, this.pasted);
    const { pending } = this;
    if (UNFINISHED.test(pending)) {
      // The middle of an overlong sequence is not needed to find its end.
      if (pending.length > LONGEST_SEQUENCE)
        this.pending = pending.slice(0, LONGEST_SEQUENCE) + pending.slice(-1);
      return false;
    }
    const [length, input] = firstOf(pending);
    this.pending = pending.slice(length);
    if (pending.startsWith(PASTE_START)) this.pasted = '';
    else if (input) inputs.push(input);
    return true;
  }
}
