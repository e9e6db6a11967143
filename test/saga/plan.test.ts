import { isPressed, nextSite, roundsToSpare } from '../../src/game/advisor/plan';
import { newGame } from '../../src/game/new-game';
import { viewOf } from '../../src/game/view/view';
import { RULES } from './support';

/** Where the goal line sends a new hero who has so many rounds to spare, and whose lords have so much HP. */
function advised(spare, hp) {
  const species = RULES.species.map((row) => (row.role === 'lord' ? { ...row, hp } : row));
  const game = newGame({ seed: '1', mode: 'saga', content: { ...RULES, species } });
  game.world.round = Math.floor(roundsToSpare(viewOf(game)) - spare);
  const view = viewOf(game);
  expect(isPressed(view)).toBe(true);
  return nextSite(view).row.kind;
}

test('short of time, a hero is sent to a lord whom he cannot beat only at the last', () => {
  expect([advised(150, 5000), advised(50, 5000)]).toEqual([
    expect.not.stringMatching('den'),
    'den',
  ]);
});
