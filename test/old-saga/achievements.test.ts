import { applyMod } from '../../src/game/mods/apply';
import { sagaReport } from '../../src/game/old-saga/report';
import { newGame } from '../../src/game/setup/new-game';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { Session } from '../../src/play/sessions/session';
import { yearLength } from '../../src/rules/old-saga/year/calendar';
import { idsOf, row } from '../../src/rules/tables/registry';
import { first, play, sheet, unlucky, vitals } from '../support/games';
import { shell } from '../support/shell';
import {
  changed,
  CHARGE,
  lane,
  must,
  reloaded,
  RULES,
  saga,
  SPARRING,
  stage,
  WALL,
} from './support';
import { yearOf } from './year/support';

const earned = (game) => sagaReport(game.world).achievements;
const wanted = (id) => row(RULES.achievements, id).when;

/** Each returns a function that plays a little game, and returns it. */
const duel = (script, setting) => () => {
  const { game } = stage(setting);
  play(game, `right ${script}`);
  return game;
};
const stroll = (map, script, prepare, options) => () => {
  const game = unlucky(saga(map, options));
  prepare?.(game);
  must(game, script);
  return game;
};
const holding = (things) => stroll('H@', 'wait', (game) => Object.assign(sheet(game), things));

const POKE = [{ name: 'Poke', kind: 'hit', damage: 10 }];
const KING = row(SPARRING.species, 'goblin-king');
const lord = (script, sheep, foeHp) =>
  duel(script, {
    on: lane(`:@1::${sheep ? row(SPARRING.species, KING.larder.species).letter : ':'}`),
    foe: KING.id,
    foeHp,
    content: changed(SPARRING, KING.id, {
      moves: POKE,
      phases: undefined,
      larder: { ...KING.larder, needs: 1, effects: [], restocks: undefined },
    }),
  });

const DRAGON = SPARRING.species.find(({ role }) => role === 'dragon').id;
const finale = ({ roundsLeft = 10, ordeal = 0, foeHp = 1 } = {}) =>
  duel('light', {
    foe: DRAGON,
    foeHp,
    ordeal,
    content: yearOf(['spring'], 1000, SPARRING),
    prepare({ world }) {
      world.content.seasons.push(world.content.seasons[0]);
      world.hero.sheet.keys = [...world.quest.keys];
      world.round = yearLength(world.content) - roundsLeft;
    },
  });

const letterComes = ({ world }) => (world.homestead.next = { due: 5, from: 'E' });
const besieged = ({ world }) => Object.assign(world.homestead, { wave: 1, besieged: true });
const cropAged = (age) => (game) => {
  const { world } = game;
  world.crops.push({ cell: world.hero.body.cell + 1, kind: 'health', age });
};
const DRY = { content: yearOf(['autumn'], 1000, SPARRING) };
const HAYFIELD = Array.from({ length: 21 }, (_, y) =>
  y === 10 ? `${'"'.repeat(10)}@${'"'.repeat(10)}` : '"'.repeat(21),
).join('/');

const some = (table, count) => idsOf(table).slice(0, count);
const ofOneTag = (count) => {
  const relics = SPARRING.relics.map((relic, index) => ({
    ...relic,
    tags: [index < count ? 'one' : relic.id],
  }));
  const prepare = (game) => (sheet(game).relics = some(relics, count + 1));
  return stroll('H@', 'wait', prepare, { content: { ...SPARRING, relics } });
};
const { buildings } = wanted('squire').atLeast;
const { relics } = wanted('magpie').atLeast;
const { sharedTag } = wanted('one-idea').atLeast;
const { ordeal } = wanted('tempered').atLeast;
const withHp = (hp) => ({ foeHp: 1, prepare: (game) => (vitals(game).hp = hp) });
const THREAD = (SPARRING.heroes[0].hp * wanted('by-a-thread').duel.hpBelow) / 100;

/** A game that earns it, and then any that come close. */
const CASES = {
  'first-furrow': [stroll('H@=', 'sow:health:right')],
  'first-harvest': [
    stroll('H@=', 'right', cropAged(1000)),
    stroll('H@=', 'right', cropAged(SPARRING.homestead.crops.stageRounds)),
  ],
  forester: [stroll('H@.', 'plant:thorn:right')],
  'no-cold-callers': [
    stroll('H@', 'wait', besieged),
    stroll('H.@', 'wait', (game) => (besieged(game).condemned = true)),
  ],
  'small-print': [stroll('H@', 'sign:1', letterComes)],
  squire: [buildings, buildings - 1].map((n) => holding({ buildings: some(RULES.buildings, n) })),
  'first-blood': [
    duel('light', { foeHp: 1 }),
    duel('light'),
    duel('light', { ...withHp(1), foeHp: 99 }),
  ],
  untouched: [duel('light', { foeHp: 1 }), duel('light light', { foeHp: 21 })],
  'by-a-thread': [duel('light', withHp(THREAD - 1)), duel('light', withHp(THREAD))],
  'giant-killer': [duel('light', { foe: 'huge dummy', foeHp: 1 }), duel('light', { foeHp: 1 })],
  regicide: [lord('light', true, 1), duel('light', { foeHp: 1 })],
  'hard-place': [
    duel('heavy', WALL),
    duel('heavy'),
    duel('light', { on: lane('#@1::'), ...CHARGE }),
  ],
  matador: [duel('circle:up', CHARGE), duel('circle:up')],
  'ground-down': [duel('heavy', { ...WALL, foeHp: 31 }), duel('heavy', { ...WALL, foeHp: 30 })],
  magpie: [relics, relics - 1].map((n) => holding({ relics: some(RULES.relics, n) })),
  'one-idea': [ofOneTag(sharedTag), ofOneTag(sharedTag - 1)],
  'dinner-bell': [stroll('@...', 'throw:meat:2:0', (game) => (sheet(game).pack = { meat: 1 }))],
  'bare-cupboard': [lord('light light', false, 21), lord('light', true, 1)],
  famine: [lord('light', false, 1), lord('light light', false, 21), lord('light', true, 1)],
  firestarter: [stroll('@""', 'burn', undefined, DRY), stroll('@""', 'burn')],
  inferno: [HAYFIELD, '@""""'].map((map) => stroll(map, 'burn wait*8', undefined, DRY)),
  dragonslayer: [finale(), finale({ foeHp: 99 })],
  'home-by-winter': [finale({ roundsLeft: 1002 }), finale({ roundsLeft: 1001 })],
  tempered: [finale({ ordeal }), finale({ ordeal: ordeal - 1 }), finale({ ordeal, foeHp: 99 })],
};

test('there are 24, and each has a case', () => {
  expect(Object.keys(CASES)).toEqual(idsOf(RULES.achievements));
  expect(RULES.achievements).toHaveLength(24);
});

test.each(Object.entries(CASES))('%s is earned, and not by a near miss', (id, games) => {
  expect(games.map((game) => earned(game()).includes(id))).toEqual(games.map((_, n) => n === 0));
});

test('one is announced once, and survives a save and a replay', () => {
  const session = new Session(saga('=@=/.H.'));
  session.send({ type: 'sow', crop: 'health', direction: 'left' });
  const resumed = reloaded(session);
  resumed.send({ type: 'sow', crop: 'health', direction: 'right' });
  expect(resumed.commands).toHaveLength(2);
  expect(earned(resumed.game)).toEqual(['first-furrow']);
  expect(resumed.log.recent(99).filter(({ text }) => /^Achievement/.test(text))).toHaveLength(1);
  const again = resumed.again();
  for (const command of resumed.commands) again.sendRecorded(command);
  expect(hashOf(again.game)).toBe(hashOf(resumed.game));
});

test('a practice duel earns none', () => {
  const game = newGame({ seed: '1', mode: 'duel', content: SPARRING, enemy: 'dummy' });
  first(game, 'dummy').vitals.hp = 1;
  must(game, 'light');
  expect(earned(game)).toEqual([]);
});

test('a mod can add one, from the words that there are', () => {
  const adding = (when) =>
    applyMod(SPARRING, { format: 1, achievements: { mine: { name: 'Mine', about: '', when } } });
  const content = adding({ deed: 'plant' });
  expect(earned(stroll('H@.', 'plant:thorn:right', undefined, { content })())).toContain('mine');
  expect(() => adding({ deed: 'dance' })).toThrow(/dance/);
});

test("only a saga's CSV has the saga's columns, at the end", async () => {
  const header = async (flags) =>
    (await shell().worldgame(`run --seed 1 --csv ${flags}`)).out.split('\n')[0];
  const usual = await header('');
  expect(await header('--mode duel --rules 2')).toBe(usual);
  expect(await header('--mode saga --rules 2')).toBe(
    `${usual},ordeal,dragon,sites,duels,relics,achievements`,
  );
});
