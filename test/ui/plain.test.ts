import { Session } from '../../src/play/sessions/session';
import { campaign, classic } from '../support/games';
import { plain } from '../support/plain';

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

test('looks at the one cell that is named, and says why a bad one is bad', () => {
  const type = plain(new Session(campaign('@.g~')));
  expect(type('look 3,0')).toMatch(/^Water: 3 right, at 3,0\./);
  expect(type('look 9,9')).toContain('off the map');
  expect(type('look goblin')).toContain('is not a cell');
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

test('warns of a tree that the Dragon would not feel', () => {
  const session = new Session(campaign('.@>D'));
  const type = plain(session);
  expect(type('plant:thorn:left')).toContain('The Dragon is proof against trees');
  expect(session.commands).toEqual([]);
  type('plant:thorn:left');
  expect(session.commands).toEqual(['plant:thorn:left']);
});
