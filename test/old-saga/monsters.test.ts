// Each move is lent to the dummy, and held to what its kind promises with the numbers of its row.
import { scaled, sum } from '../../src/core/arithmetic';
import { preview } from '../../src/game/advisor/preview';
import { viewOf } from '../../src/game/view/view';
import { describeEvent } from '../../src/game/wording/events';
import { Names } from '../../src/game/wording/names';
import { first, hitsOn, sheet, vitals } from '../support/games';
import {
  announced,
  changed,
  check,
  fight,
  ids,
  lane,
  MONSTERS,
  must,
  outcome,
  RULES,
  saga,
  SPARRING,
  stage,
  WALL,
  WINDUP,
} from './support';

const POKE = { name: 'Poke', kind: 'hit', damage: 10 };
const phasesOf = (monster) => [monster, ...(monster.phases ?? [])];
const effectOn = (row, on) => row.effects?.find((effect) => effect.on === on);
const riderOf = (move) => effectOn(move, 'hit')?.do;
const total = ({ damage = 0, hits = 1 }) => damage * hits;
const told = ({ happenings }, type, species) =>
  happenings.filter((one) => one.type === type && (!species || one.species === species));
const stacksOn = (species, result) =>
  Object.fromEntries(told(result, 'afflicted', species).map((one) => [one.status, one.stacks]));
const blows = (result) =>
  told(result, 'hurt', 'human').flatMap(({ how, amount }) => (how === 'blow' ? [amount] : []));

/** The first exchange against a dummy that opens with the move. */
const meeting = (move, script, setting = {}) =>
  outcome(`right ${script}`, {
    moves: [{ ...move, weight: undefined }, POKE],
    foeHp: 500,
    ...setting,
  });

/** What a deed of a monster's should come to, in one exchange. */
function expectDeeds(result, deeds) {
  const { gain = {}, inflict = {}, heal = 0, armour, sap = 0, steal = 0, ...others } = deeds;
  const healed = told(result, 'healed', 'dummy').map(({ hp }) => hp);
  const sapped = told(result, 'sapped', 'human').map(({ mp }) => mp);
  expect([stacksOn('dummy', result), stacksOn('human', result)]).toEqual([gain, inflict]);
  expect([sum(sapped), 0 - result.coins]).toEqual([sap, steal]);
  if (!others.drain && !gain.mending) expect(sum(healed)).toBe(heal);
  if (armour) expect(result.worn).toBe(Math.min(RULES.duel.armour, blows(result).length - armour));
  expect(['drain', 'call', 'escape']).toEqual(expect.arrayContaining(Object.keys(others)));
}

function expectAttack(move) {
  const { damage, hits = 1 } = move;
  const [taken, blocked] = ['light', 'defend'].map((answer) => meeting(move, answer));
  expect(blows(taken)).toEqual(Array(hits).fill(damage));
  expect(blows(blocked)).toEqual(Array(hits).fill(scaled(damage, 10)));
  expect([blocked.open, blocked.worn]).toEqual([true, 0]);
  if (!riderOf(move)?.armour) expect(taken.worn).toBe(hits);
  expectDeeds(taken, riderOf(move) ?? {});
  expectDeeds(blocked, {});
  const festers = move.effects?.find(({ perFoe }) => perFoe);
  if (festers)
    expect(blows(meeting(move, 'light', { mine: { [festers.perFoe]: 3 } }))).toEqual([
      damage + 3 * festers.do.add,
    ]);
}

const PROMISES = {
  hit: (move) => expect(total(move)).toBeGreaterThan(0),
  smash: (move) => expect(total(move)).toBeGreaterThan(0),
  flurry: ({ hits }) => expect(hits).toBeGreaterThan(1),
  venom: (move) => expect(Object.keys(riderOf(move).inflict)).not.toEqual([]),
  acid: (move) => expect(meeting(move, 'light').worn).toBeGreaterThan(1),
  windup(move, next) {
    expect(next.kind).toBe('smash');
    const moves = [move, next, POKE];
    expect(blows(outcome('right heal', { moves }))).toEqual([]);
    expect(blows(outcome('right heal heal', { moves }))).toEqual([next.damage]);
    const [bared, throat] = [effectOn(move, 'struck'), effectOn(move, 'suffer')];
    expect(meeting(move, 'light').dealt).toBe(scaled(20, bared?.do.scale ?? 100));
    expect(meeting(move, 'use:shell', { carrying: { pack: { shell: 1 } } }).dealt).toBe(
      scaled(RULES.items.shell.damage, throat?.do.scale ?? 100),
    );
  },
  guard(move) {
    const counter = effectOn(move, 'hurt').do.damage;
    expect(counter).toBeGreaterThan(0);
    expect(meeting(move, 'light')).toMatchObject({ dealt: 5, lost: counter });
    expect(meeting(move, 'heavy')).toMatchObject({ dealt: 30, lost: 0 });
    expect(meeting(move, 'light light').dealt).toBe(5 + 20);
  },
  dodge(move) {
    expect(meeting(move, 'heavy')).toMatchObject({ dealt: 0, driven: 0, spent: 5 });
    expect(meeting(move, 'light').dealt).toBe(20);
  },
  chant(move) {
    const { if: unless, do: deeds } = effectOn(move, 'act');
    const hitting = (damage) => ({
      content: {
        ...SPARRING,
        heroes: SPARRING.heroes.map((row) => ({ ...row, weapon: { name: 'Stick', damage } })),
      },
    });
    expectDeeds(meeting(move, 'light', hitting(unless.tookUnder - 1)), deeds);
    expectDeeds(meeting(move, 'light', hitting(unless.tookUnder)), {});
    expectDeeds(meeting(move, 'shout'), {});
  },
  charge(move) {
    expect(meeting(move, 'light')).toMatchObject({ advanced: -1, driven: -1 });
    expect(meeting(move, 'defend').advanced).toBe(0);
    const circled = meeting(move, 'circle:up', { on: lane('#@1:') });
    expect(circled).toMatchObject({ lost: 0, open: true });
    expect(told(circled, 'tolled', 'dummy')).toMatchObject([{ toll: 'wall' }]);
  },
  drain(move) {
    const healed = scaled(move.damage, riderOf(move).drain);
    expect(healed).toBeGreaterThan(0);
    expect([meeting(move, 'light').dealt, meeting(move, 'defend').dealt]).toEqual([20 - healed, 0]);
  },
  steal(move) {
    const result = meeting(move, 'light');
    if (move.damage) return expect(result.spent - result.coins).toBeGreaterThan(0);
    expect([result.game.world.duel, result.hunted, result.coins]).toEqual([null, false, 0]);
    expect(result.driven).toBeGreaterThan(0);
  },
  call(move) {
    const { call, ...deeds } = effectOn(move, 'act').do;
    const woken = (cells) => {
      const result = meeting(move, 'heal', { on: `@1${'#'.repeat(cells - 1)}2` });
      expect(stacksOn('dummy', result)).toEqual(deeds.gain ?? {});
      return told(result, 'called').map(({ friend }) => friend);
    };
    expect([woken(call), woken(call + 1)]).toEqual([['friend'], []]);
  },
};

const MOVES = MONSTERS.flatMap((monster) =>
  phasesOf(monster).flatMap(({ name, moves }) =>
    moves.map((move, index) => [name, move.name, move, moves[index + 1]]),
  ),
);

test.each(MOVES)('%s: %s', (_, __, move, next) => {
  if (move.damage !== undefined) expectAttack(move);
  PROMISES[move.kind](move, next);
  // Shouted out of its nerve, it is left with the dummy's plain 10.
  const cowed = meeting(move, 'shout', { nerve: 20 });
  expect(sum(blows(cowed))).toBe(move.needsNerve ? 10 : total(move));
});

/** A duel with the monster itself, which neither side can lose. */
function endless(id, setting = {}) {
  const { game, enemy } = stage({ foe: id, ...setting });
  Object.assign(vitals(game), { hp: 9000, maxHp: 9999, mp: 9000, maxMp: 9000 });
  Object.assign(enemy.vitals, { hp: 10_000, maxHp: 10_000 });
  must(game, 'right');
  return { game, enemy };
}

describe.each(MONSTERS)('$id', (monster) => {
  const { id, phases = [] } = monster;

  test('announces the moves of each phase, and enters the next only below its mark', () => {
    const { game, enemy } = endless(id);
    phasesOf(monster).forEach(({ moves, below }, phase) => {
      if (phase > 0) {
        enemy.vitals.statuses = undefined;
        // Against a monster that misses its turn, nothing else changes its HP.
        for (const hp of [below * 100, below * 100 - 1]) {
          game.world.duel.enemySkips = true;
          enemy.vitals.hp = hp;
          const begun = must(game, 'defend').filter(({ type }) => type === 'phase');
          expect(begun).toMatchObject(hp < below * 100 ? [{ phase }] : []);
        }
      }
      const rolled = moves.some(({ weight }) => weight);
      const seen = Array.from({ length: rolled ? 6 : moves.length }, () => {
        const move = announced(game);
        must(game, 'defend');
        return moves.indexOf(move);
      });
      if (!rolled) return expect(seen).toEqual([...moves.keys()]);
      // The dice always ask for the last, which may come only twice running.
      const last = moves.length - 1;
      expect(seen).toEqual([last, last, last - 1, last, last, last - 1]);
    });
    expect(game.world.duel?.tactics.phase ?? 0).toBe(phases.length);
  });

  test('is enraged by a long duel', () => {
    const temper = monster.effects.find((effect) => effect.if?.fromTurn);
    const { game, enemy } = endless(id, { content: changed(SPARRING, id, { moves: [POKE] }) });
    must(game, `defend*${temper.if.fromTurn - 1}`);
    expect(enemy.vitals.statuses).toBeUndefined();
    must(game, 'defend*2');
    expect(enemy.vitals.statuses).toEqual({ fury: 2 * temper.do.gain.fury });
  });

  test("loses its move to Mighty Strike: a common's always, another's once a phase", () => {
    const { game, enemy } = endless(id, {
      content: changed(SPARRING, id, { moves: [POKE] }),
    });
    const cancels = () => must(game, 'special').some(({ type }) => type === 'cancelled');
    const heat =
      monster.effects.find((effect) => effect.on === 'turn' && effect.do.damage)?.do.damage ?? 0;
    expect([cancels(), vitals(game).hp]).toEqual([true, 9000 - heat]);
    expect(cancels()).toBe(monster.role === 'common');
    for (const { below } of phases) {
      enemy.vitals.hp = below * 100 - 500;
      must(game, 'defend');
      expect([cancels(), cancels()]).toEqual([true, false]);
    }
  });
});

test('there are 18 commons, 6 lords with two phases and the keys, and 3 Dragons with three', () => {
  const shapes = (role) =>
    MONSTERS.filter((row) => row.role === role).map((row) => [
      phasesOf(row).length,
      row.carriesKey,
    ]);
  expect(shapes('common')).toEqual(Array(18).fill([1, false]));
  expect(shapes('lord')).toEqual(Array(6).fill([2, true]));
  expect(shapes('dragon')).toEqual(Array(3).fill([3, false]));
});

test('a cancelled wind-up takes its smash with it', () => {
  check(fight('special light', { lost: 10 }, WINDUP));
});

test('without nerve a monster skips its bold moves from then on', () => {
  const moves = [
    { name: 'Maul', damage: 40, needsNerve: true },
    { ...POKE, damage: 3 },
  ];
  check(fight('shout light light', { lost: 10 + 3 + 3 }, { moves, nerve: 20 }));
});

describe("monsters' own natures", () => {
  const BURN = RULES.burn.damage;
  const [WATER, FIRE, BERRIES] = ['~', '^', '%'].map((letter) => ({ on: lane(`::@1${letter}`) }));
  const NATURES = {
    'cinder-skeleton': [fight('heavy', { theirs: {} }, FIRE), fight('heavy', { dealt: 60 }, WATER)],
    'bat-swarm': [fight('burn', { dealt: 2 * BURN })],
    'nightshade-bride': [fight('heavy', { dealt: 30, theirs: {} }, BERRIES)],
    'hedge-witch': [fight('heavy', { dealt: 30, theirs: {} }, BERRIES)],
    dragon: [
      fight('burn', { dealt: 0 }),
      fight('heavy', { theirs: {} }, FIRE),
      fight('heavy light', { dealt: 30 + 40 }, WATER),
    ],
    'marsh-dragon': [
      fight('heavy', { dealt: 30, theirs: {} }, BERRIES),
      fight('burn', { dealt: 2 * BURN }),
      fight('defend', { dealt: 2 * 4 }, { theirs: { burning: 2 } }),
    ],
    'iron-dragon': [
      fight('light', { dealt: 16 }),
      fight('light', { dealt: 20 }, { nerve: 0 }),
      fight('heavy', { dealt: 26 + 3 * 16 }, WALL),
      fight('heavy', { theirs: {} }, { relics: ['rusty-nail'] }),
    ],
  };

  test('every monster with more than a temper has a case', () => {
    const odd = MONSTERS.filter(({ effects }) => effects.some((effect) => !effect.if?.fromTurn));
    expect(Object.keys(NATURES).sort()).toEqual(ids(odd));
  });

  test.each(Object.keys(NATURES))('%s', (foe) => {
    const { effects } = MONSTERS.find(({ id }) => id === foe);
    for (const one of NATURES[foe])
      check({ ...one, setting: { ...one.setting, dummy: { effects } } });
  });

  test('in its last phase the Red Dragon takes more from each hit', () => {
    const { phases } = MONSTERS.find(({ id }) => id === 'dragon');
    const dummy = { phases: phases.map((phase) => ({ ...phase, moves: [POKE] })) };
    const more = effectOn(phases.at(-1), 'struck').do.add;
    check(fight('light', { dealt: 20 + more }, { dummy, foeHp: 100 }));
  });

  test('a skeleton rises once and pays once, and stays down without nerve', () => {
    const { risesWith } = MONSTERS.find(({ id }) => id === 'skeleton').special;
    const { game, enemy } = stage({ foe: 'skeleton', foeHp: 1 });
    must(game, 'right light');
    expect([enemy.vitals.hp, sheet(game).xp]).toEqual([risesWith, 0]);
    enemy.vitals.hp = 1;
    must(game, 'light');
    expect([enemy.alive, sheet(game).duelsWon]).toEqual([false, { skeleton: 1 }]);
    expect(outcome('right shout light', { foe: 'skeleton', foeHp: 1 }).game.world.duel).toBeNull();
  });

  test('a thief gives back what it took when it is caught', () => {
    const moves = [{ ...POKE, effects: [{ on: 'hit', do: { steal: 7 } }] }];
    check(
      fight('light*2', { coins: -10 }, { moves }),
      fight('light*3', { coins: 4 }, { moves, foeHp: 60 }),
    );
  });
});

describe('friends', () => {
  const hunting = (game) => {
    for (const { mind } of game.world.board.creatures().filter(({ kind }) => kind === 'monster'))
      Object.assign(mind, { aim: 'hunting', patience: 16 });
  };
  const rooted = ['friend', 'archer'].reduce(
    (content, id) => changed(content, id, { immobile: true }),
    SPARRING,
  );
  const helped = (on, script = 'light light', more = {}) =>
    outcome(`right ${script}`, { on, content: rooted, prepare: hunting, ...more });

  test.each(MONSTERS.filter(({ role }) => role === 'common'))('the aid of $id', ({ aid }) => {
    const content = changed(rooted, 'friend', { aid });
    const result = helped('2:@1', 'light light', { content, foeHp: 500 });
    expect(blows(result)).toEqual([10, 10, ...(aid.damage ? [aid.damage] : [])]);
    expectDeeds(result, aid.do ?? {});
    expect(aid.damage ?? aid.do).toBeDefined();
  });

  test('each lends its aid in every second exchange, and Defend blocks it', () => {
    expect(blows(helped('2:@1', 'light*4'))).toEqual([10, 10, 20, 10, 10, 20]);
    expect(blows(helped('2:@1/::3:'))).toEqual([10, 10, 20, 20]);
    expect(blows(helped('2:@1', 'light defend'))).toEqual([10, 1, 2]);
  });

  test.each([
    ['three cells off', '2::@1', true],
    ['four cells off', '2:::@1', false],
    ['on foot, behind the enemy in a doorway', '@12', false],
    ['on foot, over water', '2~@1', false],
    ['on foot, behind a barrier tree', '2X@1', false],
    ['with a bow, over water', '3~@1', true],
    ['with a bow, behind the enemy', '@13', true],
    ['with a bow, behind rock', '3#@1', false],
    ['with a bow, behind a barrier tree', '3X@1', false],
    ['in the cloud of a spore tree', 'O2:@1', false],
  ])('a friend %s', (_, on, helps) => {
    expect(helped(on).lost).toBe(helps ? 40 : 20);
  });

  test.each([
    [2, 10 + 20],
    [3, 10],
  ])('one that is drowsy until round %d is foreseen to make round 3 cost %d', (until, cost) => {
    const { game } = helped('2:@1', 'light');
    first(game, 'friend').mind.drowsyUntil = until;
    const { taken } = preview(viewOf(game).duel.bout, { type: 'light' });
    expect([taken, sum(hitsOn('human', must(game, 'light')))]).toEqual([cost, cost]);
  });

  test('one that is not hunting keeps out', () => {
    expect(helped('2:@1', 'light light', { prepare: undefined }).lost).toBe(20);
  });

  test('one that can help stands off, and takes its turn when the duel is over', () => {
    const game = saga('2::@1/1 = dummy/2 = friend');
    hunting(game);
    first(game, 'dummy').vitals.hp = 60;
    must(game, 'right light*3 wait*2');
    expect(game.world.duel.enemy.species.id).toBe('friend');
  });
});

test('the log names a champion in its own attacks, and in its aid', () => {
  const moves = [
    { name: 'Poke', damage: 10, effects: [{ on: 'hit', do: { damage: 1, steal: 1 } }] },
    { name: 'Hum', kind: 'chant' },
  ];
  const game = saga(':2:/:@1/1 = huge dummy/2 = spiny friend', {
    content: changed(SPARRING, 'dummy', { moves }),
  });
  game.world.hero.sheet.coins = 5;
  const names = new Names(SPARRING);
  const log = must(game, 'right light light light light')
    .map((event) => describeEvent(event, names)?.text)
    .join(' ');
  expect(log).toMatch(/Poke! The huge dummy hits you.*Poke! The huge dummy hits you for 1\./);
  expect(log).toMatch(/The huge dummy lifts 1 coin.*The huge dummy: Hum/);
  expect(log).toContain('Jog! The spiny friend hits you');
  expect(log).not.toMatch(/the (dummy|friend)/i);
});
