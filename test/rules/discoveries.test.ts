import { newGame } from '../../src/game/setup/new-game';
import {
  board,
  campaign,
  count,
  hero,
  hitsOn,
  play,
  seeds,
  STILL,
  stop,
  vitals,
} from '../support/games';

/** A map whose `$` is the discovery with this id. */
function holding(id, map) {
  return campaign(map, {
    content: { ...STILL, discoveries: STILL.discoveries.filter((row) => row.id === id) },
  });
}

test('valleys hold a few discoveries, and not the same few', () => {
  const hoards = seeds(12).map((seed) =>
    newGame({ seed })
      .world.finds.map(({ discovery }) => discovery)
      .sort(),
  );
  expect(Math.min(...hoards.map(({ length }) => length))).toBeGreaterThanOrEqual(2);
  expect(new Set(hoards.flat())).toEqual(new Set(STILL.discoveries.map(({ id }) => id)));
  expect(new Set(hoards.map(String)).size).toBeGreaterThan(5);
});

test('coming upon one stops a run, once, and not a journey', () => {
  const valley = () => holding('cache', `@${'.'.repeat(12)}$`);
  const game = valley();
  expect([stop(game, 'run:right').why, stop(game, 'run:right')]).toEqual(['discovery', undefined]);
  expect(stop(valley(), 'goto:12:0')).toBeUndefined();
});

test('fire opens the way to a cache behind borsch', () => {
  const game = holding('cache', '...&./@.&$&/...&.');
  expect(hitsOn('human', play(game, 'burn right*3'))).toEqual([]);
  expect(hero(game)).toMatchObject({ coins: 4, pack: { star: 1 } });
});

test('a shrine answers only to fire, and only once', () => {
  const game = holding('shrine', '@$');
  vitals(game).hp = 1;
  play(game, 'right wait');
  expect(hero(game).hp).toBe(1);
  play(game, 'burn left');
  expect([hero(game).hp, board(game)]).toEqual([hero(game).maxHp, '@.']);
});

test('a led cyber-sheep keeps up, clears borsch and butts insurers, but never the hero', () => {
  const game = holding('whistle', 'c@$......./........../......&.../.........I');
  const happenings = play(game, 'right wait*4 right*2 wait*8 right*4 wait*12');
  expect([
    count(game, 'borsch'),
    hitsOn('assessor', happenings)[0],
    hitsOn('human', happenings),
  ]).toEqual([0, 22, []]);
});
