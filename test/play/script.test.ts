import fc from 'fast-check';
import { BadInput } from '../../src/core/bad-input';
import { formatOrder } from '../../src/play/errands/orders';
import { parseScript, stepsOf } from '../../src/play/scripts/script';
import { STILL } from '../support/games';

const parse = (text) => parseScript(text, 'moves.txt', STILL);

test('takes any separator, letter case and comment', () => {
  const steps = parse(' UP,down;\tWait*20 # left\r\n\r\nadd:Wolf:3:4 travel:home#done');
  expect(steps.map(({ order, times }) => `${formatOrder(order)}*${times}`)).toEqual([
    'up*1',
    'down*1',
    'wait*20',
    'add:wolf:3:4*1',
    'travel:home*1',
  ]);
});

test.each([
  ['up\nrihgt', 'In moves.txt, line 2: unknown command "rihgt"; did you mean "right"?'],
  ['up\r\n# rihgt\r\rup;rihgt\nup', 'In moves.txt, line 4: unknown command "rihgt"'],
  ['constructor', 'unknown command "constructor"'],
  ['add:wolff:1:1', 'there is no species "wolff"; did you mean "wolf"?'],
  ['travel', 'write it as travel:PLACE'],
  ['travel:moon', 'use home, forest, village, ruins, lair or pedlar'],
  ['goto:a:1', '"a" is not a coordinate'],
  ['wait*x', 'write it like wait*20'],
  ['wait*1000001', 'at most 1000000'],
])('refuses %j', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('steps are made only as they are asked for, and a repeated word only once', () => {
  const steps = stepsOf([{ text: 'up up rihgt', source: 'moves.txt' }], STILL);
  expect(steps.next().value.order).toBe(steps.next().value.order);
  expect(() => steps.next()).toThrow('unknown command "rihgt"');
});

test('each step knows its line, whatever the line ends', () => {
  expect(parse('up up # a\r\n\r\nup\rup\n\nup*3').map(({ line }) => line)).toEqual([1, 1, 3, 4, 6]);
});

test('any text is either a script or a clear error', () => {
  const pieces = fc.constantFrom(
    'up',
    'add',
    'goto',
    'wolf',
    ':',
    '*',
    '#',
    ' ',
    '\n',
    '-',
    '3',
    '\x1b',
    '😀',
  );
  const property = fc.property(fc.array(pieces), (parts) => {
    try {
      for (const { order } of parse(parts.join('')))
        expect(parse(formatOrder(order))[0].order).toEqual(order);
    } catch (error) {
      expect(error).toBeInstanceOf(BadInput);
      expect(error.message).not.toContain('\x1b');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
