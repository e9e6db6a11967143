// What befalls the enemy's friends in an exchange, in the game and in its preview alike.
import { preview } from '../../src/game/advisor/preview';
import { parseCommand } from '../../src/game/notation/command-text';
import { viewOf } from '../../src/game/view/view';
import { provoke } from '../../src/rules/monsters/friends';
import { first, hitsOn, vitals } from '../support/games';
import { changed, must, SPARRING, stage } from './support';

/** The hero has walked into the dummy, and the friend is after him. */
function joined(on, setting = {}, friend = {}) {
  const content = changed(SPARRING, 'friend', { immobile: true, xp: 0, ...friend });
  const { game } = stage({ on, content, ...setting });
  provoke(game.world, first(game, 'friend'));
  must(game, 'right');
  return game;
}

const foreseen = (game, word) => preview(viewOf(game).duel.bout, parseCommand(word, SPARRING));

describe.each([
  ["the War horn's shout", 'shout', ':2:::/:@1::/:::::', { relics: ['war-horn'] }],
  ['the fire', 'burn', ':2:::/:@1::/:::::', {}],
  ['the enemy, driven into it,', 'heavy', ':::::/:@12:/:::::', {}],
])('%s', (_, word, on, setting) => {
  const ranged = { aid: { name: 'Jog', damage: 20, ranged: true } };

  test.each([
    ['fells a friend, who lends no aid', 1, {}, [10]],
    ['only hurts a friend, who lends its aid', 1000, {}, [10, 20]],
    [
      'fells a friend who rises, and helps',
      1,
      { special: { name: 'Up', risesWith: 50 } },
      [10, 20],
    ],
  ])('%s', (_, hp, fields, hits) => {
    const game = joined(on, setting, { ...ranged, ...fields });
    must(game, 'light');
    first(game, 'friend').vitals.hp = hp;
    const { taken } = foreseen(game, word);
    expect(first(game, 'friend').vitals.hp).toBe(hp);
    expect(hitsOn('human', must(game, word))).toEqual(hits);
    expect(taken).toBe(hits.reduce((total, hit) => total + hit));
  });
});

test('the preview counts the MP that Sap rising draws from the lashing of a friend', () => {
  const thorn = SPARRING.species.find(({ id }) => id === 'thorn');
  const game = joined(`${thorn.letter}2:::/:@1::/:::::`, {
    hero: 'wizard',
    talents: ['sap-rising'],
  });
  let lashes = 0;
  for (let left = thorn.strikes.every; left > 0; left--) {
    const { mp } = foreseen(game, 'light').end.hero.vitals;
    lashes += hitsOn('friend', must(game, 'light')).length;
    expect(mp).toBe(vitals(game).mp);
  }
  expect(lashes).toBe(1);
});
