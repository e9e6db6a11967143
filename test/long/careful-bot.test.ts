import { botNamed } from '../../src/bots';
import { run } from '../../src/play/scripts/run';
import { Session } from '../../src/play/sessions/session';
import { seeds } from '../support/games';

function outcome(options) {
  const session = Session.begin(options);
  run(session, { script: [], bot: botNamed('careful') });
  return session.view.status;
}

test.each(['assassin', 'knight', 'wizard'])(
  'wins campaigns as the %s, and never stalls',
  (hero) => {
    const outcomes = seeds(4).map((seed) => outcome({ seed, hero }));
    expect(outcomes).toContain('won');
    expect(outcomes).not.toContain('playing');
  },
);

test('finishes games on the smallest valley', () => {
  expect(seeds(12).map((seed) => outcome({ seed, width: 10, height: 10 }))).not.toContain(
    'playing',
  );
});

test('plays only legal commands in the other modes', () => {
  expect(outcome({ seed: '2', mode: 'classic' })).toBe('lost');
  expect(outcome({ seed: '1', mode: 'duel' })).toBe('won');
});
