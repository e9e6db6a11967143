// What the bytes of one key press or mouse report mean, on xterm, screen, tmux, rxvt, kitty and the console.
import type { Input, Key } from './keys';

const CONTROLS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x1b': 'escape',
};

const CURSOR_KEYS: Record<string, Key> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  E: 'centre',
  H: 'home',
  F: 'end',
};

/** By their number. rxvt has 7 and 8 where the others have 1 and 4. */
const EDITING_KEYS: Record<string, Key> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};

/** The sequences that follow no pattern, without their Escape. */
const ODD_ONES = new Map<string, Key>(
  Object.entries({
    '[Z': 'shift-tab',
    // The Linux console.
    '\t': 'shift-tab',
    '[G': 'centre',
    // rxvt's arrows with Shift, and with Ctrl.
    '[a': 'shift-up',
    '[b': 'shift-down',
    '[c': 'shift-right',
    '[d': 'shift-left',
    Oa: 'up',
    Ob: 'down',
    Oc: 'right',
    Od: 'left',
    // The numpad in application mode.
    Ow: 'home',
    Ox: 'up',
    Oy: 'pageup',
    Ot: 'left',
    Ou: 'centre',
    Ov: 'right',
    Oq: 'end',
    Or: 'down',
    Os: 'pagedown',
    OM: 'enter',
    Ok: '+',
    Om: '-',
  }),
);

const SHIFT = '2';
const RXVT_SHIFT = '$';
/** An old-style mouse report adds this to each of its three numbers. */
const MOUSE_OFFSET = 32;

function pressed(key: Key | undefined, shifted: boolean = false): Input | null {
  return key ? { kind: 'key', key: shifted ? `shift-${key}` : key } : null;
}

function mouse([code, column = 0, row = 0]: number[]): Input | null {
  if (column < 1 || row < 1) return null;
  if (code === 64 || code === 65) return pressed(code === 64 ? 'wheel-up' : 'wheel-down');
  if (code !== 0 && code !== 2) return null;
  return { kind: 'click', x: column - 1, y: row - 1, button: code === 0 ? 'left' : 'right' };
}

/** Takes a whole sequence, without its Escape. Null for any that the game has no use for. */
export function meaningOfSequence(body: string): Input | null {
  if (body.startsWith('[M')) {
    return mouse([...body.slice(2)].map((byte) => byte.charCodeAt(0) - MOUSE_OFFSET));
  }
  const click = /^\[<(\d{1,3});(\d{1,4});(\d{1,4})M$/.exec(body);
  if (click) return mouse(click.slice(1).map(Number));
  // Of the modifiers only Shift alone changes a named key.
  const cursor = /^(?:\[1?|O|(?:\[1;|O1;|O)(\d{1,3}))([A-FH])$/.exec(body);
  if (cursor) return pressed(CURSOR_KEYS[cursor[2]!], cursor[1] === SHIFT);
  const editing = /^\[(\d)(?:;(\d{1,3}))?([~$^@])$/.exec(body);
  if (!editing) return pressed(ODD_ONES.get(body));
  return pressed(EDITING_KEYS[editing[1]!], editing[2] === SHIFT || editing[3] === RXVT_SHIFT);
}

/** Null for what no keyboard types: the upper controls, and the stand-in for a broken byte. */
export function meaningOfCharacter(char: string): Input | null {
  if (/[\x80-\x9f\uFFFD]/.test(char)) return null;
  const code = char.codePointAt(0)!;
  return pressed(CONTROLS[char] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : char));
}
