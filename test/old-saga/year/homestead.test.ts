import { sagaReport } from '../../../src/game/old-saga/report';
import { newGame } from '../../../src/game/setup/new-game';
import { carried, stow } from '../../../src/rules/hero/pack';
import { callers } from '../../../src/rules/homestead/waves';
import { idsOf } from '../../../src/rules/tables/registry';
import { count, drawing, first, hitsOn, play, refusal, sheet, vitals } from '../../support/games';
import { changed, does, ofType, saga, SEASON_IDS, species, STILL, xOf, yearOf } from './support';

const JAB = { name: 'Jab', kind: 'hit', damage: 20 };
const dummy = (fields = {}, content = STILL) =>
  changed(content, 'goblin', { immobile: true, hp: 500, coins: 5, moves: [JAB], ...fields });
const FRAIL = dummy({ hp: 1 });
const CHARGER = dummy({ moves: [{ ...JAB, kind: 'charge' }] });
const WINTER = yearOf(['winter']);

/** Each probe plays a little game, in which `prepare` signs or builds, and returns one number. */
const probe =
  (map, content, script, read, before = () => {}) =>
  (prepare) => {
    const game = saga(map, content);
    prepare(game);
    before(game);
    return read(game, does(game, script));
  };
const hp = (game) => vitals(game).hp;
const mp = (game) => vitals(game).mp;
const coins = (game) => sheet(game).coins;
const hurt = (game) => Object.assign(vitals(game), { hp: 1 });
const weary = (game) => Object.assign(vitals(game), { mp: 0 });
const foeHp = (game) => first(game, 'goblin').vitals.hp;
const foeX = (game) => xOf(game, first(game, 'goblin'));
const cropAge = (game) => game.world.crops[0].age;
const sown = (game) => (game.world.crops[0].age = 0);
const hunting = (game) => (first(game, 'goblin').mind.aim = 'hunting');
const duelling = (content, script, read, before) =>
  probe('H....@g..', content, `right ${script}`, read, before);

const SCORCHER = dummy({
  moves: [{ ...JAB, effects: [{ on: 'hit', do: { inflict: { burning: 3 } } }] }],
});

const POLICIES = {
  'fire-cover': {
    benefits: [duelling(SCORCHER, 'light light', hp)],
    'small print': [probe('H....@g', dummy(), 'burn', (game) => -foeHp(game), hunting)],
  },
  'life-assurance': {
    benefits: [probe('H@', STILL, 'wait', (game) => vitals(game).maxHp)],
    'small print': [duelling(FRAIL, 'light', coins)],
  },
  'new-for-old': {
    benefits: [
      duelling(
        FRAIL,
        'light',
        (game) => sheet(game).armour,
        (game) => (sheet(game).armour = 1),
      ),
    ],
    'small print': [probe('H@P', STILL, 'buy:shell', coins, (game) => (sheet(game).coins = 50))],
  },
  'legal-expenses': {
    benefits: [
      probe('H@', STILL, 'shout', mp),
      duelling(dummy({ mp: 200 }), 'shout', (game) => -first(game, 'goblin').vitals.mp),
    ],
    'small print': [
      probe(
        `H...@${'.'.repeat(STILL.valley.notices + 1)}g`,
        STILL,
        'wait',
        (_, happenings) => -ofType('noticed', happenings).length,
      ),
    ],
  },
  'health-plan': {
    benefits: [probe('H...@', STILL, 'heal', hp, hurt)],
    'small print': [probe('H...@', STILL, 'wait*5', hp, hurt)],
  },
  'crop-cover': {
    benefits: [
      probe('H@m', WINTER, 'wait*3', cropAge, sown),
      duelling(FRAIL, 'light', (game) => sheet(game).seeds),
    ],
    'small print': [probe('H@h', STILL, 'right', hp, hurt)],
  },
  'third-party': {
    benefits: [
      duelling(CHARGER, 'light', (game) => xOf(game, game.world.hero.body)),
      duelling(CHARGER, 'light', hp),
    ],
    'small print': [duelling(dummy({ immobile: false }), 'heavy', foeX)],
  },
  annuity: {
    benefits: [probe('H@', STILL, 'wait', coins)],
    'small print': [duelling(dummy(), '', mp)],
  },
};

const letterComes = ({ world }) => (world.homestead.next = { due: 5, from: 'E' });

describe('policies', () => {
  const signing = (id) => (game) => {
    game.world.saga.policies = [id];
    letterComes(game);
    does(game, 'sign:1');
  };

  describe.each(idsOf(STILL.policies))('%s', (id) => {
    const gains = (part) =>
      POLICIES[id][part].map((measure) => Math.sign(measure(signing(id)) - measure(() => {})));
    test('gives its benefits', () => expect(new Set(gains('benefits'))).toEqual(new Set([1])));
    test('has its small print', () => expect(gains('small print')).toEqual([-1]));
  });

  test('signing sends away a wave that is due, and needs one', () => {
    const game = saga('H@........');
    expect(refusal(game, 'sign:1')).toBeDefined();
    letterComes(game);
    const [, second] = sagaReport(game.world).policiesOffered;
    expect(ofType('wave-arrived', does(game, 'sign:2 wait*10'))).toEqual([]);
    expect(sheet(game).policies).toEqual([second]);
    expect(refusal(game, 'sign:1')).toBeDefined();
  });

  test('signing sends away a wave that has come, and it pays nothing', () => {
    const game = saga('H@...I...i');
    const before = coins(game);
    game.world.saga.policies = ['fire-cover'];
    does(game, 'sign:1 wait');
    expect([callers(game.world), coins(game)]).toEqual([[], before]);
  });
});

describe('buildings', () => {
  const cottage = (game) => game.world.homestead.hp;
  const BUILDINGS = {
    well: probe('H@', WINTER, 'wait', mp, weary),
    forge: probe('H@g', dummy(), 'right light', (game) => -foeHp(game)),
    greenhouse: probe('H@m', WINTER, 'wait*3', cropAge, sown),
    'bell-tower': probe('H@', yearOf(SEASON_IDS, 5), 'wait*5', (game) =>
      Math.max(0, carried(game.world, 'bell') - 1),
    ),
    'goose-pen': probe('IH@', STILL, 'wait', (game) => -first(game, 'assessor').vitals.hp),
    'stone-walls': probe('IH@', STILL, 'wait*4', cottage),
    still: probe('H@g', dummy(), 'right flask', mp, weary),
    'tilting-yard': probe('H@', STILL, 'wait', ({ world }) => world.saga.offers.length),
  };

  test.each(STILL.buildings)('$id costs $cost, and earns it', ({ id, cost }) => {
    const building = (game) => {
      sheet(game).coins = cost - 1;
      expect(refusal(game, `build:${id}`)).toMatch(/coins/);
      sheet(game).coins = cost;
      does(game, `build:${id}`);
      expect(coins(game)).toBe(0);
    };
    expect(BUILDINGS[id](building)).toBeGreaterThan(BUILDINGS[id]((game) => does(game, 'wait')));
  });

  test('the bell calls him home', () => {
    const game = saga('H.......@');
    stow(sheet(game), 'bell', 1);
    does(game, 'use:bell');
    expect([xOf(game, game.world.hero.body), carried(game.world, 'bell')]).toEqual([1, 0]);
  });

  test('a condemned cottage loses its newest building and its crops, but not those in his pack', () => {
    const game = saga('IH@m');
    sheet(game).buildings = ['well', 'forge'];
    stow(sheet(game), 'health', 2);
    game.world.homestead.hp = 1;
    does(game, 'wait');
    expect(sheet(game).buildings).toEqual(['well']);
    expect([game.world.crops, carried(game.world, 'health')]).toEqual([[], 2]);
  });
});

describe('insurers', () => {
  test.each([
    ['loss-adjuster', 0],
    ['assessor', 1],
  ])('a %s leaves %i trees standing', (id, trees) => {
    const game = saga(`@H..1...X/1 = ${id}`);
    expect(ofType('cottage-damaged', does(game, 'wait*16'))).not.toEqual([]);
    expect(count(game, 'barrier')).toBe(trees);
  });

  test.each([
    ['actuary', []],
    ['broker', [STILL.homestead.shout.resolve]],
  ])('beside the %s, a shout costs an assessor %j', (id, hits) => {
    const happenings = does(saga(`H@I1../1 = ${id}`), 'shout');
    expect(hitsOn('assessor', happenings)).toEqual(hits);
    expect(hitsOn(id, happenings)).toEqual([STILL.homestead.shout.resolve]);
  });

  test('a director puts heart into the others, and takes them with him', () => {
    const game = saga('I.....H@1../1 = director');
    const assessor = first(game, 'assessor');
    assessor.vitals.hp = 1;
    does(game, 'wait');
    expect(assessor.vitals.hp).toBe(1 + species('director').rallies);
    first(game, 'director').vitals.hp = 1;
    expect(ofType('wave-repelled', does(game, 'shout'))).toHaveLength(1);
    expect(assessor.mind.aim).toBe('fleeing');
  });
});

test("the pedlar's stock and his relic change with each season", () => {
  const game = saga('@P', yearOf(SEASON_IDS, 5));
  const stalls = SEASON_IDS.map(() => {
    const stall = structuredClone(game.world.pedlar);
    play(game, 'wait*5');
    return stall;
  });
  expect(stalls.map(({ stock }) => ({ ...stock }))).toEqual(STILL.pedlar.seasonal);
  expect(new Set(stalls.flatMap(({ relic }) => relic ?? [])).size).toBe(SEASON_IDS.length);
});

test('homestead mode under rules 2 pays for a wave, and makes an offer', () => {
  const game = newGame({ seed: '1', mode: 'homestead', map: drawing('H@I..'), content: STILL });
  const before = coins(game);
  first(game, 'assessor').vitals.hp = 1;
  does(game, 'shout');
  expect(coins(game) - before).toBe(STILL.homestead.waves.homestead.pays);
  const { choices } = sagaReport(game.world).offer;
  expect(choices).toHaveLength(STILL.saga.offerSize);
  expect(ofType('chosen', does(game, 'choose:1'))).toMatchObject([choices[0]]);
});
