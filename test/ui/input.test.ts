import fc from 'fast-check';
import { InputDecoder } from '../../src/ui/terminal/input';
import type { Input } from '../../src/ui/terminal/keys';
import { TERMINFO } from './terminfo';

function decode(...chunks) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.write(chunk)), ...decoder.flush()];
}
const keys = (...chunks) => decode(...chunks).map(({ key }) => key);
const bytesOf = (text) => [...Buffer.from(text)].map((byte) => Buffer.of(byte));
const raw = (text) => Buffer.from(text, 'latin1');

test('decodes arrows, the numpad and control keys', () => {
  expect(keys('\x1b[A\x1bOB\x1bOt\x1b[1;2C\x1b[E\r\x13\x7fż\x1b')).toEqual([
    'up',
    'down',
    'left',
    'shift-right',
    'centre',
    'enter',
    'ctrl-s',
    'backspace',
    'ż',
    'escape',
  ]);
});

test('an arrow that arrives in pieces is not Escape', () => {
  expect(keys('\x1b', '[', 'A')).toEqual(['up']);
});

test('keeps every click of a batch, and drops the releases', () => {
  expect(decode('\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<2;1;1M')).toEqual([
    { kind: 'click', x: 2, y: 3, button: 'left' },
    { kind: 'click', x: 0, y: 0, button: 'right' },
  ]);
});

test('pasted text is one input, never keys', () => {
  expect(decode('\x1b[200~q\r', '\x1b[A\x1b[20', '1~x')).toEqual([
    { kind: 'paste', text: 'q\r\x1b[A' },
    { kind: 'key', key: 'x' },
  ]);
});

test('any bytes decode the same, however they are cut', () => {
  const pieces = fc.constantFrom(
    '\x1b',
    '[',
    'O',
    '<',
    '200~',
    '201~',
    '0;1;1',
    'M',
    'A',
    '\r',
    '😀',
    '9'.repeat(40),
    ']',
    '\\',
    '$',
    '\x07',
  );
  const property = fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
    expect(decode(...parts)).toEqual(decode(parts.join('')));
    expect(decode(...bytesOf(parts.join('')))).toEqual(decode(parts.join('')));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe.each(Object.entries(TERMINFO))('the terminfo of %s', (_, { named, unused }) => {
  // The dot after each shows that the sequence takes no more than its own bytes.
  const sequencesOf = (list) => list.split(' ').map((body) => `\x1b${body}.`);

  test('gives the keys that it names', () => {
    for (const [key, list] of Object.entries(named)) {
      for (const bytes of sequencesOf(list)) {
        expect([bytes, keys(bytes), keys(...bytes)]).toEqual([bytes, [key, '.'], [key, '.']]);
      }
    }
  });

  test('gives nothing for the rest', () => {
    for (const bytes of sequencesOf(unused)) {
      expect([bytes, keys(bytes), keys(...bytes)]).toEqual([bytes, ['.'], ['.']]);
    }
  });
});

test('an old-style mouse report is a click in every column, and never keys', () => {
  const report = (...numbers) => Buffer.of(27, 91, 77, ...numbers.map((number) => number + 32));
  for (let column = 1; column <= 223; column++) {
    // With row 137, some pairs of bytes spell a character in UTF-8.
    expect(decode(report(0, column, 137), report(3, column, 137), '.')).toEqual([
      { kind: 'click', x: column - 1, y: 136, button: 'left' },
      { kind: 'key', key: '.' },
    ]);
  }
  expect(keys(report(64, 81, 1), report(65, 83, 1))).toEqual(['wheel-up', 'wheel-down']);
  expect(keys(raw('\x1b[M \0s.'))).toEqual(['.']);
});

test.each([
  ['Alt and a letter', '\x1bq'],
  ['Alt and a letter of two bytes', '\x1bż'],
  ['Alt and Enter', '\x1b\r'],
  ["urxvt's mouse report", '\x1b[32;83;5M'],
  ['a report of the cursor', '\x1b[12;40R'],
  ['a report of the size', '\x1b[8;24;80t'],
  ['a report of a mode', '\x1b[?2004;1$y'],
  ["a key in kitty's own protocol", '\x1b[113;3u'],
  ['a change of focus', '\x1b[I\x1b[O'],
  ['an answer about colour', '\x1b]11;rgb:1111/2222/3333\x07'],
  ['an answer about the version', '\x1bP>|tmux 3.3a\x1b\\'],
  ['an overlong sequence', `\x1b[${'1;'.repeat(500)}q`],
  ['a sequence that another breaks off', '\x1b[1;\x1b[2~'],
  ['the end of a paste that never began', '\x1b[201~'],
  ['bytes that are not UTF-8', raw('\xf1\x9b\xff')],
])('drops %s whole', (_, bytes) => {
  expect([keys(bytes, '.'), keys(...bytesOf(bytes), '.')]).toEqual([['.'], ['.']]);
});

test('Alt leaves an arrow an arrow, and nothing unfinished swallows Ctrl-C', () => {
  expect(keys('\x1b\x1b[A\x1b[1;3A')).toEqual(['up', 'up']);
  for (const start of ['\x1b', '\x1b[1;', '\x1b[M', '\x1b[[', '\x1bO', '\x1b]0']) {
    expect(keys(`${start}\x03`)).toEqual(['ctrl-c']);
  }
  expect(keys('\x1b\x1b')).toEqual(['escape', 'escape']);
});

describe('after a silence', () => {
  /** Each chunk comes after the decoder has given up waiting. */
  function slowly(...chunks) {
    const decoder = new InputDecoder();
    const inputs = chunks.flatMap((chunk) => [...decoder.write(chunk), ...decoder.flush()]);
    return inputs.map((input) => input.key ?? `${input.kind} ${input.text ?? input.x}`);
  }

  test('the rest of a sequence is not keys, but a key is', () => {
    expect(slowly('\x1b', '[<0;3;4M')).toEqual(['escape', 'click 2']);
    expect(slowly('\x1b', '[', 'q')).toEqual(['escape', '[', 'q']);
  });

  test('the rest of a paste is still pasted', () => {
    expect(slowly('\x1b[200~one', 'sq sq', 'end\x1b[20', '1~', 'q')).toEqual([
      ...['paste one', 'paste sq sq', 'paste end', 'paste '],
      'q',
    ]);
  });

  test('a paste that never ends does not lock the keyboard', () => {
    expect(slowly('\x1b[200~one', '\x1b[A', 'q')).toEqual(['paste one', 'up', 'q']);
  });
});

describe('on a slow line', () => {
  /** Plays the terminal's part: a number is a silence, in milliseconds. */
  function heard(...events: (string | number)[]): string[] {
    const decoder = new InputDecoder();
    const inputs: Input[] = [];
    let silence = 0;
    for (const event of [...events, Infinity]) {
      if (typeof event === 'string') inputs.push(...decoder.write(event, silence));
      else if (event >= (decoder.patience ?? NaN)) inputs.push(...decoder.flush());
      silence = typeof event === 'string' ? 0 : event;
    }
    return inputs.map((input) =>
      input.kind === 'key' ? input.key : input.kind === 'paste' ? `paste ${input.text}` : 'click',
    );
  }
  const every = (ms: number, chunks: Iterable<string>): (string | number)[] =>
    [...chunks].flatMap((chunk) => [ms, chunk]);
  const START = '\x1b[200~';

  test.each([10, 40, 90])('every key is itself with its bytes %i ms apart', (ms) => {
    for (const { named } of Object.values(TERMINFO)) {
      for (const [key, list] of Object.entries(named)) {
        // The console's Shift-Tab cannot be told from Escape and then Tab.
        for (const body of list.split(' ').filter((each) => each !== '\t'))
          expect([body, heard(...every(ms, `\x1b${body}`))]).toEqual([body, [key]]);
      }
    }
    expect(heard(...every(ms, '\x1b[<0;13;14M'))).toEqual(['click']);
    expect(heard(...every(ms, `${START}q\x1b[201~`))).toEqual(['paste q']);
  });

  test('a key pressed soon after Escape is not taken for Alt', () => {
    expect(heard('\x1b', 40, 'q', 40, '\x1b', 40, '\x1b[A')).toEqual([
      'escape',
      'q',
      'escape',
      'up',
    ]);
    expect(heard('\x1b', 2, 'q')).toEqual([]);
  });

  test.each([30, 200, 900])('keys %i ms apart get past a paste that never ends', (ms) => {
    const lost = Math.ceil(1000 / ms) - 1;
    expect(heard(`${START}one`, ...every(ms, 'x'.repeat(50)))).toEqual([
      `paste one${'x'.repeat(lost)}`,
      ...'x'.repeat(50 - lost),
    ]);
  });

  test('so do Escape, keys that come in bursts, and Ctrl-C at once', () => {
    expect(heard(`${START}one`, 2000, '\x1b')).toEqual(['paste one', 'escape']);
    expect(heard(`${START}one`, 500, '\x1b', 600, '\x1b')).toEqual(['paste one', 'escape']);
    expect(heard(`${START}one`, 4000, 'ab')).toEqual(['paste one', 'a', 'b']);
    expect(heard(START, ...every(800, ['ab', 'cd', 'ef', 'gh']))).toEqual([
      'paste abcdef',
      'g',
      'h',
    ]);
    expect(heard(`${START}one`, 40, '\x03')).toEqual(['paste one', 'ctrl-c']);
  });

  test('and past a sequence that never ends', () => {
    expect(heard('\x1bP', ...every(300, 'abcde'))).toEqual(['d', 'e']);
  });

  test('a paste that is only slow is never keys', () => {
    const [line, END] = ['q'.repeat(20), '\x1b[201~'];
    for (const middle of [
      every(900, Array(9).fill(line)),
      every(2, line.repeat(100)),
      [9000, line],
      [9000, 'qq\x1b[201~'],
    ])
      expect(heard(START, ...middle, END).filter((input) => !input.startsWith('paste'))).toEqual(
        [],
      );
  });
});
