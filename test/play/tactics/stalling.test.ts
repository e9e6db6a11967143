import { botNamed } from '../../../src/bots/tactics';
import { run } from '../../../src/play/scripts/run';
import { TacticsSession } from '../../../src/play/tactics/session';

const siege = (seed) => TacticsSession.begin({ seed, mode: 'duel', enemy: 'siege' });

test('the random bot ends each round of a siege', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const session = siege(`${seed}`);
    for (let moves = 0; moves < 300 && session.view.status === 'playing'; moves++)
      session.send(botNamed('random')(session.view));
    expect([seed, session.view.status]).not.toEqual([seed, 'playing']);
  }
});

test('a bot that only makes moves which take no turn is stopped', () => {
  const session = siege('1');
  const [there, back] = [
    ['left', 'right'],
    ['right', 'left'],
    ['up', 'down'],
  ].find(([direction]) => !session.whyNot({ type: 'move', direction } as never));
  let moves = 0;
  const bot = { decide: () => (moves++ % 2 ? back : there) };
  expect(() => run(session, { script: [], bot })).toThrow(/answers in one round/);
});
