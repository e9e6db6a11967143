import { hashOf } from '../../src/game/snapshots/snapshot';
import { reportOf } from '../../src/game/view/report';
import { viewOf } from '../../src/game/view/view';
import {
  duel,
  enemy,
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

/** A monster that takes any beating, and hits for a round number. */
function dummy(heroId, { damage = 100, special = {}, armour = 0 } = {}) {
  const species = STILL.species.map((row) =>
    row.id === 'goblin'
      ? { ...row, hp: 9000, damage, special: { name: 'Trick', ...special } }
      : row,
  );
  const game = unlucky(duel(heroId, 'goblin', { content: { ...STILL, species } }));
  Object.assign(vitals(game), { hp: 5000, maxHp: 6000, mp: 500, maxMp: 600 });
  sheet(game).armour = armour;
  return game;
}
const dealt = (game, script) => hitsOn('goblin', play(game, script));
const taken = (game, script) => hitsOn('human', play(game, script));
const damageOf = (id) => STILL.species.find((row) => row.id === id).damage;

describe('heroes', () => {
  test('light attacks: 8, 12 and 15, with their bonuses', () => {
    expect(dealt(dummy('assassin'), 'light*4')).toEqual([8, 8, 8, 8]);
    expect(dealt(dummy('knight'), 'light*6')).toEqual([12, 12, 17, 12, 12, 17]);
    expect(dealt(dummy('wizard'), 'light*5')).toEqual([15, 15, 15, 21, 21, 15]);
  });

  test('the dagger deals 1.5 times on a 30% chance', () => {
    expect(dealt(rolling(29, dummy('assassin')), 'light')).toEqual([12]);
    expect(dealt(rolling(30, dummy('assassin')), 'light')).toEqual([8]);
  });

  test('only light attacks count as swings', () => {
    expect(dealt(dummy('knight'), 'light heavy light special light')).toEqual([12, 18, 12, 24, 17]);
  });

  test.each([
    ['assassin', 11],
    ['knight', 18],
    ['wizard', 20],
  ])("the %s's heavy attack deals %i", (id, damage) => {
    const game = dummy(id);
    expect(dealt(game, 'heavy')).toEqual([damage]);
    expect(hero(game).mp).toBe(500 - STILL.duel.heavyMp);
  });

  test.each([
    ['assassin', 12, 70],
    ['knight', 16, 90],
    ['wizard', 15, 60],
  ])('the %s defends for %i MP, and blocks %i%%', (id, mp, blocks) => {
    const game = dummy(id);
    expect(taken(game, 'defend light')).toEqual([100 - blocks, 100]);
    expect(hero(game).mp).toBe(500 - mp);
  });

  test('a blocked blow leaves the enemy open to the next attack only', () => {
    const opened = Math.round((12 * STILL.duel.opening) / 100);
    expect(dealt(dummy('knight'), 'defend heal light light')).toEqual([opened, 12]);
  });

  test('heal gives 10 HP', () => {
    const game = dummy('knight', { damage: 0 });
    play(game, 'heal');
    expect(hero(game)).toMatchObject({ hp: 5010, mp: 500 - STILL.duel.heal.mp });
  });

  test('Shadow Step costs 25 MP and no turn; the enemy skips; the next heavy is 1.8 times, free', () => {
    const game = dummy('assassin');
    play(game, 'special');
    expect([game.world.round, hero(game).mp]).toEqual([0, 475]);
    expect(refusal(game, 'special')).toMatch(/already/);
    const happenings = play(game, 'heavy');
    expect([hitsOn('goblin', happenings), hitsOn('human', happenings), hero(game).mp]).toEqual([
      [14],
      [],
      475,
    ]);
    expect(dealt(game, 'heavy')).toEqual([11]);
  });

  test("the knight's special is a double strike for 30 MP", () => {
    const game = dummy('knight');
    expect([dealt(game, 'special'), hero(game).mp]).toEqual([[24], 470]);
  });

  test("the wizard's special is a 1.6 times shot and 10 HP, for 20 MP", () => {
    const game = dummy('wizard', { damage: 0 });
    expect([dealt(game, 'special'), hero(game).hp, hero(game).mp]).toEqual([[24], 5010, 480]);
  });

  test.each([
    ['assassin', 10, 0],
    ['knight', 0, 20],
    ['wizard', 0, 30],
  ])("the %s's flask has 3 charges of %i HP and %i MP, and takes no turn", (id, hp, mp) => {
    const game = dummy(id);
    expect(refusal(game, 'flask*4')).toBe('Your flask is empty.');
    expect(hero(game)).toMatchObject({ hp: 5000 + 3 * hp, mp: 500 + 3 * mp, flask: 0 });
    expect(game.world.round).toBe(0);
  });

  test('extra power adds to the weapon, up to a limit', () => {
    const { per, most } = STILL.duel.powerBonus;
    const blows = [per - 1, per, 99].map((extra) => {
      const game = dummy('knight');
      game.world.hero.body.power += extra;
      return dealt(game, 'light')[0];
    });
    expect(blows).toEqual([12, 13, 12 + most]);
  });

  test('the knight always has the most HP, and the wizard the least', () => {
    for (let level = 1; level <= 10; level++) {
      const [wizard, assassin, knight] = ['wizard', 'assassin', 'knight'].map(
        (id) => hero(duel(id, 'goblin', { level })).maxHp,
      );
      expect(wizard < assassin && assassin < knight).toBe(true);
    }
  });
});

describe('armour', () => {
  test("the assassin's halves damage under 40% HP", () => {
    const game = dummy('assassin', { armour: 9 });
    vitals(game).hp = 2400;
    expect(taken(game, 'light*2')).toEqual([100, 50]);
  });

  test("the knight's reflects 15%", () => {
    expect(dealt(dummy('knight', { armour: 9 }), 'heal')).toEqual([15]);
  });

  test("the wizard's absorbs 1 for each 10 MP, and spends none", () => {
    const game = dummy('wizard', { armour: 9 });
    vitals(game).mp = 79;
    expect([taken(game, 'light'), hero(game).mp]).toEqual([[93], 79]);
  });

  test('loses a point for each undefended hit, stops at 0, and is mended by a kit', () => {
    const game = dummy('wizard', { armour: 2 });
    play(game, 'defend');
    vitals(game).mp = 100;
    expect(taken(game, 'light*3 repair')).toEqual([90, 90, 100, 90]);
    expect(hero(game)).toMatchObject({
      armour: STILL.duel.armour - 1,
      kits: STILL.duel.repairKits - 1,
    });
  });
});

describe('enemies', () => {
  const bare = (id, level = 10) => {
    const game = unlucky(duel('knight', id, { level }));
    sheet(game).armour = 0;
    return game;
  };

  test.each([
    ['goblin', 'g', 80, 100],
    ['skeleton', 'z', 70, 100],
    ['vampire', 'V', 90, 90],
    ['dragon', 'D', 200, 150],
  ])('%s (%s) has %i HP and %i MP', (id, letter, hp, mp) => {
    expect(reportOf(bare(id))).toMatchObject({
      board: [`@${letter}`],
      duel: { enemy: id, hp, maxHp: hp, mp },
    });
  });

  test('a goblin always attacks at 1.8 times', () => {
    const blow = Math.round(damageOf('goblin') * 1.8);
    expect(taken(bare('goblin'), 'light*2')).toEqual([blow, blow]);
  });

  test('a skeleton rises with 35 HP, once', () => {
    const game = bare('skeleton');
    play(game, 'heavy*4');
    expect(enemy(game).hp).toBe(35);
    play(game, 'heavy*2');
    expect(reportOf(game)).toMatchObject({ status: 'won', duel: null, cause: 'slew the skeleton' });
  });

  test('a vampire heals 30% of its damage, up to its maximum', () => {
    const game = bare('vampire');
    play(game, 'defend');
    expect(enemy(game).hp).toBe(90);
    const [blow] = hitsOn('vampire', play(game, 'light'));
    expect(enemy(game).hp).toBe(90 - blow + Math.round(damageOf('vampire') * 0.3));
    expect(
      play(
        dummy('knight', { special: STILL.species.find(({ id }) => id === 'vampire').special }),
        'special*2',
      ).at(-1),
    ).toMatchObject({ type: 'drained', hp: 24 });
  });

  test("the Dragon's every 3rd attack is Fire Breath: double, and Defend does not reduce it", () => {
    const blow = damageOf('dragon');
    expect(taken(bare('dragon'), 'light light defend light light light')).toEqual([
      blow,
      blow,
      2 * blow,
      blow,
      blow,
      2 * blow,
    ]);
  });

  test('at 0 MP a special stops', () => {
    const game = bare('goblin');
    enemy(game).mp = 0;
    expect(taken(game, 'light')).toEqual([damageOf('goblin')]);
  });

  test('the next move is announced exactly', () => {
    for (const id of ['goblin', 'vampire', 'dragon']) {
      const game = duel('wizard', id, { level: 10 });
      for (let turn = 0; turn < 3; turn++) {
        const { damage } = viewOf(game).duel.next;
        expect(taken(game, 'light')).toEqual([damage]);
      }
    }
  });
});

describe('the exchange', () => {
  test('if both fall, the hero has lost', () => {
    const game = duel('knight', 'goblin');
    [vitals(game).hp, enemy(game).hp] = [1, 13];
    play(game, 'light');
    expect(reportOf(game)).toMatchObject({
      status: 'lost',
      cause: 'killed by a goblin',
      board: ['..'],
      hero: { hp: 0, xp: 0 },
    });
  });

  test.each([
    ['heal', 'Your HP is already full.'],
    ['repair', 'Your armour is whole.'],
    ['heavy', `Heavy attack needs ${STILL.duel.heavyMp} MP; you have 1.`],
    ['special', 'Mighty Strike needs 30 MP; you have 1.'],
    ['flee', 'There is no fleeing from the Dragon.'],
    ['up', 'Walking is not part of duel mode.'],
  ])('%s is refused with its reason, and changes nothing', (command, reason) => {
    const game = duel('knight', 'dragon');
    vitals(game).mp = 1;
    const before = hashOf(game);
    expect([refusal(game, command), hashOf(game)]).toEqual([reason, before]);
  });

  test('a failed flight costs the turn; a good one ends a practice duel', () => {
    expect(taken(unlucky(duel('knight', 'goblin')), 'flee')).toHaveLength(1);
    const game = lucky(duel('knight', 'goblin'));
    play(game, 'flee');
    expect(reportOf(game)).toMatchObject({ status: 'lost', cause: 'fled the duel' });
  });
});

test('fire is refused against the Dragon, and costs no turn', () => {
  const game = duel('knight', 'dragon');
  expect([refusal(game, 'burn'), game.world.round]).toEqual([
    expect.stringContaining('out of reach'),
    0,
  ]);
});
