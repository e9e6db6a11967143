import path from 'node:path';
import fc from 'fast-check';
import { botNamed } from '../../src/bots';
import { COMMAND_GRAMMAR, parseCommand } from '../../src/game/notation/command-text';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { Session } from '../../src/play/sessions/session';
import { readSave, writeSave } from '../../src/storage/save-file';
import { scratch } from '../support/shell';

const file = path.join(scratch(), 'split.json');
function reloaded(session) {
  writeSave(file, session.toSave());
  return Session.resume(readSave(file));
}

const bare = Object.keys(COMMAND_GRAMMAR).filter((word) => COMMAND_GRAMMAR[word].length === 0);
const words = fc.constantFrom(...bare, 'add:wolf:3:4', 'add:borsch:5:5');
const hero = fc.constantFrom('assassin', 'knight', 'wizard');
const seed = fc.string({ minLength: 1 });
const ecology = fc.constantFrom('classic', 'living');
const worlds = fc.oneof(
  fc.record({ seed, ecology, mode: fc.constant('classic') }),
  fc.record({
    seed,
    ecology,
    hero,
    width: fc.integer({ min: 10, max: 24 }),
    height: fc.constant(12),
  }),
  fc.record({
    seed,
    hero,
    mode: fc.constant('duel'),
    enemy: fc.constantFrom('skeleton', 'dragon'),
  }),
);

test('equal seeds and commands give equal hashes, across a save and a load at any point', () => {
  const property = fc.property(
    worlds,
    fc.array(words, { minLength: 20, maxLength: 80 }),
    fc.nat(),
    (options, script, cut) => {
      const whole = Session.begin(options);
      let split = Session.begin(options);
      script.forEach((word, index) => {
        if (index === cut % script.length) split = reloaded(split);
        const command = parseCommand(word, whole.view.content);
        expect(split.send(command)).toEqual(whole.send(command));
      });
      expect(hashOf(reloaded(split).game)).toBe(hashOf(whole.game));
      expect(split.commands).toEqual(whole.commands);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a campaign that is saved and loaded in the middle of its duels ends as one played through', () => {
  const options = { seed: '7', hero: 'assassin', width: 30, height: 20 };
  const whole = Session.begin(options);
  let split = Session.begin(options);
  let loads = 0;
  const bot = botNamed('careful');
  while (whole.view.status === 'playing' && whole.view.round < 3000) {
    if (whole.view.duel && whole.commands.length % 4 === 0)
      [split, loads] = [reloaded(split), loads + 1];
    const command = bot(whole.view);
    whole.send(command);
    split.send(command);
  }
  expect(loads).toBeGreaterThan(5);
  expect(hashOf(split.game)).toBe(hashOf(whole.game));
});

test('the hash covers the generators', () => {
  const { game } = Session.begin({ seed: '1', mode: 'duel' });
  const before = hashOf(game);
  game.world.dice.duel.below(2);
  expect(hashOf(game)).not.toBe(before);
});
