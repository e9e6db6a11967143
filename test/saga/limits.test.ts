// The rules that keep one trick from deciding every duel.
import { viewOf } from '../../src/game/view/view';
import { duelOption } from '../../src/game/wording/duel-menu';
import { refusal } from '../support/games';
import { outcome } from './support';

test.each([
  [[150, 150], 40],
  [[150, 150, 130], 46],
  [[50, 50], 5],
  [[200, 200, 50], 30],
])('scales of %j make a blow of 20 into %i', (scales, dealt) => {
  const effects = scales.map((scale) => ({ on: 'struck', do: { scale } }));
  expect(outcome('right light', { dummy: { effects } }).dealt).toBe(dealt);
});

test('a shout in a duel needs a turn of something else before the next', () => {
  expect(refusal(outcome('right shout').game, 'shout')).toMatch(/breath/);
  expect(outcome('right shout light shout').unnerved).toBe(40);
});

test("the menu gives Burn's damage as talents change it", () => {
  const view = viewOf(outcome('right', { hero: 'wizard', talents: ['pyromancy'] }).game);
  expect(duelOption(view, view.duel, { type: 'burn' }).effect).toBe('7 a round for 4');
});
