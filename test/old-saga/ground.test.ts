// Statuses, tolls, mutations and footwork, in the numbers of the sparring tables.
import { first } from '../support/games';
import {
  CHARGE,
  check,
  fight,
  FLURRY,
  ids,
  inflicting,
  lane,
  observed,
  outcome,
  RULES,
  walk,
  WALL,
  WINDUP,
} from './support';

const ALONE = { on: '@:::' };

const STATUSES = {
  poison: [
    fight('light*4', { dealt: 80 + 3 + 2 + 1, theirs: {} }, { theirs: { poison: 3 } }),
    fight('light*4', { lost: 40 + 3 + 2 + 1, mine: {} }, { mine: { poison: 3 } }),
    walk('right*2', { lost: 3 + 2, mine: { poison: 1 } }, { ...ALONE, mine: { poison: 3 } }),
  ],
  burning: [
    fight('light*3', { dealt: 60 + 4 + 4 }, { theirs: { burning: 2 } }),
    fight('light', { lost: 10 + 4, mine: { burning: 7 } }, { mine: { burning: 8 } }),
    walk('right*3', { lost: 4 + 4 }, { ...ALONE, mine: { burning: 2 } }),
  ],
  bleeding: [
    fight('light', { lost: 10 + 3 * 2 }, { mine: { bleeding: 3 } }),
    fight('defend', { lost: 1, mine: { bleeding: 2 } }, { mine: { bleeding: 3 } }),
    fight('light light', { dealt: 40 + 2 * 2 }, { ...WINDUP, theirs: { bleeding: 3 } }),
    walk('right', { lost: 0, mine: { bleeding: 2 } }, { ...ALONE, mine: { bleeding: 3 } }),
  ],
  soaked: [
    fight('light', { unnerved: 6 }, { theirs: { soaked: 3 } }),
    fight(
      'light',
      { spent: 6, lost: 10, mine: { soaked: 2 } },
      { ...inflicting({ burning: 3 }), mine: { soaked: 3 } },
    ),
    fight(
      'light',
      { lost: 10, mine: { soaked: 1 } },
      { ...inflicting({ soaked: 2 }), mine: { burning: 5 } },
    ),
  ],
  weak: [
    fight('light light', { dealt: 12 + 20 }, { mine: { weak: 1 } }),
    fight('light', { lost: 6 }, { theirs: { weak: 4 } }),
  ],
  exposed: [
    fight('heavy heavy', { dealt: 45 + 30 }, { theirs: { exposed: 1 } }),
    fight('light', { lost: 15 }, { mine: { exposed: 4 } }),
  ],
  fury: [
    fight('light light', { lost: 6 * 12, theirs: { fury: 2 } }, { ...FLURRY, theirs: { fury: 2 } }),
    fight('light right', { dealt: 23, mine: {} }, { foeHp: 23, mine: { fury: 3 } }),
  ],
  ward: [
    fight('light light', { lost: 3 * 6 + 3 * 8, mine: {} }, { ...FLURRY, mine: { ward: 4 } }),
    fight('light', { dealt: 15 }, { theirs: { ward: 5 } }),
  ],
  mending: [
    fight('light*4', { lost: 40 - 3 - 2 - 1 }, { mine: { mending: 3 } }),
    walk('right*2', { lost: -3 - 2 }, { ...ALONE, mine: { mending: 3 } }),
  ],
};

/** What stands for each toll on a map, its damage, and what it inflicts. */
const TOLLS = {
  hogweed: ['&%', 0, { poison: 7 }],
  thorns: ['Y', 6, { bleeding: 3 }],
  fire: ['^', 5, { burning: 4 }],
  water: ['~', 0, { soaked: 4, weak: 2 }],
  bite: ['wc', 22, {}],
  monster: ['2', 12, {}],
  wall: ['#TXOH>', 16, {}],
};

/** Its share of the usual HP, and its cases. */
const MUTATIONS = {
  armoured: [
    100,
    fight('light', { dealt: 17 }),
    fight('defend', { dealt: 3 + 4 }, { theirs: { poison: 3, burning: 1 } }),
  ],
  venomous: [110, fight('light', { lost: 12, mine: { poison: 1 } }), fight('defend', { lost: 1 })],
  huge: [160, fight('heavy', { dealt: 30 + 2 * 16 }, WALL)],
  explosive: [90, fight('light', { lost: 20 }, { foeHp: 20 })],
  spiny: [110, fight('heavy', { lost: 3 + 10 }), fight('defend', { lost: 1 })],
  thirsty: [
    110,
    fight('light', { dealt: 20 - 6 }),
    fight('light defend', { dealt: 20 - 6 }),
    fight('light', { dealt: 20 }, { nerve: 0 }),
  ],
  rabid: [
    110,
    fight('light*3', { lost: 10 + 11 + 12 }),
    fight('shout light*2', { lost: 30 }, { nerve: 20 }),
  ],
  smouldering: [
    110,
    fight('light', { lost: 10 + 4 }),
    fight('heavy', { dealt: 30 + 25 }, { on: lane('::@1~') }),
    fight('heavy', { theirs: {} }, { on: lane('::@1^') }),
  ],
};

test('every status, toll and mutation has a case', () => {
  expect([STATUSES, TOLLS, MUTATIONS].map((table) => Object.keys(table).sort())).toEqual(
    [RULES.statuses, RULES.tolls, RULES.mutations].map(ids),
  );
});

describe('statuses', () => {
  test.each(Object.keys(STATUSES))('%s', (id) => check(...STATUSES[id]));

  test.each(RULES.statuses)('$id stacks up to its limit', ({ id, most }) => {
    const gained = (had, more) =>
      outcome('right light', { ...inflicting({ [id]: more }), mine: { [id]: had } })
        .happenings.filter(({ type }) => type === 'afflicted')
        .map(({ stacks }) => stacks);
    expect([gained(1, 2), gained(most - 1, 3), gained(most, 3)]).toEqual([[2], [1], []]);
  });

  test('Heal cleanses what harms, and leaves what helps', () => {
    const mine = Object.fromEntries(RULES.statuses.map(({ id }) => [id, 3]));
    check(fight('heal', { mine: { fury: 3, ward: 1, mending: 2 } }, { mine }));
  });

  test('they work on a monster on the map, and on an insurer', () => {
    const poison = (id) => (game) => {
      first(game, id).vitals.statuses = { poison: 3 };
      if (id === 'dummy') Object.assign(first(game, id).mind, { aim: 'hunting', patience: 9 });
    };
    for (const [id, on] of [
      ['dummy', '@::::1'],
      ['assessor', '@::::I::::::H'],
    ])
      expect(outcome('wait wait', { on, prepare: poison(id) }).harmTo(id)).toBe(3 + 2);
  });

  test('borsch poisons whoever duels beside it', () => {
    check(fight('light', { dealt: 22, lost: 10 }, { on: ':::&:/::@1:' }));
  });
});

describe('tolls', () => {
  const tollOn = (victim, { happenings }) => {
    const own = happenings.filter(({ species }) => species === victim);
    const inflicted = own.filter(({ type }) => type === 'afflicted');
    return [
      own.filter(({ type }) => type === 'tolled').map(({ toll }) => toll),
      own.reduce((total, { how, amount }) => total + (how === 'toll' ? amount : 0), 0),
      // Reversed, so that the first of a status counts, and not what an aura adds later.
      Object.fromEntries(inflicted.toReversed().map(({ status, stacks }) => [status, stacks])),
    ];
  };
  const cases = Object.entries(TOLLS).flatMap(([id, [letters, ...rest]]) =>
    [...letters].map((letter) => [id, letter, ...rest]),
  );

  test.each(cases)('%s, at %s, is paid once by either side', (id, letter, damage, inflicts) => {
    const ground = (row) => ({ on: lane(row), dummy: { immobile: true } });
    const driven = outcome('right heavy heavy', ground(`::@1${letter}`));
    expect(tollOn('dummy', driven)).toEqual([[id], damage, inflicts]);
    const charged = outcome('right light light', { ...ground(`${letter}@1::`), ...CHARGE });
    expect(tollOn('human', charged)).toEqual([[id], damage, inflicts]);
    expect([driven.driven, charged.advanced]).toEqual([0, 0]);
  });

  test('the monster that is run into shares the pain', () => {
    expect(outcome('right heavy', { on: lane('@12') }).harmTo('friend')).toBe(12);
  });

  test('the edge of the world stops a drive, and takes nothing', () => {
    check(fight('heavy', { dealt: 30, driven: 0 }, { on: '@1' }));
  });
});

test.each(Object.keys(MUTATIONS))('the mutation %s', (id) => {
  const [share, ...cases] = MUTATIONS[id];
  const foe = `${id} dummy`;
  check(...cases.map((one) => ({ ...one, setting: { ...one.setting, foe } })));
  expect(observed(cases[0])).not.toEqual(cases[0].expected);
  expect(first(outcome('', { foe }).game, 'dummy').vitals.maxHp).toBe(10 * share);
});

describe('footwork', () => {
  test('a heavy attack drives one cell and the hero follows; a light one does not', () => {
    check(
      fight('heavy', { driven: 1, advanced: 1 }),
      fight('heavy', { driven: 1, dealt: 30 }, { on: '@1"' }),
      fight('light', { driven: 0, advanced: 0 }),
    );
  });

  test('circling takes the turn, and changes what is at its back', () => {
    check(
      fight('circle:up heavy', { dealt: 30 + 16, lost: 20, advanced: 1 }, { on: ':::/@1:/:#:' }),
    );
  });
});

describe('armour', () => {
  test('without any, blows land at one and a half times', () => {
    check(fight('light light', { lost: 10 + 15 }, { carrying: { armour: 1 } }));
  });

  test('Repair takes no turn', () => {
    const worn = 1 - RULES.duel.armour;
    check(fight('repair', { lost: 0, kits: -1, worn }, { carrying: { armour: 1 } }));
  });
});
