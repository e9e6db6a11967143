import { viewOf } from '../../src/game/view/view';
import { describeNextRiders } from '../../src/game/wording/announcement';
import { outcome } from './support';

const moves = [
  { name: 'Lift', kind: 'windup' },
  { name: 'Drop', kind: 'smash', damage: 20 },
];

test.each([
  [undefined, 20],
  [3, 24],
])('a wind-up after %s turns of the season announces the %i that will land', (grown, damage) => {
  const prepare = ({ world }) => {
    for (const { mind } of world.board.creatures()) if (mind) mind.grown = grown;
  };
  const { game } = outcome('right', { moves, prepare });
  expect(describeNextRiders(viewOf(game).duel)).toBe(`Drop follows, for ${damage}.`);
  expect(outcome('right light light', { moves, prepare }).lost).toBe(damage);
});
