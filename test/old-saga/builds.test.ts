// The numbers are those of the sparring tables: light 20, heavy 30 at 5 MP, and the dummy's 10.
import { viewOf } from '../../src/game/view/view';
import { preysOnHero } from '../../src/rules/ecology/needs';
import { first, vitals } from '../support/games';
import {
  CHARGE,
  check,
  fight,
  FLURRY,
  ids,
  inflicting,
  lane,
  observed,
  RULES,
  walk,
  WALL,
  WINDUP,
} from './support';

const THORN = { on: '::::Y/::@1:/:::::' };
const PLOT = { on: '@=' };
const apart = (cells) => ({ on: `@${':'.repeat(cells - 1)}1` });
const { notices } = RULES.valley;
const BURN = RULES.burn.damage;
const HEAL = RULES.duel.heal.hp;
const WALL_TOLL = RULES.tolls.find(({ id }) => id === 'wall').damage;
const kind = (name) => ({ moves: [{ name: 'Pause', kind: name }] });
const toAssessor = {
  on: '@I:::::::::',
  read: ({ harmTo }) => ({ toAssessor: harmTo('assessor') }),
};

/** The first case of a row must come out otherwise without it. Those after it may mark its limits. */
const RELICS = {
  'adders-fang': [
    fight('light', { dealt: 19 + 2, theirs: { poison: 1 } }),
    fight('heavy', { dealt: 30, theirs: {} }),
  ],
  'hogweed-gloves': [
    fight('light', { lost: 10, mine: {}, dealt: 20 + 3 }, { on: '::&::/::@1:/:::::' }),
    walk('right', { lost: 0, mine: {}, advanced: 1 }, { on: '@&' }),
    fight('light', { dealt: 20 }),
  ],
  alembic: [
    fight('heavy', { dealt: 30 + 3 * 4, theirs: {} }),
    fight('light', { dealt: 20 + 3, theirs: { poison: 2 } }),
  ],
  'plague-mask': [fight('light', { lost: 10, mine: {}, dealt: 21 }, inflicting({ poison: 5 }))],
  'nightshade-wreath': [
    walk('right', { lost: 0, spent: -12 }, { on: '@%' }),
    fight('', { theirs: { poison: 7 } }, { on: '@1::%' }),
    fight('', { theirs: {} }, { on: '@1:::%' }),
  ],
  'leech-jar': [
    fight('light', { lost: 10 - 3 }, { theirs: { poison: 3 } }),
    fight('light', { lost: 10 - 6 }, { theirs: { poison: 3, bleeding: 3 } }),
    fight('light', { lost: 10 }),
  ],
  'tainted-flask': [fight('flask', { lost: -10, theirs: { poison: 5 } })],
  'rusty-nail': [
    fight('heavy', { dealt: 30 + 2 * 2, theirs: { bleeding: 1 } }),
    fight('heavy', { dealt: 30 }, WINDUP),
  ],
  tinderbox: [fight('burn', { dealt: BURN + 4 })],
  'pitch-pot': [fight('heavy', { dealt: 30 + 4, spent: 7, theirs: { burning: 1 } })],
  'salamander-skin': [
    fight('light', { lost: 10 - 2, mine: { burning: 2 } }),
    fight('light', { lost: 10 + 12, mine: { soaked: 1 } }, inflicting({ soaked: 2 })),
  ],
  bellows: [
    fight('light', { dealt: 20 + 7, theirs: { burning: 2 } }, { theirs: { burning: 2 } }),
    fight('light', { dealt: 20, theirs: {} }),
  ],
  'dragon-pepper': [fight('light*3', { dealt: 30 + 30 + 20, lost: 30 + 2 * 4 })],
  'charcoal-sack': [
    fight('burn', { dealt: BURN + 2 }),
    walk('burn', { seeds: 2 }, { on: '%@&/"::' }),
  ],
  'signal-lantern': [
    fight('', { theirs: { burning: 3 } }),
    walk('wait', { hunted: true }, apart(notices + 3)),
    walk('wait', { hunted: false }, apart(notices + 4)),
  ],
  'turtle-shell': [
    fight('heal defend', { spent: 10 }),
    fight('circle:up defend', { spent: 0 }),
    fight('light defend', { spent: 16 }),
  ],
  'spiked-shield': [fight('defend', { dealt: 10 }), fight('defend', { dealt: 0 }, WINDUP)],
  'fencing-glove': [fight('defend light', { dealt: 48 }), fight('light', { dealt: 19 })],
  'hedgehog-coat': [fight('light', { dealt: 20 + 3 * 4 }, FLURRY), fight('defend', { dealt: 0 })],
  'prayer-beads': [fight('defend', { spent: 16 - 7 })],
  'field-dressing': [fight('heal', { lost: -HEAL + (10 - 8) })],
  'hair-shirt': [fight('light', { lost: 3 * 11, spent: 3 * -2 }, FLURRY)],
  'tinkers-thimble': [fight('light', { worn: -4 }, { foeHp: 20, carrying: { armour: 2 } })],
  'rams-horn': [
    fight('heavy', { driven: 2, advanced: 2 }),
    fight('heavy', { dealt: 30 + 1.5 * WALL_TOLL }, WALL),
  ],
  'hobnail-boots': [
    fight('light', { advanced: 0, lost: 10, dealt: 20 + 10 }, CHARGE),
    fight('light', { lost: 10, dealt: 20 }),
  ],
  millstone: [fight('heavy', { dealt: 39, spent: 8 }), fight('light', { dealt: 20, spent: 0 })],
  'shepherds-crook': [
    fight('light', { driven: 1 }),
    fight('light', { dealt: 20 + WALL_TOLL, spent: -6 }, WALL),
  ],
  'red-cape': [fight('circle:up', { lost: 10 - 2, open: true })],
  'masons-mallet': [fight('light', { dealt: 25 }, WALL), fight('light', { dealt: 20 })],
  'bell-clapper': [fight('heavy', { lost: 0 }, WALL), fight('heavy', { lost: 10 })],
  'dowsing-rod': [
    fight('heavy', { dealt: 30, theirs: { soaked: 1 } }, { theirs: { burning: 4 } }),
    walk(
      'sow:health:right wait',
      { age: 4 },
      { ...PLOT, read: ({ game }) => ({ age: game.world.crops[0].age }) },
    ),
  ],
  'criers-bell': [
    fight('light shout', { lost: 0 }, WINDUP),
    fight('shout light', { lost: 10 }, WINDUP),
    fight('shout', { lost: 10 }),
  ],
  'war-horn': [
    fight('shout', { dealt: 13 }),
    fight('shout', { dealt: 13 }, { nerve: 0 }),
    walk('shout', { toAssessor: 8 + 13 }, toAssessor),
    walk('wait', { hunted: true }, apart(notices + 1)),
  ],
  'honey-lozenges': [fight('shout', { spent: 0, unnerved: 40, lost: 10 - 6 })],
  'black-banner': [fight('light light', { unnerved: 5, dealt: 20 + 25 }, { nerve: 5 })],
  'book-of-insults': [
    fight('shout light*3', { lost: 6 + 6 + 10 + 10, spent: RULES.homestead.shout.mp - 4 }),
  ],
  'bailiffs-writ': [
    walk('shout', { toAssessor: 3 * 8 }, toAssessor),
    walk('buy:kit', { coins: -2 }, { on: '@P' }),
  ],
  wolfskin: [
    walk(
      '',
      { prey: false },
      {
        on: '@:w',
        read: ({ game }) => ({ prey: preysOnHero(game.world, first(game, 'wolf')) }),
      },
    ),
    fight('light', { dealt: 30 }, { on: '@1:#w' }),
    fight('light', { dealt: 20 }, { on: '@1::#w' }),
  ],
  'acorn-pouch': [
    walk('plant:thorn:right', { seeds: -2 }, { on: '@.' }),
    walk('plant:spore:right', { seeds: -1 }, { on: '@.' }),
    fight('light', { seeds: 1 }, { foeHp: 20 }),
  ],
  'druids-sickle': [fight('light', { dealt: 20 + 3 * 4 }, THORN)],
  'bark-amulet': [
    fight('light', { lost: 6 }, { on: 'X:@1' }),
    fight('light', { lost: 10 }, { on: 'T:@1' }),
  ],
  'green-thumb': [walk('right', { spent: -30 }, { on: '@m' })],
  'skinning-knife': [
    walk('right', { lost: -12, spent: -6 }, { on: '@s' }),
    walk('burn', { lost: 0, spent: 0 }, { on: '@"' }),
  ],
  'goats-stomach': [
    walk('right', { spent: -5, lost: -3 }, { on: '@*' }),
    walk('right', { spent: 0 }, { on: '@"' }),
  ],
  'guarana-gourd': [walk('right', { lost: -15, flask: 1 }, { on: '@!', carrying: { flask: 0 } })],
  bedroll: [walk('wait', { lost: -(RULES.homestead.rest.anywhere + 3) }, { on: '@' })],
  'poachers-cloak': [
    fight('light light', { dealt: 32 + 20 }),
    walk('wait', { hunted: false }, apart(notices - 1)),
    walk('wait', { hunted: true }, apart(notices - 2)),
  ],
  sling: [
    fight('use:shell', { dealt: 10 + 8 }, { carrying: { pack: { shell: 1 } } }),
    fight('light', { pack: { shell: 1 } }, { foeHp: 20 }),
  ],
  'blood-oath': [
    fight('light', { dealt: 26, lost: 10 + 4 }),
    walk('heal', { lost: -1 }, { on: '@' }),
  ],
  'misers-purse': [fight('heavy', { coins: 2 * 4, spent: 6 }, { foeHp: 30 })],
};

const TALENTS = {
  backstab: [
    fight('special', { advanced: 2, open: true }),
    fight('special', { advanced: 0, open: true }, WALL),
  ],
  envenom: [fight('heavy', { dealt: 32, theirs: { poison: 1 } }), fight('light', { dealt: 20 })],
  hamstring: [fight('light', { dealt: 20 + 2 * 2, theirs: { bleeding: 1 } })],
  'smoke-bomb': [fight('special', { spent: 25 - 4, theirs: { weak: 3 } })],
  opportunist: [
    ...['windup', 'chant', 'call'].map((name) => fight('light', { dealt: 30 }, kind(name))),
    fight('light', { dealt: 20 }),
  ],
  'knife-dance': [fight('circle:up', { dealt: 8 })],
  'coup-de-grace': [
    fight('light', { dealt: 30 }, { foeHp: 329 }),
    fight('light', { dealt: 20 }, { foeHp: 340 }),
  ],
  'lie-in-wait': [
    fight('special', { spent: 12 }),
    fight('light special', { spent: 25 }),
    walk('wait', { hunted: false }, apart(notices)),
    walk('wait', { hunted: true }, apart(notices - 1)),
  ],
  'poisoned-parry': [fight('defend', { dealt: 4, theirs: { poison: 3 } })],
  firewater: [fight('flask', { theirs: { burning: 4 } })],
  taunt: [fight('shout light*3', { dealt: 36 + 30 + 20 })],
  'dirty-kick': [
    fight('heavy', { driven: 1, theirs: { exposed: 3 } }, { on: lane('::@1:#') }),
    fight('heavy', { driven: 2, theirs: {} }),
  ],

  'shield-bash': [fight('defend', { dealt: 6, driven: 2 })],
  riposte: [
    fight('defend light', { dealt: 30 + 5 * 2, theirs: { bleeding: 4 } }),
    fight('light', { dealt: 20 }),
  ],
  'second-wind': [fight('defend', { lost: 1 - 6 })],
  bulwark: [fight('defend', { spent: 12, worn: -1 }, { carrying: { armour: 5 } })],
  'battering-ram': [
    fight('special', { driven: 3, spent: 30 }),
    fight('special', { dealt: 40 + WALL_TOLL, spent: 20 }, WALL),
  ],
  executioner: [
    fight('special', { spent: 14 }, { foeHp: 499 }),
    fight('special', { spent: 30 }, { foeHp: 500 }),
  ],
  'follow-through': [fight('heavy light light', { dealt: 30 + 27 + 20 })],
  'battle-cry': [
    fight('shout light shout light*2', { dealt: 3 * 26, mine: { fury: 6 } }),
    fight('light shout light', { dealt: 2 * 20 }),
  ],
  'lay-on-hands': [fight('heal light', { lost: 20 - HEAL - 3 - 2 })],
  'blazing-blade': [fight('burn light', { dealt: 2 * (BURN + 1) + 22 })],
  'set-the-spear': [fight('light', { dealt: 40 }, CHARGE), fight('light', { dealt: 20 })],
  'hedge-knight': [
    walk('plant:thorn:right', { seeds: -1 }, { on: '@.' }),
    fight('light', { dealt: 24, theirs: { poison: 2 } }, THORN),
  ],

  'fire-arrows': [fight('heavy', { dealt: 34, theirs: { burning: 1 } })],
  'siphon-courage': [
    fight('special', { spent: 20 - 10, unnerved: 30 }),
    fight('special', { spent: 20 }, { nerve: 0 }),
  ],
  'blight-arrow': [fight('special', { dealt: 32 + 5, theirs: { poison: 4 } })],
  'mana-shield': [fight('defend', { spent: 16 - 10 })],
  gust: [
    fight('shout', { dealt: 6, driven: 3 }),
    fight('shout', { dealt: 6 + WALL_TOLL, driven: 2 }, { on: lane('::@1::#') }),
  ],
  blink: [fight('circle:up', { spent: -2, lost: 10 - 5 })],
  'long-shot': [fight('', { dealt: 12 })],
  pyromancy: [fight('burn', { dealt: BURN + 4 })],
  cloudburst: [fight('heal', { lost: -HEAL + 6, theirs: { soaked: 3, weak: 1 } })],
  thunderclap: [
    fight('shout', { dealt: 12 }),
    fight('shout', { dealt: 24 }, { theirs: { soaked: 2 } }),
  ],
  overdraw: [fight('heavy', { dealt: 45, lost: 3 + 10 })],
  'sap-rising': [
    fight('light', { spent: -5 }, THORN),
    walk('plant:thorn:right', { seeds: -2 }, { on: '@.' }),
  ],
};

const GIFTS = {
  purse: { coins: 8 },
  toolbag: { worn: -10, kits: 2 },
  'seed-sack': { seeds: 6 },
  rations: { pack: { chivalry: 3 } },
  keg: { lost: -60, flask: 3 },
  ammunition: { pack: { shell: 4 } },
  'fallen-stars': { pack: { star: 2, mushroom: 2 } },
  'hard-lesson': { maxHp: 388, next: 'talent' },
  'nettle-tea': { lost: -200, spent: -100, flask: 3 },
  'lucky-dip': { coins: -12, next: 'relic' },
  'spare-parts': { coins: -3, worn: -11, kits: 1 },
  'odd-jobs': { lost: 25, coins: 9 },
  'blood-wish': { maxHp: 382, next: 'relic' },
  'silver-wish': { coins: -8, maxHp: 418 },
  severance: { seeds: -3, coins: 12 },
  'free-samples': { spent: 30, pack: { star: 2, shell: 2 } },
};

test('every relic, talent and gift has a case', () => {
  expect([RELICS, TALENTS, GIFTS].map((table) => Object.keys(table).sort())).toEqual(
    [RULES.relics, RULES.talents, RULES.gifts].map(ids),
  );
});

function expectEffect(cases, build, bare) {
  check(...cases.map((one) => ({ ...one, setting: { ...one.setting, ...bare, ...build } })));
  expect(observed(cases[0], bare)).not.toEqual(cases[0].expected);
}

test.each(Object.keys(RELICS))('the relic %s', (id) =>
  expectEffect(RELICS[id], { relics: [id] }, {}),
);

test.each(Object.keys(TALENTS))('the talent %s', (id) => {
  const { hero } = RULES.talents.find((talent) => talent.id === id);
  expectEffect(TALENTS[id], { talents: [id] }, { hero });
});

test.each(Object.keys(GIFTS))('the gift %s', (id) => {
  const prepare = ({ world: { saga, hero } }) => {
    hero.safeUntil = -1;
    saga.prizes.camp = [{ kind: 'gift', id }];
    saga.prizes[id] = [{ kind: 'relic', id: 'sling' }];
    saga.offers.push('camp');
  };
  const read = ({ game }) => ({
    maxHp: vitals(game).maxHp,
    next: viewOf(game).saga.offer?.choices[0].kind,
  });
  check(
    walk('choose:1', GIFTS[id], {
      on: '@',
      carrying: { armour: 1, flask: 0, coins: 20 },
      prepare,
      read,
    }),
  );
});
