import { botNamed } from '../../src/bots';
import { formatCommand } from '../../src/game/notation/command-text';
import { Session } from '../../src/play/sessions/session';
import { plain } from '../support/plain';
import { SECOND } from '../support/releases';

test('a whole campaign can be played a line at a time', () => {
  const session = Session.begin({ seed: '1', width: 24, height: 16, difficulty: 'easy' });
  const type = plain(session);
  let said = '';
  while (session.view.status === 'playing')
    said = type(formatCommand(botNamed('careful')(session.view)));
  expect(said).toMatch(/Victory: you slew the Dragon!\nKnight, level \d+, \d+ duels won/);
});

test('a whole saga can be played a line at a time, and reads out what its screens show', () => {
  const [, { commands }] = SECOND.corpus.find(([name]) => name.startsWith('--mode saga --seed 3'));
  const session = Session.begin({ mode: 'saga', seed: '3', difficulty: 'easy' });
  const type = plain(session);
  expect(type('plan')).toMatch(
    /travel:ford leads to the Ford, \d+ steps off\. Prize: relic\..*while 5 berries.*lair is locked/s,
  );
  expect(type('buildings')).toContain('build:well, for 11 coins.');
  expect(type('about poison')).toMatch(/^Poison\./);
  expect(type('about tolls')).toContain('once a duel');
  expect(type('about hedge-witch')).toMatch(/^Hedge Witch\./);
  const all = commands.map((command) => type(command)).join('\n');
  for (const words of [
    'choose:1 is',
    'Next: ',
    'circle:',
    'They call in',
    'sign:1',
    'Every monster now has',
    'Victory',
  ])
    expect([words, all.includes(words)]).toEqual([words, true]);
}, 120_000);
