import { newGame } from '../../src/game/setup/new-game';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { reportOf } from '../../src/game/view/report';
import { viewOf } from '../../src/game/view/view';
import {
  board,
  campaign,
  count,
  enemy,
  first,
  hero,
  hitsOn,
  play,
  refusal,
  seeds,
  sheet,
  STILL,
  stop,
  unlucky,
  vitals,
} from '../support/games';

const { crops, shout, rest, cottageHp, warning, waves, forage } = STILL.homestead;
const [SPROUT, SAPLING, GROWN] = crops.yields;
const species = (id) => STILL.species.find((row) => row.id === id);
const cottage = (game) => game.world.homestead;
const of = (type, happenings) => happenings.filter((happening) => happening.type === type);
const resolve = (game, id) => first(game, id).vitals.hp;

function drained(map, options = {}) {
  const game = campaign(map, options);
  Object.assign(vitals(game), { hp: 50, mp: 0 });
  return game;
}

/** A generated world in which only the insurers are a danger. */
function quiet(options = {}) {
  const harmless = STILL.species.map((row) =>
    row.founders
      ? { ...row, founders: { classic: 0, living: 0 }, ...(row.kind === 'plant' && { sprouts: 0 }) }
      : row,
  );
  return newGame({
    seed: '1',
    mode: 'homestead',
    content: { ...STILL, species: harmless, discoveries: [], guards: [] },
    ...options,
  });
}

describe('crops', () => {
  test('pass through four stages of 4 rounds, 12 in all', () => {
    const game = campaign('@=');
    const stages = ['sow:health:right wait*2', 'wait', 'wait*3', 'wait', 'wait*3', 'wait'].map(
      (script) => {
        play(game, script);
        return viewOf(game).map.crop(1).stage;
      },
    );
    expect([stages, game.world.round]).toEqual([
      ['seed', 'sprout', 'sprout', 'sapling', 'sapling', 'grown'],
      12,
    ]);
  });

  test.each([
    [0, 0, 0],
    [3, SPROUT, 0],
    [7, SAPLING, 0],
    [11, GROWN, 1],
  ])('stepping on one after %i more rounds gives %i MP and %i seeds', (waits, mp, seedsBack) => {
    const game = drained('@=');
    play(game, `sow:chivalry:right wait*${waits} right left`);
    expect(hero(game)).toMatchObject({ mp, hp: 50, seeds: STILL.homestead.seeds - 1 + seedsBack });
    expect(board(game)).toBe(mp === 0 ? '@m' : '@=');
  });

  test('a grown one goes into the pack when the gauge is full, while there is room', () => {
    const game = campaign(`@${'h'.repeat(crops.packHolds + 1)}m`);
    play(game, 'right*9');
    expect(hero(game).pack).toEqual({ chivalry: 1, health: crops.packHolds });
    vitals(game).mp = 0;
    play(game, 'use:chivalry');
    expect([hero(game).mp, hero(game).pack]).toEqual([GROWN, { health: crops.packHolds }]);
  });

  test('travel walks round unripe ones', () => {
    const game = campaign('@=./...');
    play(game, 'sow:health:right wait*4 goto:2:0');
    expect(board(game)).toBe('.h@/...');
  });

  test('tend sows the plots, and harvests and sows them again', () => {
    const game = campaign('.H./=@=/=.=');
    play(game, 'tend rest tend');
    expect(hero(game)).toMatchObject({ seeds: 0, pack: { chivalry: 3, health: 1 } });
    expect([game.world.crops.length, stop(game, 'tend').why]).toEqual([4, 'tended']);
  });

  test('MP does not come back by resting', () => {
    const game = drained('H@');
    play(game, 'wait*5');
    expect(hero(game)).toMatchObject({ mp: 0, hp: 50 + 5 * rest.hp });
  });
});

test.each([
  ['@=', 'sow:health:right', { seeds: 0 }, 'Sowing needs 1 seed; you have 0.'],
  ['@.', 'sow:health:right', {}, 'Crops grow only on a plot beside you.'],
  ['@m', 'sow:health:right', {}, 'A crop already grows on that plot.'],
  ['@"', 'plant:barrier:right', {}, 'That cell is taken by grass.'],
  ['@=', 'plant:barrier:right', {}, 'Plots are kept for crops.'],
  ['@k', 'plant:barrier:right', {}, 'Something lies there; pick it up first.'],
  ['@.', 'plant:thorn:left', {}, 'That is beyond the edge of the world.'],
  [
    '@.',
    'plant:thorn:right',
    { seeds: 1 },
    `Planting needs ${species('thorn').seeds} seeds; you have 1.`,
  ],
  ['@T', 'fell:right', {}, 'There is no planted tree there.'],
  ['@i', 'shout', {}, `Shout needs ${shout.mp} MP; you have 0.`],
  ['H.@', 'mend', {}, 'Mending needs you beside the cottage.'],
  ['H@', 'mend', {}, 'The cottage needs no mending.'],
])('on %s, %s is refused and costs nothing', (map, command, holding, reason) => {
  const game = drained(map);
  Object.assign(sheet(game), holding);
  const before = hashOf(game);
  expect([refusal(game, command), hashOf(game)]).toEqual([reason, before]);
});

describe('insurers', () => {
  test('a broker walks to the hero and drains his Chivalry, talking all the while', () => {
    const game = campaign('@..i');
    const happenings = play(game, 'wait*8');
    expect(hero(game).mp).toBe(hero(game).maxMp - 6 * species('broker').takes);
    expect(of('patter', happenings).length).toBeGreaterThan(0);
  });

  test('an assessor walks to the cottage and damages it', () => {
    const game = campaign('@#H..I');
    play(game, 'wait*5');
    expect(cottage(game).hp).toBe(cottageHp - 3 * species('assessor').takes);
  });

  test('they go round a long wall without dithering, and leave it standing', () => {
    const game = campaign('@#.X../##.X../##HX.I/##.X../##.X../##....');
    play(game, 'wait*9');
    expect([cottage(game).hp < cottageHp, count(game, 'barrier')]).toEqual([true, 5]);
  });

  test('walled out, they break through', () => {
    const game = campaign('@#H.XI');
    play(game, 'wait*20');
    expect([cottage(game).hp < cottageHp, count(game, 'barrier')]).toEqual([true, 0]);
  });

  test('at zero resolve they do not die, but flee from the hero and leave', () => {
    const game = campaign('######/.@i.../######');
    first(game, 'broker').vitals.hp = 1;
    expect(of('routed', play(game, 'right'))).toHaveLength(1);
    play(game, 'wait*2');
    expect(board(game)).toBe('######/.@..i./######');
    expect([of('died', play(game, 'wait*2')), count(game, 'broker')]).toEqual([[], 0]);
  });

  test('one who is shut in leaves all the same', () => {
    const game = campaign('####/#@i#/####');
    play(game, 'right*9 wait*40');
    expect(count(game, 'broker')).toBe(0);
  });

  test('a hungry wolf scatters them', () => {
    const game = campaign('@~wI');
    first(game, 'wolf').life.energy = 50;
    expect(hitsOn('assessor', play(game, 'wait'))).toEqual([18]);
  });

  test('nobody is pestered in a duel', () => {
    expect(of('pestered', play(campaign('i@g'), 'right light*3'))).toEqual([]);
  });
});

describe('a shout', () => {
  test('costs Chivalry; insurers in reach lose resolve, are knocked back and stunned', () => {
    const game = campaign(`@.i${'.'.repeat(shout.reach + 3)}I`);
    play(game, `shout wait*${shout.stuns}`);
    expect(board(game).startsWith('@..i')).toBe(true);
    expect([resolve(game, 'broker'), resolve(game, 'assessor')]).toEqual([
      species('broker').resolve - shout.resolve,
      species('assessor').resolve,
    ]);
    expect(hero(game).mp).toBe(hero(game).maxMp - shout.mp);
    play(game, 'wait');
    expect(board(game).startsWith('@.i')).toBe(true);
  });

  test('a skeleton shouted to 0 MP does not rise', () => {
    const game = campaign('@z');
    play(game, `right shout*${Math.ceil(100 / shout.nerve)}`);
    expect([enemy(game).mp, refusal(game, 'shout')]).toEqual([0, 'It has no nerve left to lose.']);
    expect([of('rose', play(game, 'light*6')), hero(game).keys]).toEqual([[], ['skeleton']]);
  });

  test('does not reach the Dragon through its gate', () => {
    const game = campaign('@>D');
    play(game, 'shout');
    expect(first(game, 'dragon').vitals.mp).toBe(150);
  });
});

describe('trees', () => {
  const { every, damage } = species('thorn').strikes;

  test('grow at once, cost seeds, and can be felled, so nobody is sealed in', () => {
    const game = campaign('@..');
    play(game, 'plant:thorn:right');
    expect([board(game), hero(game).seeds]).toEqual([
      '@Y.',
      STILL.homestead.seeds - species('thorn').seeds,
    ]);
    expect(refusal(game, 'right')).toMatch(/you can fell it/);
    sheet(game).seeds = vitals(game).mp = 0;
    play(game, 'fell:right right*2');
    expect(board(game)).toBe('..@');
  });

  test('only so many thorns strike one target', () => {
    const hits = hitsOn('broker', play(campaign('YYYY/Y@iY'), `wait*${every}`));
    expect(hits).toEqual(Array(STILL.homestead.strikesPerTarget).fill(damage));
  });

  test('spores halve what insurers do, and what monsters do in a duel', () => {
    expect(of('pestered', play(campaign('O@i'), 'wait*11'))).toHaveLength(6);
    expect(hitsOn('human', play(campaign('O@V'), 'right light*6'))).toHaveLength(3);
  });

  test('drowsiness lingers briefly, and then wears off', () => {
    const game = campaign('O@i');
    play(game, 'wait fell:left');
    expect(of('pestered', play(game, 'wait*2'))).toHaveLength(1);
    expect(of('pestered', play(game, 'wait*4'))).toHaveLength(4);
  });

  test('thorns kill a monster in the middle of a duel, and its key is not lost', () => {
    const game = campaign('@gY');
    play(game, 'right');
    enemy(game).hp = 1;
    sheet(game).armour = 0;
    expect(viewOf(game).duel.hazards).toEqual([{ by: 'Thorn tree', damage }]);
    expect(of('died', play(game, 'defend'))).toMatchObject([{ species: 'goblin', how: 'thorns' }]);
    expect(reportOf(game)).toMatchObject({ duel: null, hero: { keys: ['goblin'], level: 2 } });
  });

  test('a hunting monster breaks a tree in its way', () => {
    const game = campaign('@.X.g');
    expect(of('duel-opened', play(game, 'wait*14'))).toHaveLength(1);
    expect(count(game, 'barrier')).toBe(0);
  });

  test.each([
    ['out of sight', '@#YgY'],
    ['across water', '@~YgY'],
    ['from the homestead', 'H@.YgY'],
    ['penned among thorns and spores', '#####YYY/@XXXOYgY/#####YYY'],
    ['penned behind one row of trees', '#YYYY/@XXgO/#YYYY'],
  ])('waiting wins no key from a monster %s', (_, map) => {
    const game = campaign(map);
    play(game, 'wait*400');
    expect([count(game, 'goblin'), game.world.finds, hero(game).keys]).toEqual([1, [], []]);
  });

  test('the Dragon is out of their reach', () => {
    expect(
      hitsOn(
        'dragon',
        play(unlucky(campaign('@DY/.O.', { hero: 'wizard' })), 'right defend defend'),
      ),
    ).toEqual([]);
  });
});

describe('the cottage', () => {
  test('a Health crop mends it', () => {
    const game = campaign('H@h');
    cottage(game).hp = 10;
    play(game, 'right left mend');
    expect([cottage(game).hp, hero(game).pack]).toEqual([10 + GROWN, {}]);
  });

  test('condemned, it ends homestead mode', () => {
    const game = campaign('@#HI', { mode: 'homestead' });
    play(game, 'wait*200');
    expect(reportOf(game)).toMatchObject({
      status: 'lost',
      cause: 'the cottage was condemned',
      score: 0,
      homestead: { cottageHp: 0 },
    });
  });

  test('in the campaign the wave leaves, and nothing heals or grows until it is half repaired', () => {
    const game = drained('=@HI....');
    cottage(game).hp = 1;
    const rounds = cottageHp / 2 / rest.cottage;
    play(game, `sow:health:left wait*${rounds - 1}`);
    expect([
      count(game, 'assessor'),
      hero(game).hp,
      game.world.crops[0].age,
      cottage(game).condemned,
    ]).toEqual([0, 50, 0, true]);
    play(game, 'wait*2');
    expect([hero(game).hp, game.world.crops[0].age, cottage(game).hp]).toEqual([
      50 + rest.hp,
      2,
      cottageHp / 2,
    ]);
  });

  test.each([10, 64])(
    'a hero with no seeds, no MP and a condemned cottage recovers, at width %i',
    (width) => {
      const game = quiet({ mode: 'campaign', width, height: Math.min(40, width) });
      game.world.board
        .everyone()
        .filter(({ mind }) => mind)
        .forEach((monster) => game.world.board.remove(monster));
      Object.assign(cottage(game), { hp: 0, condemned: true });
      sheet(game).seeds = vitals(game).mp = 0;
      play(game, 'rest');
      const { x, y } = game.world.board.grid.point(
        game.world.finds.find(({ kind }) => kind === 'seeds').cell,
      );
      play(game, `goto:${x}:${y} travel:home tend rest tend`);
      expect([cottage(game).condemned, hero(game).mp > 0]).toEqual([false, true]);
    },
  );
});

describe('waves', () => {
  test('are announced with their direction, come from it, and grow larger and tougher', () => {
    for (const seed of seeds(6)) {
      const game = quiet({ seed });
      const { first: due, every } = waves.homestead;
      const [letter] = of('wave-announced', play(game, `wait*${due}`));
      expect([letter.round, reportOf(game).homestead.wave]).toEqual([due - warning, 1]);
      const home = game.world.board.grid.point(cottage(game).cottage);
      const { x, y } = game.world.board.grid.point(first(game, 'assessor').cell);
      expect(
        { N: home.y - y, S: y - home.y, W: home.x - x, E: x - home.x }[letter.from],
      ).toBeGreaterThan(5);

      const before = resolve(game, 'assessor');
      game.world.board
        .everyone()
        .filter(({ mind }) => mind)
        .forEach((insurer) => game.world.board.remove(insurer));
      const happenings = play(game, `wait*${every}`);
      expect([of('wave-repelled', happenings).length, reportOf(game).score]).toEqual([1, 1]);
      expect(of('wave-arrived', happenings)[0].count).toBeGreaterThan(waves.homestead.size);
      expect(resolve(game, 'assessor')).toBeGreaterThan(before);
    }
  });

  test("wait during the Dragon's duel", () => {
    const game = campaign('IH#@D');
    cottage(game).next = { due: 3, from: 'N' };
    play(game, 'right');
    const { hp } = cottage(game);
    play(game, 'light*5');
    expect(cottage(game)).toMatchObject({ hp, wave: 1 });
  });

  test('forage turns up between them, at the fixed spots', () => {
    const game = quiet();
    cottage(game).next = null;
    play(game, 'wait*300');
    const { finds } = game.world;
    expect(new Set(finds.map(({ kind }) => kind))).toEqual(new Set(['seeds', 'health']));
    expect(cottage(game).spots).toEqual(
      expect.arrayContaining(finds.map(({ cell, kind }) => ({ cell, kind }))),
    );
  });

  test('forage gives seeds and health', () => {
    const game = drained('@,+');
    play(game, 'right*2');
    expect(hero(game)).toMatchObject({
      seeds: STILL.homestead.seeds + forage.seeds,
      hp: 50 + forage.health,
    });
  });
});

test('a wave that had the cottage condemned never counts as survived', () => {
  const game = campaign('@HI.');
  Object.assign(game.world.homestead, { wave: 2, besieged: true, hp: 2 });
  play(game, 'wait*60');
  expect(reportOf(game).homestead).toMatchObject({ condemned: false, wavesSurvived: 1 });
});
