import { newGame } from '../../src/game/setup/new-game';
import { cloneGame, hashOf } from '../../src/game/snapshots/snapshot';
import { reportOf } from '../../src/game/view/report';
import { viewOf } from '../../src/game/view/view';
import {
  board,
  campaign,
  first,
  hero,
  hitsOn,
  lucky,
  play,
  refusal,
  rolling,
  sheet,
  STILL,
  unlucky,
  vitals,
} from '../support/games';

function carrying(pack, game) {
  Object.assign(sheet(game), { pack, armour: 0 });
  return game;
}
const damageOf = (id) => STILL.species.find((row) => row.id === id).damage;

describe('the pedlar', () => {
  test("sells at the arena's prices, from a limited stock, and takes no turn over it", () => {
    const game = campaign('@P');
    sheet(game).coins = 5;
    play(game, 'buy:shell buy:boomerang buy:mushroom buy:star');
    expect(hero(game)).toMatchObject({
      coins: 0,
      pack: { shell: 1, boomerang: 1, mushroom: 1, star: 1 },
    });
    expect(refusal(game, 'buy:shell')).toBe('That costs 1 coin; you have 0.');
    sheet(game).coins = 99;
    expect(refusal(game, 'buy:kit*9')).toBe('The pedlar has sold out of those.');
    expect([hero(game).kits, game.world.round]).toEqual([
      STILL.duel.repairKits + STILL.pedlar.stock.kit,
      0,
    ]);
  });

  test('must be beside the hero', () => {
    expect(refusal(campaign('@.P'), 'buy:star')).toBe('Buying needs you beside the pedlar.');
  });

  test('stands in the Mountain Village', () => {
    const { map, pedlar } = viewOf(newGame({ seed: '1' }));
    expect(map.placeAt(pedlar.cell)).toBe('village');
  });

  test('duels pay the coins', () => {
    const game = campaign('@g');
    play(game, 'right light*6');
    expect(hero(game).coins).toBe(STILL.species.find(({ id }) => id === 'goblin').coins);
  });
});

describe('items', () => {
  test('a shell deals 10, and a mushroom heals 15', () => {
    const game = carrying({ shell: 1, mushroom: 1 }, campaign('@z'));
    vitals(game).hp = 60;
    const happenings = play(game, 'right use:shell use:mushroom');
    expect(hitsOn('skeleton', happenings)).toEqual([10]);
    expect([hero(game).hp, hero(game).pack]).toEqual([60 + 15 - 2 * damageOf('skeleton'), {}]);
  });

  test('a boomerang deals 35: half the time to the thrower', () => {
    const thrown = (roll) =>
      play(rolling(roll, carrying({ boomerang: 1 }, campaign('@z'))), 'right use:boomerang');
    expect([
      hitsOn('skeleton', thrown(50)),
      hitsOn('skeleton', thrown(49)),
      hitsOn('human', thrown(49))[0],
    ]).toEqual([[35], [], 35]);
  });

  test('a star absorbs 75% of one hit, in a duel or on the map', () => {
    const blow = damageOf('skeleton');
    expect(hitsOn('human', play(carrying({ star: 1 }, campaign('@z')), 'right light*2'))).toEqual([
      Math.round(blow / 4),
      blow,
    ]);
    expect(hitsOn('human', play(carrying({ star: 1 }, campaign('@%%')), 'right*2'))).toEqual([
      8, 30,
    ]);
    expect(
      hitsOn(
        'human',
        play(lucky(carrying({ star: 1, boomerang: 1 }, campaign('@.t'))), 'throw:boomerang:2:0'),
      ),
    ).toEqual([9]);
  });

  test('a star neither reduces Fire Breath nor is spent on it', () => {
    const game = carrying({}, campaign('@D'));
    play(game, 'right light*2');
    sheet(game).pack.star = 1;
    expect([hitsOn('human', play(game, 'light')), hero(game).pack]).toEqual([
      [2 * damageOf('dragon')],
      { star: 1 },
    ]);
  });

  test('a shell thrown on the map kills wildlife, and sets a monster hunting', () => {
    const game = unlucky(carrying({ shell: 2 }, campaign('@~w~/.~~~/...V')));
    play(game, 'throw:shell:2:0 throw:shell:3:2');
    expect([
      board(game).includes('w'),
      first(game, 'vampire').mind.aim,
      first(game, 'vampire').vitals.hp,
    ]).toEqual([false, 'hunting', 80]);
  });

  test.each([
    ['@.....t', 'throw:shell:6:0', `You can throw only ${STILL.pedlar.throwRange} cells.`],
    ['@#t', 'throw:shell:2:0', 'That must be thrown at something in sight.'],
    ['@.', 'use:shell', 'That must be thrown at something in sight.'],
    ['@>D', 'throw:shell:2:0', 'The Dragon is out of reach of fire and missiles.'],
    ['@D', 'right use:shell', 'The Dragon is out of reach of fire and missiles.'],
    ['@.', 'use:mushroom', 'You have no mushroom.'],
  ])('on %s, %s is refused', (map, script, reason) => {
    const game = carrying({ shell: 1 }, campaign(map));
    expect([refusal(game, script), hero(game).pack]).toEqual([reason, { shell: 1 }]);
  });
});

describe('one-up', () => {
  function fallen(options = {}) {
    const game = campaign('H...@V', options);
    Object.assign(sheet(game), {
      coins: 7,
      keys: ['goblin'],
      level: 2,
      xp: 100,
      pack: { shell: 1 },
    });
    vitals(game).hp = 1;
    play(game, 'right light');
    return game;
  }

  test('wakes the hero at the cottage with keys, levels and half the coins; monsters heal; the score halves', () => {
    const game = fallen();
    const { status, score } = reportOf(game);
    play(game, 'light oneup');
    expect([status, reportOf(game).status, reportOf(game).score]).toEqual([
      'lost',
      'playing',
      score / 2,
    ]);
    expect(hero(game)).toMatchObject({
      x: 1,
      keys: ['goblin'],
      level: 2,
      coins: 3,
      oneUps: 1,
      hp: hero(game).maxHp,
    });
    expect([hero(game).pack, first(game, 'vampire').vitals.hp]).toEqual([{}, 90]);

    const copy = cloneGame(game);
    for (const each of [game, copy]) play(each, 'right*5 light*3');
    expect(hashOf(copy)).toBe(hashOf(game));
  });

  test('works once', () => {
    const game = fallen();
    play(game, 'oneup');
    vitals(game).hp = 1;
    expect(play(game, 'right*9 light*9').at(-1).status).toBe('lost');
    expect(refusal(game, 'oneup')).toBe('You have no one-up in this game.');
  });

  test('is never given on hard, on a daily seed, to the living, or to the homeless', () => {
    expect(refusal(fallen({ difficulty: 'hard' }), 'oneup')).toMatch(/no one-up/);
    expect(refusal(fallen({ seed: 'daily-2030-01-01' }), 'oneup')).toMatch(/no one-up/);
    expect(refusal(campaign('H@'), 'oneup')).toMatch(/Only a fallen hero/);
    const game = fallen();
    game.world.homestead.condemned = true;
    expect(refusal(game, 'oneup')).toMatch(/no sound cottage/);
  });
});
