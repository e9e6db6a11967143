import { TacticsSession } from '../../../src/play/tactics/session';

function logOf(map, command, relics = []) {
  const session = TacticsSession.begin({
    mode: 'saga',
    seed: '1',
    hero: 'knight',
    relics,
    map: { name: 'test', text: map },
  });
  return session.sendRecorded(command).lines[0].text;
}

describe('a collision names who moved, and whose each figure is', () => {
  test.each([
    ['@gr', 'heavy:right', [], 'You shove the goblin (14) into the boar-rider (8 each).'],
    [
      '@gj',
      'heavy:right',
      [],
      'You shove the goblin (14) into the jackal (goblin 8, jackal 30); the jackal dies (+3 MP).',
    ],
    ['@1r\n1 = cart', 'right', [], 'You push the cart into the boar-rider (16); the cart is lost.'],
    ['@..t', 'hook:right', ['crook'], 'You hook the turtle into you (12).'],
  ])('%j, %s', (map, command, relics, sentence) => {
    expect(logOf(map, command, relics)).toBe(sentence);
  });
});
