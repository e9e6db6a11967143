import { newGame } from '../../../src/game/tactics/new-game';
import { hashOf } from '../../../src/game/tactics/snapshot';
import { runs } from '../support/random-games';
import { faultsOf } from '../support/valley-faults';

test('every valley can be finished, and each season starts in peace', () => {
  const faults = runs(12).flatMap((run) =>
    faultsOf(newGame({ mode: 'saga', seed: `${run}` }).state).map((fault) => `${run}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test.each([
  [84, 42],
  [85, 61],
  [131, 45],
  [160, 100],
])('so can one of %i by %i', (width, height) => {
  const { state } = newGame({ mode: 'saga', seed: '1', width, height });
  expect([state.grid.width, state.grid.height, ...faultsOf(state)]).toEqual([width, height]);
});

test('a board that is too small is refused, with the least size that will do', () => {
  expect(() => newGame({ mode: 'saga', seed: '1', width: 83, height: 64 })).toThrow(
    'use 84x42 or more',
  );
});

test('a seed always makes the same valley, and another seed another', () => {
  const valleyOf = (seed: string): string =>
    hashOf({ ...newGame({ mode: 'saga', seed }), seed: '' });
  expect(valleyOf('1')).toBe(valleyOf('1'));
  expect(valleyOf('1')).not.toBe(valleyOf('2'));
});
