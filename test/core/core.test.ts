import fc from 'fast-check';
import { scaled } from '../../src/core/arithmetic';
import { CellSet } from '../../src/core/cell-set';
import { Dice } from '../../src/core/dice';
import { distanceMap } from '../../src/core/distances';
import { bearing, Grid } from '../../src/core/grid';
import { fingerprint } from '../../src/core/hash';
import { BLOCKED, findPath } from '../../src/core/paths';

const boards = fc.record({
  width: fc.integer({ min: 1, max: 70 }),
  height: fc.integer({ min: 1, max: 12 }),
  seed: fc.string(),
});

test('percentages are rounded half up, once', () => {
  expect([scaled(15, 130), scaled(8, 140), scaled(10, 15)]).toEqual([20, 11, 2]);
  expect(scaled(8, 140, 150)).toBe(17);
  expect(scaled(15, 130, 150)).toBe(29);
});

test('seeds that look alike are different seeds', () => {
  const seeds = ['0', '-0', '00', '-1', '9007199254740992', '9007199254740993', 'żółw', 'zolw'];
  const states = seeds.map((seed) => Dice.seeded(seed, 'ecology').state().join());
  expect(new Set(states).size).toBe(seeds.length);
});

test('dice go on from their saved state', () => {
  const dice = Dice.seeded('1', 'duel');
  dice.below(10);
  const copy = new Dice(JSON.parse(JSON.stringify(dice.state())));
  expect(copy.shuffled([1, 2, 3, 4, 5, 6, 7])).toEqual(dice.shuffled([1, 2, 3, 4, 5, 6, 7]));
});

test('a fingerprint follows values, and not the order of keys', () => {
  expect(fingerprint({ a: 1, b: [2] })).toBe(fingerprint({ b: [2], a: 1 }));
  const values = [[1, 2], [12], ['1', 2], [[1], 2], { a: 1 }, { a: null }];
  expect(new Set(values.map(fingerprint)).size).toBe(values.length);
});

test('bearings', () => {
  const from = (x, y) => bearing({ x: 0, y: 0 }, { x, y });
  expect([from(0, -3), from(4, 4), from(-9, 1), from(0, 0)]).toEqual(['N', 'SE', 'W', null]);
});

test('a cell set finds what a plain search finds', () => {
  const property = fc.property(boards, fc.nat(14), ({ width, height, seed }, radius) => {
    const [grid, dice] = [new Grid(width, height), Dice.seeded(seed, 'test')];
    const members = new Set(Array.from({ length: grid.size }, () => dice.below(grid.size)));
    const set = new CellSet(grid);
    members.forEach((cell) => set.add(cell));
    const [centre, found] = [dice.below(grid.size), []];
    set.collectWithin(centre, radius, found);
    expect(found).toEqual(grid.square(centre, radius).filter((cell) => members.has(cell)));
    expect(set.countWithin(centre, radius)).toBe(found.length);
  });
  fc.assert(property, { seed: 1 });
});

test('a path is as short as the distance map says', () => {
  const property = fc.property(boards, ({ width, height, seed }) => {
    const [grid, dice] = [new Grid(width, height), Dice.seeded(seed, 'test')];
    const open = Array.from({ length: grid.size }, () => dice.chance(75));
    const [from, to] = [dice.below(grid.size), dice.below(grid.size)];
    const path = findPath(grid, {
      from,
      isGoal: (cell) => cell === to,
      cost: (cell) => (open[cell] ? 1 : BLOCKED),
      atLeast: (cell) => grid.steps(cell, to),
    });
    expect(path?.length ?? -1).toBe(distanceMap(grid, [from], (cell) => open[cell])[to]);
  });
  fc.assert(property, { seed: 1 });
});
