import { viewOf } from '../../../src/game/view/view';
import { boutOf } from '../../../src/rules/combat/duel';
import { carried, stow } from '../../../src/rules/hero/pack';
import { isFed, larderCount } from '../../../src/rules/old-saga/year/larders';
import { count, first, hitsOn, refusal, sheet, vitals } from '../../support/games';
import { changed, does, ofType, saga, species, STILL, xOf, yearOf } from './support';

const SUMMER = yearOf(['summer']);
const { fieldcraft, wildfire } = STILL;

describe('wildfire', () => {
  const HAY = `@${'"'.repeat(40)}`;

  test.each(STILL.seasons)('runs as far as $id lets it', ({ id, fireRuns }) => {
    const game = saga(HAY, { ...yearOf([id]), wildfire: { ...wildfire, regrows: 0 } });
    does(game, 'burn wait*30');
    expect(40 - count(game, 'grass')).toBe(1 + fireRuns);
  });

  test.each([':', '#', '~'])('stops at "%s"', (firebreak) => {
    const game = saga(`@""${firebreak}""`, { ...SUMMER, wildfire: { ...wildfire, regrows: 0 } });
    does(game, 'burn wait*8');
    expect(count(game, 'grass')).toBe(2);
  });

  test('reaches the cottage', () => {
    const game = saga('@"""H', SUMMER);
    expect(ofType('cottage-damaged', does(game, 'burn wait*5'))[0]).toMatchObject({
      amount: wildfire.cottageDamage,
      byFire: true,
    });
  });
});

describe('a larder', () => {
  const { needs } = species('hedge-witch').larder;
  const MAP = `@${'%'.repeat(needs)}/1${'#'.repeat(needs)}/1 = hedge-witch`;
  const boon = [{ on: 'turn', do: { gain: { fury: 1 } } }];
  const witch = (content, larder = {}) =>
    changed(content, 'hedge-witch', {
      immobile: true,
      larder: { ...species('hedge-witch').larder, effects: boon, ...larder },
    });

  test.each([
    ['left full, gives its boon', 'wait', true],
    ['burnt, gives none', 'burn', false],
  ])('%s', (_, command, fed) => {
    const game = saga(MAP, witch(SUMMER));
    does(game, `${command} wait*12 down`);
    expect(count(game, 'berries')).toBe(fed ? needs : 0);
    expect(boutOf(game.world).fed).toBe(fed);
    const gained = ofType('afflicted', does(game, 'light')).map(({ status }) => status);
    expect(gained.includes('fury')).toBe(fed);
  });

  test('fills again as the grass comes back from the ash', () => {
    const meadow = Array(4).fill('"'.repeat(6)).join(':/:');
    const game = saga(`@${meadow}1/1 = hedge-witch`, witch(SUMMER, { species: 'grass', needs: 4 }));
    const lord = first(game, 'hedge-witch');
    expect(isFed(game.world, lord)).toBe(true);
    does(game, 'burn wait*9');
    expect(isFed(game.world, lord)).toBe(false);
    does(game, `wait*${wildfire.ash}`);
    expect(isFed(game.world, lord)).toBe(true);
  });

  test('a shout drives a herd out of it', () => {
    const { range } = species('goblin-king').larder;
    // A calm sheep keeps to the grass, which ends where his land does.
    const herd = `1#@s${'"'.repeat(range - 3)}${'.'.repeat(20)}`;
    const left = (command) => {
      const game = saga(`${herd}/1 = goblin-king`);
      first(game, 'sheep').life.energy = 50;
      does(game, `${command} wait*${range - 3}`);
      expect(count(game, 'sheep')).toBe(1);
      return larderCount(game.world, first(game, 'goblin-king'));
    };
    expect([left('wait'), left('shout')]).toEqual([1, 0]);
  });
});

describe('bait', () => {
  const withMeat = (map, content = STILL) => {
    const game = saga(map, content);
    stow(sheet(game), 'meat', 1);
    return game;
  };

  test('brings a wolf from afar, which bites a guard who is after the hero', () => {
    const bites = (command) => {
      // He sees the hero, and has a hedge to hack through.
      const game = withMeat(
        '@X1...........w/1 = skeleton',
        changed(STILL, 'barrier', { hp: 1000 }),
      );
      return ofType('hurt', does(game, `${command} wait*14`)).filter(({ by }) => by === 'wolf');
    };
    expect(bites('throw:meat:2:0')[0]).toMatchObject({ species: 'skeleton', move: 'Bite' });
    expect(bites('wait')).toEqual([]);
  });

  test('brings a wolf that bites a guard at his post', () => {
    const game = withMeat('@~.1..........w/1 = skeleton');
    expect(hitsOn('skeleton', does(game, 'throw:meat:2:0 wait*16'))).not.toEqual([]);
  });

  test('wins no key', () => {
    const still = changed(STILL, 'barrow-marshal', { immobile: true });
    const game = withMeat('@~.1..........w/1 = barrow-marshal', still);
    expect(hitsOn('barrow-marshal', does(game, 'throw:meat:2:0 wait*16'))).toEqual([]);
    expect(xOf(game, first(game, 'wolf'))).toBeLessThanOrEqual(5);
  });

  test.each([
    ['goblin', true],
    ['skeleton', false],
  ])('draws a %s from his post: %s', (id, drawn) => {
    const game = withMeat(`@~.......1/1 = ${id}`);
    first(game, id).mind.range = 1;
    does(game, 'throw:meat:2:0 wait*8');
    expect(xOf(game, first(game, id)) <= 3).toBe(drawn);
    does(game, `wait*${fieldcraft.bait.lasts + 30}`);
    expect(xOf(game, first(game, id))).toBeGreaterThanOrEqual(8);
  });
});

test.each([
  ['.', ['bone-archer']],
  ['O', []],
])('with "%s" behind him, the friends in a duel are %j', (behind, friends) => {
  const game = saga(
    `1@.2${behind}/1 = skeleton/2 = bone-archer`,
    changed(STILL, 'skeleton', { hp: 500 }),
  );
  for (const id of ['skeleton', 'bone-archer']) first(game, id).mind.aim = 'hunting';
  const happenings = does(game, 'left light*4');
  expect(boutOf(game.world).friends.map(({ id }) => id)).toEqual(friends);
  expect(happenings.some(({ by }) => by === 'bone-archer')).toBe(friends.length > 0);
});

describe('gathering', () => {
  test.each(['guarana', 'berries'])('%s goes in the pack, and does no harm', (id) => {
    const game = saga(`@${species(id).letter}`);
    does(game, 'gather:right');
    expect([count(game, id), carried(game.world, id)]).toEqual([0, 1]);
    expect(vitals(game).hp).toBe(vitals(game).maxHp);
  });

  test('a full pack takes no more, though the plant is pulled up', () => {
    const game = saga('@!');
    stow(sheet(game), 'guarana', fieldcraft.holds);
    does(game, 'gather:right');
    expect([count(game, 'guarana'), carried(game.world, 'guarana')]).toEqual([0, fieldcraft.holds]);
  });

  test('needs a plant', () => {
    const game = saga('@.');
    expect(viewOf(game).refusal({ type: 'gather', direction: 'right' }).why).toBe('not-a-plant');
    expect(refusal(game, 'gather:left')).toBeDefined();
  });

  test('game gives meat', () => {
    const game = saga('@s');
    does(game, 'right');
    expect(carried(game.world, 'meat')).toBe(1);
  });

  test('guarana keeps for a duel, and berries are thrown', () => {
    const game = saga(
      '!@%/#1#/1 = goblin-bruiser',
      changed(STILL, 'goblin-bruiser', { immobile: true }),
    );
    does(game, 'gather:left gather:right');
    expect(refusal(game, 'use:guarana')).toMatch(/duel/);
    expect(ofType('afflicted', does(game, 'down use:guarana use:berries'))).toMatchObject([
      { species: 'human', status: 'fury' },
      { species: 'goblin-bruiser', status: 'poison' },
    ]);
  });
});

describe('a larder that has been emptied', () => {
  const { restocks, range } = species('goblin-king').larder;
  const sheepAfter = (map) => {
    const game = saga(`${map}/1 = goblin-king`);
    does(game, `wait*${restocks}`);
    return count(game, 'sheep');
  };

  test('is stocked again while the hero is away, and not while he is near', () => {
    expect(sheepAfter(`1${'.'.repeat(range + 3)}#@`)).toBe(1);
    expect(sheepAfter(`1${'.'.repeat(range)}#@`)).toBe(0);
  });
});

describe('a larder that is full', () => {
  const { needs, range } = species('goblin-king').larder;
  const flock = (sheep) =>
    saga(`1${'s'.repeat(sheep)}${'.'.repeat(30 - sheep)}#@/${'.'.repeat(31)}#./1 = goblin-king`);

  test('has its losses made good at once', () => {
    const game = flock(needs);
    does(game, 'wait');
    expect(count(game, 'sheep')).toBeGreaterThanOrEqual(1.5 * needs);
  });

  test('does not wander off while the hero is too near for it to be restocked', () => {
    const barren = changed(STILL, 'sheep', {
      needs: { ...species('sheep').needs, upkeep: 0, breedsAt: 10_000 },
    });
    const edge = `1${'.'.repeat(range - needs)}${'s'.repeat(needs)}`;
    const game = saga(
      `${edge.padEnd(31, '.')}/${'.'.repeat(31)}/${'#'.repeat(31)}/@${'.'.repeat(30)}/1 = goblin-king`,
      barren,
    );
    const counts = Array.from({ length: 40 }, () => {
      does(game, 'wait');
      const sheep = game.world.board.everyone().filter((one) => one.species.id === 'sheep');
      return sheep.filter((one) => xOf(game, one) <= range).length;
    });
    expect(Math.min(...counts)).toBe(needs);
  });
});

test.each([
  ['summer', '.', true],
  ['summer', ':', false],
  ['winter', ':', true],
])('in %s, a hungry wolf bites a hero who stands on "%s": %s', (season, ground, bitten) => {
  const game = saga(`@${ground}..w`, yearOf([season]));
  first(game, 'wolf').life.energy = 60;
  expect(hitsOn('human', does(game, 'right wait*8')).length > 0).toBe(bitten);
});

test('a glut in a larder is eaten down to what can be emptied', () => {
  const { needs } = species('hedge-witch').larder;
  const game = saga(`${'%%%%%%......#./'.repeat(4)}1...........#@/1 = hedge-witch`);
  does(game, 'wait*30');
  expect(count(game, 'berries')).toBe(Math.floor(2.5 * needs));
});

test("a vault's wolves sleep there until the hero comes", () => {
  const wolvesAfter = (sites) => {
    const game = saga(`..w..${'.'.repeat(10)}#@`);
    game.world.saga.sites.push(...sites);
    does(game, 'wait*150');
    return game.world.board
      .everyone()
      .flatMap((one) => (one.species.id === 'wolf' ? [one.cell] : []));
  };
  expect(wolvesAfter([{ id: 'wolf-cave', centre: 2, clearedIn: null }])).toEqual([2]);
  expect(wolvesAfter([])).not.toEqual([2]);
});
