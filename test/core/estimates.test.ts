import { bootstrapped, mean, percentage } from '../../src/core/estimates';

test.each([
  [0, 10, 0, 27.75],
  [5, 10, 23.66, 76.34],
  [10, 10, 72.25, 100],
])("%i of %i has Wilson's interval", (successes, trials, low, high) => {
  expect(percentage(successes, trials)).toEqual({
    value: (100 * successes) / trials,
    low: expect.closeTo(low, 1),
    high: expect.closeTo(high, 1),
  });
});

test('the bootstrap of a mean is about two standard errors each way', () => {
  const coins = Array.from({ length: 400 }, (_, index) => 100 * (index % 2));
  expect(bootstrapped(coins, mean)).toEqual({
    value: 50,
    low: expect.closeTo(45.1, 0),
    high: expect.closeTo(54.9, 0),
  });
});
