import { ACTIONS } from '../../src/rules/lifeforms/actions';
import { scriptMind } from '../../src/sandbox/script-mind';
import { script } from './scripts';

const WOLF = { speciesName: 'Wolf', name: 'Żółw', lastAction: 'Eat(0,-1)' };

const boardOf = (width, height, more = {}) => ({
  width,
  height,
  greenness: (x, y) => (x + 3 * y) % 51,
  occupant: (x, y) => (x === width - 1 && y === 0 ? WOLF : undefined),
  ...more,
});
const one = (more = {}) => ({ name: 'Test-1', x: 0, y: 0, energy: 10, memory: null, ...more });
const crowd = (count) => Array.from({ length: count }, (_, energy) => one({ energy }));

async function ask(source, individuals = [one()], board = boardOf(10, 10)) {
  return (await scriptMind(source)).ask(board, individuals, 1);
}

/** What a script makes of an expression. */
async function evaluate(expression, board = boardOf(10, 10)) {
  const source = script(`self.memory.seen = ${expression}; return 'Defend';`);
  const [{ memory, fault }] = (await ask(source, [one({ y: 2 })], board)).decisions;
  expect(fault).toBeUndefined();
  return JSON.parse(memory).seen;
}

const QUERIES = `['isOccupied', 'getSpeciesName', 'getIndividualName', 'lastAction', 'getGreennessOfGrass']`;
const lookAt = (...cells) =>
  `${JSON.stringify(cells)}.map(([x, y]) => ${QUERIES}.map((query) => world[query](x, y)))`;

describe('the contract', () => {
  test('self and world tell what they should', async () => {
    expect(await evaluate('[self, world.maxX, world.maxY]', boardOf(10, 12))).toEqual([
      {
        energy: 10,
        individualName: 'Test-1',
        speciesName: 'Test',
        classDescription: 'test',
        xPosition: 0,
        yPosition: 2,
      },
      9,
      11,
    ]);
  });

  test('any coordinates wrap, and an empty cell gives empty text', async () => {
    const wolf = [true, 'Wolf', 'Żółw', 'Eat(0,-1)', 9];
    const seen = await evaluate(lookAt([9, 0], [-1, 10], [-0.5, 0.5], [1e15 + 9, -1e15], [2, 1]));
    expect(seen).toEqual([wolf, wolf, wolf, wolf, [false, '', '', '', 5]]);
  });

  test('of a 2000x2000 board, only the parts looked at are read', async () => {
    const greenness = jest.fn((x, y) => (x + 3 * y) % 51);
    const seen = await evaluate(lookAt([-1, 0], [1000, 1999]), boardOf(2000, 2000, { greenness }));
    expect(seen).toEqual([
      [true, 'Wolf', 'Żółw', 'Eat(0,-1)', 1999 % 51],
      [false, '', '', '', 6997 % 51],
    ]);
    expect(greenness.mock.calls.length).toBeLessThan(1000);
  });

  test('a board with something beyond it does not wrap', async () => {
    const board = boardOf(10, 10, { beyond: { speciesName: '', name: '', lastAction: '' } });
    const rock = [true, '', '', '', 0];
    expect(await evaluate(lookAt([-1, 0], [0, 10]), board)).toEqual([rock, rock]);
  });

  test('every action comes through, for more individuals than one batch holds', async () => {
    const source = script(
      'return ALL[self.energy % 14];',
      `const ALL = ${JSON.stringify(ACTIONS)};`,
    );
    const { decisions } = await ask(source, crowd(2100));
    expect(decisions.map(({ action }) => action)).toEqual(
      crowd(2100).map((_, at) => ACTIONS[at % 14]),
    );
  });

  test('initialise runs once, and a mind loaded afresh goes on alike from memory and a seed', async () => {
    const source = script(
      `self.memory.rolls.push(Math.random()); return 'Defend';`,
      'export function initialise(self) { self.memory = { rolls: [] }; }',
    );
    const [first, second, board] = [
      await scriptMind(source),
      await scriptMind(source),
      boardOf(9, 9),
    ];
    const next = (mind, memory, seed) =>
      mind.ask(board, [one({ memory })], seed).decisions[0].memory;
    const saved = next(first, null, 1);
    expect(next(second, saved, 2)).toBe(next(first, saved, 2));
    expect(next(first, saved, 3)).not.toBe(next(first, saved, 2));
    expect(new Set(JSON.parse(next(second, saved, 2)).rolls).size).toBe(2);
  });

  test('what initialise remembers outlasts a fault in the first action', async () => {
    const source = script(
      'throw 1;',
      'export const initialise = (self) => { self.memory.a = 1; };',
    );
    expect((await ask(source)).decisions[0].memory).toBe('{"a":1}');
  });

  test('there is no clock, file, network or process to reach', async () => {
    const names = 'Date performance setTimeout require process fetch std os WeakRef'.split(' ');
    const reach = `world.isOccupied.constructor('return globalThis')()`;
    expect(await evaluate(`${JSON.stringify(names)}.filter((name) => ${reach}[name])`)).toEqual([]);
  });

  test('console.log is bounded, and stays text', async () => {
    const body = `for (let i = 0; i < 99; i++) console.log('\\x1b[2J', { i }, 'x'.repeat(999));`;
    const { logs } = await ask(script(body));
    expect(logs).toHaveLength(20);
    expect(logs[1]).toBe(`${'\uFFFD[2J {"i":1} '.padEnd(200, 'x')}...`);
  });
});

describe('a fault costs one individual its turn', () => {
  test.each([
    [`throw new Error('a\\nb\\x07')`, 4, 'Error: a b\uFFFD'],
    ['throw null', 3, 'it threw null'],
    ['while (self) world.maxX', 4, 'over 200,000 operations'],
    ['for (;;) try { for (;;); } catch {}', 4, 'over 200,000 operations'],
    ['(async () => { for (;;); })()', 3, 'over 200,000 operations'],
    ['nextAction(self, world)', 4, 'stack overflow'],
    ['self.energy = 999', 4, "'energy' is read-only"],
    ['world.isOccupied(NaN, 0)', 4, 'must be a finite number, not NaN'],
    ['return', 3, 'returned undefined'],
    [`return { toString: () => 'Defend' }`, 3, 'return an action like'],
    [`return Promise.resolve('Defend')`, 3, 'cannot be async'],
    [`return 'Move(1,1)'`, 3, 'aim at (1,0)'],
    [`return 'Move(1, 0)'`, 3, 'write "Move(1,0)"'],
    [`return 'constructor'`, 3, 'not an action'],
    [`self.memory.diary = 'x'.repeat(2000)`, 3, 'over 1024 characters'],
    ['self.memory.me = self.memory', 3, 'nothing in it can contain itself'],
    ['self.memory = 7', 3, 'no longer an object'],
  ])('%s', async (body, line, words) => {
    const source = script(`if (self.energy === 1) { ${body}; } return 'Defend';`);
    const { decisions, disqualified } = await ask(source, crowd(3));
    expect(decisions.map(({ action }) => action)).toEqual(['Defend', null, 'Defend']);
    expect(decisions[1]).toMatchObject({
      memory: '{}',
      fault: { line, message: expect.stringContaining(words) },
    });
    expect(disqualified).toBeUndefined();
  });

  test('a species that always loops soon uses up its step', async () => {
    const { decisions } = await ask(script('for (;;);'), crowd(100));
    const endless = decisions.filter(({ fault }) => fault.message.includes('endless loop'));
    expect(endless.length).toBeLessThan(12);
    expect(decisions.at(-1).fault.message).toContain("used up this step's operations");
  });

  test('the limit falls in the same place whatever was asked before', async () => {
    const source = script(`for (let i = 0; i < self.energy; i++); return 'Defend';`);
    const [fresh, used] = [await scriptMind(source), await scriptMind(source)];
    used.ask(boardOf(9, 9), [one({ energy: 2500 })], 1);
    const faulty = (mind) =>
      [100, 104, 107, 109, 111, 115, 220].map(
        (thousands) =>
          !!mind.ask(boardOf(9, 9), [one({ energy: thousands * 1000 })], 1).decisions[0].fault,
      );
    const expected = faulty(fresh);
    expect(new Set(expected).size).toBe(2);
    expect(faulty(used)).toEqual(expected);
  });
});

test.each([
  [`for (;;) kept.push('x'.repeat(1e6) + kept.length);`, 'over 32 MB'],
  [`eval('('.repeat(1e5));`, 'broke its sandbox'],
  [`new Array(1e9).join('');`, 'too long inside built-in functions'],
])('what the sandbox cannot recover from stops the species: %s', async (body, words) => {
  const mind = await scriptMind(script(body, 'const kept = [];'));
  for (let asked = 0; asked < 2; asked++) {
    const { decisions, disqualified } = mind.ask(boardOf(9, 9), crowd(2), 1);
    expect(disqualified.message).toMatch(words);
    expect(decisions.map(({ action }) => action)).toEqual([null, null]);
  }
});

describe('refused before the start', () => {
  const edited = (from, to) => ({ ...script(''), text: script('').text.replace(from, to) });
  test.each([
    [script('return (;'), 'test.js:4: SyntaxError'],
    [script('', `throw new Error('no');`), 'test.js:2: Error: no'],
    [script('', 'for (;;);'), 'operations to load'],
    [script('', `import 'node:fs';`), 'imports nothing'],
    [script('', 'await 1;'), 'awaits at the top level'],
    [script('', 'module.exports = {};'), 'write "export const"'],
    [script('', 'export const initialise = 3;'), 'test.js:2: initialise is not a function'],
    [edited('export function', 'function'), 'test.js:3: nextAction is not exported'],
    [edited('classDescription', 'description'), 'test.js: classDescription is not exported'],
    [edited(`'Test'`, `'\\x1b[2J'`), 'test.js:1: speciesName will not do'],
    [edited(`'Test'`, '7'), 'test.js:1: speciesName will not do'],
  ])('bad script %#', async (source, words) => {
    await expect(scriptMind(source)).rejects.toMatchObject({
      name: 'BadInput',
      message: expect.stringContaining(words),
    });
  });
});
