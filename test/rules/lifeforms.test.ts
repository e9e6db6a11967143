import { LIFE_NUMBERS } from '../../src/content/lifeforms';
import { ruleListText } from '../../src/rules/lifeforms/rule-list';
import { ruleMind } from '../../src/rules/lifeforms/rule-mind';
import { parseRuleList } from '../../src/rules/lifeforms/rule-parser';
import { Pasture } from '../../src/rules/lifeforms/pasture';
import { found, stepPasture } from '../../src/rules/lifeforms/step';

const SEEDS = Array.from({ length: 20 }, (_, seed) => String(seed));

function pasture(seed = '1') {
  const board = new Pasture(LIFE_NUMBERS, { seed, width: 10, height: 10 });
  const put = (x, y, energy, speciesName = 'A') =>
    board.add({ species: 0, speciesName }, x, y, energy);
  const step = (...pairs) =>
    stepPasture(
      board,
      pairs.map(([individual, action]) => ({ individual, action })),
    );
  return { board, put, step };
}

describe('a step', () => {
  test('founders start with 10 energy, lose 4 a step, and die at 0', () => {
    const { board, step } = pasture();
    found(board, ['A', 'B'], 3);
    expect(board.individuals.map(({ energy }) => energy)).toEqual([10, 10, 10, 10, 10, 10]);
    board.individuals[0].energy = 8;
    step();
    step();
    expect(board.individuals.map(({ energy }) => energy)).toEqual([2, 2, 2, 2, 2]);
  });

  test('SitStill grazes up to 10, and grass grows 2 a step, up to 50', () => {
    const { board, put, step } = pasture();
    const [lush, poor] = [put(0, 0, 10), put(5, 5, 10)];
    board.setGreenness(5, 5, 3);
    step([lush, 'SitStill'], [poor, 'SitStill']);
    expect([lush.energy, poor.energy]).toEqual([16, 9]);
    expect([board.greenness(0, 0), board.greenness(5, 5), board.greenness(1, 1)]).toEqual([
      42, 2, 50,
    ]);
    for (let count = 0; count < 9; count++) step();
    expect([board.greenness(0, 0), board.greenness(5, 5)]).toEqual([50, 20]);
  });

  test.each([
    ['Move(1,0)', 1, 0],
    ['Move(-1,0)', 9, 0],
    ['Move(0,1)', 0, 1],
    ['Move(0,-1)', 0, 9],
  ])('%s from the bottom left leads to %i,%i and costs 1', (action, x, y) => {
    const { board, put, step } = pasture();
    const mover = put(0, 0, 10);
    step([mover, action]);
    expect(board.occupant(x, y)).toMatchObject({ x, y, energy: 5, lastAction: action });
    expect(board.occupant(0, 0)).toBeUndefined();
  });

  test('of two that make for one cell, the seed decides which gets it', () => {
    const winners = SEEDS.map((seed) => {
      const { board, put, step } = pasture(seed);
      step([put(0, 0, 10), 'Move(1,0)'], [put(2, 0, 10), 'Move(-1,0)']);
      expect(board.individuals.map(({ energy }) => energy).sort()).toEqual([5, 6]);
      return board.occupant(1, 0).name;
    });
    expect(new Set(winners).size).toBe(2);
  });

  test.each([
    [19, false, 55],
    [20, true, 36],
  ])('Eat needs prey with under half the energy: 40 against %i', (energy, alive, after) => {
    const { put, step } = pasture();
    const [eater, prey] = [put(0, 0, 40), put(1, 0, energy)];
    step([eater, 'Eat(1,0)']);
    expect([prey.alive, eater.energy]).toEqual([alive, after]);
  });

  test('Defend holds whoever acts first, and for that step only', () => {
    for (const seed of SEEDS) {
      const { put, step } = pasture(seed);
      const [eater, prey] = [put(0, 0, 90), put(1, 0, 20)];
      step([eater, 'Eat(1,0)'], [prey, 'Defend']);
      expect(prey).toMatchObject({ alive: true, energy: 16 });
      step([eater, 'Eat(1,0)'], [prey, null]);
      expect(prey.alive).toBe(false);
    }
  });

  test('prey that leaves first escapes, and whoever takes its cell is safe', () => {
    const fates = SEEDS.map((seed) => {
      const { put, step } = pasture(seed);
      const [eater, prey, other] = [put(0, 0, 90), put(1, 0, 10), put(2, 0, 10)];
      step([eater, 'Eat(1,0)'], [prey, 'Move(0,1)'], [other, 'Move(-1,0)']);
      expect(other.alive).toBe(true);
      expect(prey.y).toBe(prey.alive ? 1 : 0);
      return prey.alive;
    });
    expect(new Set(fates).size).toBe(2);
  });

  test('Reproduce shares the energy, and needs a free cell', () => {
    const { board, put, step } = pasture();
    const parent = put(0, 0, 41);
    step([parent, 'Reproduce(0,1)']);
    expect(parent.energy).toBe(17);
    expect(board.occupant(0, 1)).toMatchObject({ name: 'A-2', energy: 16, memory: null });
    step([parent, 'Reproduce(0,1)']);
    expect([parent.energy, board.individuals.length]).toEqual([13, 2]);
  });
});

describe('a rule list', () => {
  const source = (text) => ({ name: 'pets/a.rules', kind: 'rules', text });

  /** Its own kind is above it and a stranger to its right; the grass below beats that to its left. */
  function decide(text, change = undefined) {
    const { board, put } = pasture();
    const self = put(5, 5, 70);
    put(5, 6, 10);
    put(6, 5, 10, 'Wolf');
    put(5, 3, 10, 'Wolf');
    board.setGreenness(5, 5, 7);
    board.setGreenness(4, 5, 20);
    board.setGreenness(5, 4, 30);
    change?.(board);
    return ruleMind(source(`name A\n${text}`)).ask(board, [self], 1).decisions[0].action;
  }

  test.each([
    ['when energy > 69 reproduce', 'Reproduce(0,-1)'],
    ['when energy > 70 reproduce', 'SitStill'],
    ['WHEN energy>=70, then Defend # why not', 'Defend'],
    [
      'when grass = 7 and greenest = 30 and room = 2 and kin = 1 and strangers = 1 move',
      'Move(0,-1)',
    ],
    ['when grass <= 7 and kin < 1 move\notherwise eat\notherwise defend', 'Eat(1,0)'],
    ['when dice <= 100 and dice > 0 flee', 'Move(-1,0)'],
  ])('%j gives %s', (text, action) => expect(decide(text)).toBe(action));

  test('passes over a rule that cannot be done', () => {
    const curl = (board) => (board.occupant(6, 5).lastAction = 'Defend');
    expect(decide('otherwise eat\notherwise defend', curl)).toBe('Defend');
  });

  test('keeps off an edge that does not wrap, and takes no obstacle for a stranger', () => {
    const rock = { speciesName: '', name: '', lastAction: '' };
    const corridor = { width: 2, height: 1, beyond: rock, greenness: () => 9, occupant() {} };
    const self = { name: 'a', x: 0, y: 0, energy: 9, memory: null };
    const mind = ruleMind(source('otherwise eat\notherwise wander'));
    for (let seed = 0; seed < 10; seed++) {
      expect(mind.ask(corridor, [self], seed).decisions[0].action).toBe('Move(1,0)');
    }
  });

  test('is named after its file, and reads back as it is written', () => {
    const list = parseRuleList(source('when energy>69 and room>0 reproduce\notherwise flee'));
    expect(list.name).toBe('a');
    expect(parseRuleList(source(ruleListText(list)))).toEqual(list);
  });

  test.each([
    'name Mud Pup',
    'Name: Mud Pup',
    'name = Mud Pup',
    'name : "Mud Pup"',
    'name “Mud Pup”',
  ])('takes its name from: %s', (line) =>
    expect(parseRuleList(source(`${line}\notherwise graze`)).name).toBe('Mud Pup'),
  );

  test.each([
    ['\nwhen enrgy > 3 eat', 'pets/a.rules:2: "enrgy" is not a sense; did you mean "energy"?'],
    ['when constructor > 3 eat', ':1: "constructor" is not a sense'],
    ['when energy != 3 eat', ':1: "!=" is not a comparison'],
    ['when energy > lots eat', ':1: "energy >" needs a whole number'],
    ['when energy > 3', ':1: the rule ends without a deed'],
    ['otherwise eat grass', ':1: "grass" follows the deed'],
    ['name \x1b[2J\notherwise eat', ':1: give a name'],
    ['name A\nname B', ':2: the species already has a name'],
    ['# nothing', 'there are no rules'],
    ['otherwise eat\n'.repeat(51), ':51: a list has at most 50 rules'],
  ])('refuses bad list %#', (text, words) => {
    expect(() => parseRuleList(source(text))).toThrow(words);
  });
});
