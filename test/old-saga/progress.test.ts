// Offers, levels, keys and sites; what is refused; and what a save keeps.
import { BadInput } from '../../src/core/bad-input';
import { newGame } from '../../src/game/setup/new-game';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { reportOf } from '../../src/game/view/report';
import { viewOf } from '../../src/game/view/view';
import { parseScript } from '../../src/play/scripts/script';
import { Session } from '../../src/play/sessions/session';
import { openDuel } from '../../src/rules/combat/duel';
import { guardsOf } from '../../src/rules/old-saga/deeds';
import { count, enemy, first, play, refusal, seeds, sheet, vitals } from '../support/games';
import {
  announced,
  beforeLord,
  changed,
  FIVE_RELICS,
  frail,
  MONSTERS,
  must,
  pair,
  reloaded,
  RULES,
  saga,
  SPARRING,
  stage,
  tameValley,
} from './support';

const offerOf = (game) => reportOf(game).saga.offer;
const offered = (game) => offerOf(game).choices.map(({ id }) => id);
const rowOf = (id) => MONSTERS.find((monster) => monster.id === id);

function after(game, script) {
  must(game, script);
  return game;
}

describe('levels and offers', () => {
  test('a level adds to the gauges, and refills nothing', () => {
    const game = pair();
    Object.assign(vitals(game), { hp: 50, mp: 5 });
    Object.assign(sheet(game), { flask: 0, armour: 3 });
    must(game, 'right light');
    const { hp, mp } = RULES.heroes.find(({ id }) => id === 'knight').perLevel;
    expect(vitals(game)).toEqual({ hp: 50 + hp, maxHp: 400 + hp, mp: 5 + mp, maxMp: 200 + mp });
    expect(sheet(game)).toMatchObject({ level: 2, flask: 0, armour: 3 });
  });

  test.each(['assassin', 'knight', 'wizard'])('the %s is offered three of his talents', (hero) => {
    const game = after(pair({ hero }), 'right light');
    const talents = offered(game);
    const owners = talents.map((id) => RULES.talents.find((row) => row.id === id).hero);
    expect([new Set(talents).size, owners]).toEqual([3, [hero, hero, hero]]);
    must(game, 'choose:2');
    expect([sheet(game).talents, offerOf(game), game.world.round]).toEqual([[talents[1]], null, 2]);
  });

  test('offers wait in a queue, through moves and duels, until each is answered', () => {
    const game = after(pair({ content: frail({ xp: 200, immobile: true }) }), 'right light');
    const earlier = offered(game);
    must(game, 'wait left');
    expect([offered(game), offerOf(game).waiting]).toEqual([earlier, 1]);
    must(game, 'pass');
    const later = offered(game);
    expect(later.filter((id) => earlier.includes(id))).toEqual([]);
    must(game, 'choose:1');
    expect([sheet(game).talents, offerOf(game), game.world.round]).toEqual([[later[0]], null, 4]);
    expect(game.world.duel).not.toBeNull();
  });

  test('no talent is learnt twice, and the offers end with the last', () => {
    const own = RULES.talents.filter(({ hero }) => hero === 'knight').map(({ id }) => id);
    const game = pair({ content: frail({ xp: 500 }), talents: own.slice(2) });
    must(game, 'right light choose:1 choose:1');
    expect([sheet(game).talents.toSorted(), offerOf(game)]).toEqual([own.toSorted(), null]);
  });

  test('a relic that is dropped stops working, and makes room', () => {
    const game = after(beforeLord({ relics: FIVE_RELICS }), 'right light');
    const [prize] = offered(game);
    must(game, 'drop:bedroll choose:1');
    expect(sheet(game).relics).toEqual([...FIVE_RELICS.filter((id) => id !== 'bedroll'), prize]);
    const { game: other } = stage({ relics: ['millstone'] });
    must(other, 'drop:millstone right heavy');
    expect(enemy(other).hp).toBe(1000 - 30);
  });

  test('only the first of a kind teaches anything, though each has its coins', () => {
    const game = after(pair(), 'right light left light');
    expect(sheet(game)).toMatchObject({ xp: 100, coins: 8, duelsWon: { dummy: 2 } });
    expect(offerOf(game).waiting).toBe(0);
  });

  test('a lord yields his key and his relics once', () => {
    const game = saga('1@1/1 = countess', {
      content: changed(SPARRING, 'countess', { hp: 1, xp: 0, immobile: true }),
    });
    must(game, 'right light');
    expect(offerOf(game)).toMatchObject({
      from: 'countess',
      choices: Array(3).fill({ kind: 'relic' }),
    });
    must(game, 'pass left light');
    expect([sheet(game).keys, offerOf(game)]).toEqual([['countess'], null]);
  });

  test('a monster that falls outside a duel pays as well, and a lord leaves his key lying', () => {
    const game = beforeLord();
    Object.assign(first(game, 'goblin-king').mind, { aim: 'hunting', patience: 9 });
    must(game, 'burn');
    expect([sheet(game).keys, sheet(game).coins]).toEqual([[], rowOf('goblin-king').coins]);
    expect(offerOf(game).from).toBe('goblin-king');
    expect(sheet(after(game, 'right')).keys).toEqual(['goblin-king']);
  });
});

describe('a valley', () => {
  function slay(game, monster) {
    monster.vitals.mp = 0;
    openDuel(game.world, monster);
    return must(game, 'light');
  }
  const sitesOf = (game) => reportOf(game).saga.sites;
  const monstersIn = ({ world }) =>
    world.board.creatures().filter(({ species }) => species.kind === 'monster');

  test.each(seeds(3))('of seed %s has a lord of each family, and no relic twice', (seed) => {
    const game = newGame({ seed, mode: 'saga' });
    const { lords, dragon, sites } = reportOf(game).saga;
    const families = lords.map((id) => rowOf(id).family);
    expect(families.sort()).toEqual(['goblin', 'skeleton', 'vampire']);
    const carriers = monstersIn(game).filter(({ species }) => species.carriesKey);
    expect(carriers.map(({ species }) => species.id).sort()).toEqual(lords.toSorted());
    expect(viewOf(game).champion.missingKeys).toEqual(lords);
    expect([rowOf(dragon).role, count(game, dragon)]).toEqual(['dragon', 1]);
    expect(sites.filter(({ cleared }) => cleared)).toEqual([]);
    const prizes = Object.values(game.world.saga.prizes).flat();
    const relics = prizes.filter(({ kind }) => kind === 'relic').map(({ id }) => id);
    expect(relics.length).toBeGreaterThan(9);
    expect(new Set(relics).size).toBe(relics.length);
  });

  test('a camp is cleared with its last guard, and offers what the seed fixed at the start', () => {
    const game = tameValley();
    const { id } = sitesOf(game).find(({ kind, guards }) => kind === 'camp' && guards.length > 1);
    const prize = structuredClone(game.world.saga.prizes[id]);
    const [last, ...others] = guardsOf(game.world, id);
    const site = () => sitesOf(game).find((one) => one.id === id);
    for (const guard of others) slay(game, guard);
    expect(site()).toMatchObject({ cleared: false, guards: [last.species.id] });
    while (offerOf(game)) must(game, 'pass');
    const had = sheet(game).xp;
    const { xp } = slay(game, last).find(({ type }) => type === 'duel-won');
    expect(site()).toMatchObject({ cleared: true, guards: [] });
    expect(sheet(game).xp - had).toBe(xp + RULES.saga.siteXp);
    while (offerOf(game).from === null) must(game, 'pass');
    expect(offerOf(game)).toMatchObject({ from: id, choices: prize });
  });

  test('a den is cleared with its lord, and not again with his doorkeeper', () => {
    const game = tameValley();
    const { id } = sitesOf(game).find(({ kind, guards }) => kind === 'den' && guards.length > 1);
    const isLord = ({ species }) => Number(species.role === 'lord');
    const clearings = guardsOf(game.world, id)
      .sort((a, b) => isLord(b) - isLord(a))
      .map((guard) => slay(game, guard).filter(({ type }) => type === 'site-cleared').length);
    expect([clearings[0], Math.max(...clearings.slice(1))]).toEqual([1, 0]);
  });

  test('the slain are not replaced, and the lords and then the Dragon are the way to win', () => {
    const game = tameValley();
    const isDragon = ({ species }) => species.role === 'dragon';
    for (const monster of monstersIn(game).filter((one) => !isDragon(one))) slay(game, monster);
    must(game, `wait*${RULES.valley.replacedAfter + 5}`);
    const { lords, dragon } = reportOf(game).saga;
    expect(monstersIn(game).map(({ species }) => species.id)).toEqual([dragon]);
    expect([sheet(game).keys.toSorted(), viewOf(game).status]).toEqual([
      lords.toSorted(),
      'playing',
    ]);
    slay(game, first(game, dragon));
    expect(viewOf(game).status).toBe('won');
  });

  test('travel:SITE leads to the site', () => {
    const game = tameValley();
    const { board, hero } = game.world;
    const away = ({ x, y }) => board.grid.range(hero.body.cell, board.grid.cell(x, y));
    const site = sitesOf(game).sort((a, b) => away(a) - away(b))[1];
    expect(away(site)).toBeGreaterThan(8);
    for (let left = 20; left > 0 && !game.world.duel; left--) must(game, `travel:${site.id}`);
    expect(away(site)).toBeLessThanOrEqual(4);
    const absent = RULES.sites.find(({ id }) => !sitesOf(game).some((one) => one.id === id));
    expect(play(tameValley(), `travel:${absent.id}`)).toMatchObject([
      { round: 0, type: 'stopped', why: 'no-such-place' },
    ]);
  });
});

describe('bad input is refused with the reason, and costs nothing', () => {
  const levelled = () => after(pair(), 'right light');
  const laden = () => after(beforeLord({ relics: FIVE_RELICS }), 'right light');
  const duelOn = (on, more = {}) => after(stage({ on, ...more }).game, 'right');

  test.each([
    ['choose:1', 'No offer is waiting.', pair],
    ['pass', 'No offer is waiting.', pair],
    ['choose:4', 'The offer has 3 choices, numbered from 1.', levelled],
    ['choose:0', 'The offer has 3 choices, numbered from 1.', levelled],
    ['choose:1', 'You have room for only 5 relics; drop one first.', laden],
    ['drop:millstone', 'You hold no millstone.', laden],
    ['drop:sling', 'must wait until the duel is over.', () => duelOn('@1', { relics: ['sling'] })],
    ['circle:up', 'The rock is in the way.', () => duelOn(':#/@1')],
    ['circle:up', 'The water is in the way.', () => duelOn(':~/@1')],
    ['circle:up', 'That cell is taken by a friend.', () => duelOn(':2/@1')],
    ['circle:down', 'That is beyond the edge of the world.', () => duelOn('::/@1')],
    ['circle:right', 'You can circle only to one of its flanks.', () => duelOn('@1:')],
    ['circle:up', 'Circle is for duels, and you are not in one.', pair],
    ['circle:up', 'is not part of rules 1.', () => newGame({ seed: '1', mode: 'duel' })],
    ['choose:1', 'is not part of rules 1.', () => newGame({ seed: '1', width: 20, height: 12 })],
  ])('%s: %s', (script, reason, make) => {
    const game = make();
    const before = hashOf(game);
    expect(refusal(game, script)).toContain(reason);
    expect(hashOf(game)).toBe(before);
  });

  test.each([
    ['drop:slin', 'did you mean "sling"?'],
    ['travel:stokade', 'did you mean "stockade"?'],
    ['circle:round', 'there is no direction "round"'],
    ['choose:first', '"first" is not a number'],
  ])('%s is not read', (script, words) => {
    const read = () => parseScript(script, 'test', RULES);
    expect(read).toThrow(BadInput);
    expect(read).toThrow(words);
  });
});

describe('a save', () => {
  function expectSameAfterLoading(game, script) {
    const loaded = reloaded(new Session(game)).game;
    expect(reportOf(loaded)).toEqual(reportOf(game));
    expect(must(loaded, script)).toEqual(must(game, script));
    expect(hashOf(loaded)).toBe(hashOf(game));
    return loaded;
  }

  test('with offers open loads as it was', () => {
    const game = saga('@1/1 = countess', { content: changed(SPARRING, 'countess', { xp: 200 }) });
    first(game, 'countess').vitals.hp = 1;
    must(game, 'right light');
    const loaded = expectSameAfterLoading(game, 'choose:3 choose:2 choose:1');
    expect([sheet(loaded).talents.length, sheet(loaded).relics.length]).toEqual([2, 1]);
  });

  test('made mid-phase keeps the move, the statuses, the tolls paid and the cancel spent', () => {
    const content = changed(SPARRING, 'goblin-king', { hp: 1000 });
    const game = saga('::@1#/1 = venomous goblin-king', { content, relics: ['rusty-nail'] });
    must(game, 'right');
    enemy(game).hp = 400;
    must(game, 'light heavy special light');
    expect(game.world.duel.tactics).toMatchObject({
      phase: 1,
      cancelled: true,
      paid: ['enemy:wall'],
    });
    expect(announced(reloaded(new Session(game)).game)).toEqual(announced(game));
    expectSameAfterLoading(game, 'special heavy light heal');
  });
});
