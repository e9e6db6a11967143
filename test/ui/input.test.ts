import fc from 'fast-check';
import { InputDecoder } from '../../src/ui/terminal/input';

function decode(...chunks) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.write(chunk)), ...decoder.flush()];
}
const keys = (...chunks) => decode(...chunks).map(({ key }) => key);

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
  );
  const property = fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
    expect(decode(...parts)).toEqual(decode(parts.join('')));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
