import { tablesOf } from '../../src/content/editions';
import { applyMod } from '../../src/game/mods/apply';
import { newGame } from '../../src/game/setup/new-game';
import { viewOf } from '../../src/game/view/view';
import { Session } from '../../src/play/sessions/session';
import { announcedMove } from '../../src/rules/combat/monster-moves';
import { ofKind } from '../../src/rules/tables/registry';
import { readSave } from '../../src/storage/save-file';
import { drawing, first, play, sheet, unlucky, vitals } from '../support/games';
import { fileWith } from '../support/shell';

export const RULES = tablesOf(2);
export const ids = (rows) => rows.map(({ id }) => id).sort();

const DUMMY = {
  kind: 'monster',
  name: 'Dummy',
  plural: 'Dummies',
  about: 'Straw.',
  colour: 1,
  family: 'dummy',
  letter: 'd',
  role: 'common',
  power: 8,
  initiative: 3,
  hp: 1000,
  mp: 100,
  damage: 10,
  xp: 30,
  coins: 4,
  carriesKey: false,
  guardsLair: false,
  special: { name: 'Nothing' },
  moves: [{ name: 'Poke', kind: 'hit', damage: 10 }],
};

const PLAIN_HERO = {
  hp: 400,
  mp: 200,
  weapon: { damage: 20 },
  heavy: 150,
  bonus: { percent: 100, hits: 1 },
  defend: { mp: 16, blocks: 90 },
  flask: { hp: 20, mp: 0 },
};

/**
 * Rules 2 in round numbers. Every hero hits for 20, or heavily for 30 at 5 MP, and blocks 90% at
 * 16 MP; his armour has no knack. The dummy has 1000 HP and 100 nerve, and always hits for 10.
 */
export const SPARRING = applyMod(RULES, {
  format: 1,
  heroes: {
    assassin: { ...PLAIN_HERO, armour: { lastStand: null } },
    knight: { ...PLAIN_HERO, armour: { reflects: null } },
    wizard: { ...PLAIN_HERO, armour: { absorbsPer: null } },
  },
  species: {
    dummy: DUMMY,
    friend: { ...DUMMY, name: 'Friend', aid: { name: 'Jog', damage: 20 } },
    archer: { ...DUMMY, name: 'Archer', aid: { name: 'Dart', damage: 20, ranged: true } },
    ...Object.fromEntries(ofKind(RULES, 'plant').map(({ id }) => [id, { spreads: 0 }])),
    ...Object.fromEntries(ofKind(RULES, 'animal').map(({ id }) => [id, { idles: 100 }])),
  },
});

/** The game's own monsters. */
export const MONSTERS = ofKind(SPARRING, 'monster').filter(({ family }) => family !== 'dummy');

export const changed = (content, id, fields) => ({
  ...content,
  species: content.species.map((row) => (row.id === id ? { ...row, ...fields } : row)),
});

/** One row of a map, with a road on either side of it. */
export const lane = (row) => [':'.repeat(row.length), row, ':'.repeat(row.length)].join('/');
export const OPEN = lane('::@1:::::');

export const saga = (map, options = {}) =>
  newGame({ seed: 'test', mode: 'saga', map: drawing(map), content: SPARRING, ...options });

/** Plays a script, none of which may be refused. */
export function must(game, script) {
  const happenings = play(game, script);
  expect(happenings.filter(({ type }) => type === 'refused')).toEqual([]);
  return happenings;
}

export const announced = (game) => announcedMove(viewOf(game).duel.bout);

/** A drawn map on which `1` is the foe, nothing is left to chance, and the hero has room to heal. */
export function stage(setting = {}) {
  const { on = OPEN, foe = 'dummy', dummy, moves, content = SPARRING, ...rest } = setting;
  const { mine, theirs, foeHp, nerve, carrying, prepare, ...options } = rest;
  const game = unlucky(
    saga(`${on}/1 = ${foe}/2 = friend/3 = archer`, {
      content: changed(content, 'dummy', { ...dummy, ...(moves && { moves }) }),
      ecology: 'classic',
      ...options,
    }),
  );
  const enemy = first(game, foe.split(' ').at(-1));
  Object.assign(vitals(game), { hp: 200, mp: 100, statuses: mine });
  Object.assign(sheet(game), { coins: 10, seeds: 6, ...carrying });
  if (enemy) {
    const { hp, mp } = enemy.vitals;
    Object.assign(enemy.vitals, { hp: foeHp ?? hp, mp: nerve ?? mp, statuses: theirs });
  }
  prepare?.(game);
  return { game, enemy };
}

/** What a script changes. `dealt`, `lost`, `spent`, `unnerved` and `worn` count down; the rest, up. */
export function outcome(script, setting = {}) {
  const { game, enemy } = stage(setting);
  const { grid } = game.world.board;
  const gauges = () => ({
    dealt: -(enemy?.vitals.hp ?? 0),
    unnerved: -(enemy?.vitals.mp ?? 0),
    lost: -vitals(game).hp,
    spent: -vitals(game).mp,
    worn: -sheet(game).armour,
    coins: sheet(game).coins,
    seeds: sheet(game).seeds,
    flask: sheet(game).flask,
    kits: sheet(game).kits,
    driven: enemy ? grid.x(enemy.cell) : 0,
    advanced: grid.x(game.world.hero.body.cell),
  });
  const before = gauges();
  const happenings = must(game, script);
  const change = Object.entries(gauges()).map(([name, now]) => [name, now - before[name] || 0]);
  return {
    ...Object.fromEntries(change),
    mine: vitals(game).statuses ?? {},
    theirs: enemy?.vitals.statuses ?? {},
    pack: sheet(game).pack,
    open: game.world.duel?.enemyOpen ?? false,
    hunted: enemy?.mind.aim === 'hunting',
    harmTo: (species) =>
      happenings.reduce(
        (total, h) => total + (h.type === 'hurt' && h.species === species ? h.amount : 0),
        0,
      ),
    game,
    happenings,
  };
}

/** A case: the script, what it should change, and where. `fight` walks into the foe first. */
export const walk = (script, expected, setting = {}) => ({ script, expected, setting });
export const fight = (script, expected, setting = {}) => walk(`right ${script}`, expected, setting);

/** The parts of a case's outcome that it has an expectation for. `read` may find others. */
export function observed({ script, expected, setting }, more = {}) {
  const { read, ...rest } = setting;
  const result = outcome(script, { ...rest, ...more });
  const all = { ...result, ...read?.(result) };
  return Object.fromEntries(Object.keys(expected).map((name) => [name, all[name]]));
}

export function check(...cases) {
  for (const one of cases) expect([one.script, observed(one)]).toEqual([one.script, one.expected]);
}

export const CHARGE = { moves: [{ name: 'Rush', kind: 'charge', damage: 20 }] };
export const FLURRY = { moves: [{ name: 'Flail', kind: 'flurry', hits: 3, damage: 10 }] };
export const WINDUP = {
  moves: [
    { name: 'Heave', kind: 'windup' },
    { name: 'Smash', kind: 'smash', damage: 40 },
    { name: 'Poke', kind: 'hit', damage: 10 },
  ],
};
export const WALL = { on: lane('::@1#') };
export const inflicting = (stacks) => ({
  moves: [{ name: 'Sting', damage: 10, effects: [{ on: 'hit', do: { inflict: stacks } }] }],
});

/** The dummy at 20 HP, so that walking into it and one light attack are its end. */
export const frail = (fields = {}) => changed(SPARRING, 'dummy', { hp: 20, ...fields });

/** A dummy on either side of the hero. The first to fall brings a level. */
export const pair = (options = {}) =>
  unlucky(saga('1@1/1 = dummy', { content: frail({ xp: 100, immobile: true }), ...options }));

export const FIVE_RELICS = ['sling', 'bedroll', 'wolfskin', 'green-thumb', 'tinderbox'];

/** The hero beside a lord who has 1 HP left. */
export function beforeLord(options = {}) {
  const content = changed(SPARRING, 'goblin-king', { xp: 0 });
  const game = unlucky(saga('@1:/1 = goblin-king', { content, ...options }));
  first(game, 'goblin-king').vitals.hp = 1;
  return game;
}

/** A whole valley whose monsters stay at their posts, and fall to any blow. */
export function tameValley(seed = '1') {
  const species = SPARRING.species.map((row) =>
    row.kind === 'monster'
      ? { ...row, hp: 1, moves: undefined, phases: undefined, damage: 0, immobile: true }
      : row,
  );
  return newGame({ seed, mode: 'saga', content: { ...SPARRING, species } });
}

const saveFile = (session) => fileWith(JSON.stringify(session.toSave()), 'save.json');
export const reloaded = (session) => Session.resume(readSave(saveFile(session)));
