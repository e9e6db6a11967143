/**
 * A key is its character ('a', 'S', '?', ' ') or its name: 'up', 'shift-up', 'enter', 'escape',
 * 'tab', 'backspace', 'pageup', 'home', 'centre' (numpad 5), 'wheel-up', 'ctrl-s'.
 */
export type Key = string;
export type Button = 'left' | 'right';

export type Input =
  | { kind: 'key'; key: Key }
  | { kind: 'click'; x: number; y: number; button: Button }
  | { kind: 'paste'; text: string };

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** Longer than any real sequence, and than any text worth pasting into a prompt. */
const LONGEST_SEQUENCE = 64;
const LONGEST_PASTE = 4096;

const CONTROLS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  [ESC]: 'escape',
};

/** By the last character of the sequence. The lower-case ones are the numpad in application mode. */
const FINALS: Record<string, Key> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', E: 'centre', H: 'home', F: 'end' },
  ...{ M: 'enter', Z: 'shift-tab', x: 'up', r: 'down', v: 'right', t: 'left', u: 'centre' },
};
const TILDES: Record<string, Key> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
};
const SHIFT = '2';

function mouse(parameters: string, final: string): Input | null {
  const [code = 0, column = 0, row = 0] = parameters.split(';').map(Number);
  if (final !== 'M' || !(column > 0 && row > 0)) return null;
  if (code === 64 || code === 65)
    return { kind: 'key', key: code === 64 ? 'wheel-up' : 'wheel-down' };
  if (code !== 0 && code !== 2) return null;
  return { kind: 'click', x: column - 1, y: row - 1, button: code === 0 ? 'left' : 'right' };
}

function sequence(parameters: string, final: string): Input | null {
  if (parameters.startsWith('<')) return mouse(parameters.slice(1), final);
  const [first = '', modifier] = parameters.split(';');
  const key = final === '~' ? TILDES[first] : FINALS[final];
  return key ? { kind: 'key', key: modifier === SHIFT ? `shift-${key}` : key } : null;
}

function character(char: string): Input {
  const code = char.codePointAt(0)!;
  const control = code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : char;
  return { kind: 'key', key: CONTROLS[char] ?? control };
}

/** Turns what a terminal sends into inputs, however it is cut into chunks. */
export class InputDecoder {
  private pending = '';
  private pasted: string | null = null;

  /** Whether it holds the start of something, such as a lone Escape, that `flush` would end. */
  get waiting(): boolean {
    return this.pending !== '' || this.pasted !== null;
  }

  get pasting(): boolean {
    return this.pasted !== null;
  }

  write(text: string): Input[] {
    this.pending += text;
    const inputs: Input[] = [];
    while (this.pending !== '' && this.take(inputs));
    return inputs;
  }

  /** No more is coming: an unfinished sequence is dropped, and a lone Escape is the key. */
  flush(): Input[] {
    const inputs: Input[] = [];
    if (this.pasted !== null) inputs.push({ kind: 'paste', text: this.pasted });
    else if (this.pending === ESC) inputs.push(character(ESC));
    [this.pending, this.pasted] = ['', null];
    return inputs;
  }

  private takePaste(inputs: Input[], soFar: string): boolean {
    const end = this.pending.indexOf(PASTE_END);
    const cut = end < 0 ? Math.max(0, this.pending.length - PASTE_END.length) : end;
    this.pasted = (soFar + this.pending.slice(0, cut)).slice(0, LONGEST_PASTE);
    this.pending = this.pending.slice(end < 0 ? cut : end + PASTE_END.length);
    if (end < 0) return false;
    inputs.push({ kind: 'paste', text: this.pasted });
    this.pasted = null;
    return true;
  }

  /** Consumes one token; false if the rest of it has yet to arrive. */
  private take(inputs: Input[]): boolean {
    if (this.pasted !== null) return this.takePaste(inputs, this.pasted);
    const head = this.pending.slice(0, LONGEST_SEQUENCE);
    const rest = head.startsWith(ESC) ? head.slice(1) : null;
    const unfinished = rest !== null && /^(\[[0-?]*[ -/]*|O)?$/.test(rest);
    if (unfinished && head.length < LONGEST_SEQUENCE) return false;
    const match = rest === null ? null : /^(?:\[([0-?]*)[ -/]*|O)([@-~])/.exec(rest);
    const token = match ? ESC + match[0] : String.fromCodePoint(head.codePointAt(0)!);
    this.pending = this.pending.slice(token.length);
    const input = match ? sequence(match[1] ?? '', match[2]!) : character(token);
    if (token === PASTE_START) this.pasted = '';
    else if (input) inputs.push(input);
    return true;
  }
}
