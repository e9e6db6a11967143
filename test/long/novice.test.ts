import { botNamed } from '../../src/bots';
import { nextAdvice } from '../../src/game/advisor/advice';
import { step } from '../../src/game/game';
import { newGame } from '../../src/game/setup/new-game';
import { viewOf } from '../../src/game/view/view';
import { does, saga } from '../old-saga/year/support';
import { vitals } from '../support/games';

test.each([
  { mode: 'saga' },
  { mode: 'saga', ordeal: 10 },
  { mode: 'campaign' },
  { mode: 'homestead', rules: 2 },
  { mode: 'classic' },
  { mode: 'duel' },
])('the novice gives only legal commands: %j', (options) => {
  const game = newGame({ seed: '7', ...options });
  const novice = botNamed('novice');
  for (let left = 200; left > 0 && viewOf(game).status === 'playing'; left--)
    expect(step(game, novice(viewOf(game))).refusal).toBeFalsy();
  expect(game.world.round).toBeGreaterThan(0);
});

test('the goal line does not tell a hurt hero to rest where borsch is poisoning him', () => {
  const game = saga('.@&');
  vitals(game).hp = 70;
  does(game, 'wait*6');
  expect(nextAdvice(viewOf(game)).why).toBe('in-aura');
});
