import { botNamed } from '../../src/bots';
import { formatCommand } from '../../src/game/command-text';
import { finish } from '../../src/play/finish';
import { Session } from '../../src/play/session';
import { findFolders } from '../../src/storage/folders';
import { PlainGame } from '../../src/ui/plain/plain-game';
import { campaign, classic } from '../support/games';
import { scratch } from '../support/shell';

function plain(session) {
  const said = [];
  const game = new PlainGame(session, findFolders({ WORLDGAME_HOME: scratch() }), (line) =>
    said.push(line),
  );
  game.begin();
  return (line) => {
    said.length = 0;
    finish(game.hear(line));
    return said.join('\n');
  };
}

test('a whole campaign can be played a line at a time', () => {
  const session = Session.begin({ seed: '1', width: 24, height: 16, difficulty: 'easy' });
  const type = plain(session);
  let said = '';
  while (session.view.status === 'playing')
    said = type(formatCommand(botNamed('careful')(session.view)));
  expect(said).toMatch(/Victory: you slew the Dragon!\nKnight, level \d+, \d+ duels won/);
});

test('says where things are, reads out the duel menu, and keeps the map out of the duel', () => {
  const session = new Session(campaign('@.g'));
  const type = plain(session);
  expect(type('look')).toMatch(
    /Goblin, 80\/80 HP, roaming: 2 right, at 2,0\. It would hit you for \d+/,
  );
  expect(type('right*5 light')).toMatch(/1: Light attack, 12.*Next: hits for/s);
  expect(session.commands).toEqual(['right', 'right']);
  expect(type('2')).toContain('You hit the goblin for 18.');
  expect(type('lihgt')).toContain('did you mean "light"?');
});

test('warns of a fatal step, and takes it if told again', () => {
  const type = plain(new Session(classic('@%')));
  expect(type('right')).toContain('The berries would kill you.');
  expect(type('right')).toContain('Defeat');
});

test('warns a weak hero at the gate, and then reads out the race', () => {
  const type = plain(new Session(campaign('@kkk>D')));
  type('right*3');
  expect(type('right')).toContain('It would probably beat you.');
  expect(type('right')).toContain('You last 6 turns: deal 31 a turn.');
});

test('a whole saga can be played a line at a time, and reads out what its screens show', () => {
  const session = Session.begin({ mode: 'saga', seed: '3', difficulty: 'easy' });
  const type = plain(session);
  expect(type('plan')).toMatch(
    /travel:ford leads to the Ford, \d+ steps off\. Prize: relic\..*easy\. Sound play leaves you.*while 5 berries.*lair is locked/s,
  );
  expect(type('buildings')).toContain('build:well, for 11 coins.');
  expect(type('about poison')).toMatch(/^Poison\./);
  expect(type('about tolls')).toContain('once a duel');
  expect(type('about hedge-witch')).toMatch(/^Hedge Witch\./);
  const said = [];
  while (session.view.status === 'playing')
    said.push(type(formatCommand(botNamed('novice')(session.view))));
  const all = said.join('\n');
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

test('warns of a tree that the Dragon would not feel', () => {
  const session = new Session(campaign('.@>D'));
  const type = plain(session);
  expect(type('plant:thorn:left')).toContain('The Dragon is proof against trees');
  expect(session.commands).toEqual([]);
  type('plant:thorn:left');
  expect(session.commands).toEqual(['plant:thorn:left']);
});
