import fc from 'fast-check';
import { ARENA } from '../../src/content/arena';
import { sum } from '../../src/core/arithmetic';
import { Dice } from '../../src/core/dice';
import { apply } from '../../src/rules/arena/apply';
import { due } from '../../src/rules/arena/clock';
import { decide } from '../../src/rules/arena/decide';
import { ranking, winners } from '../../src/rules/arena/ranking';
import { newArena } from '../../src/rules/arena/state';

const PRICES = { shell: 1, boomerang: 2, mushroom: 1, star: 1 };
const COINS = { type: 'coins' };
const buy = (item) => ({ type: 'buy', item });
const hurl = (item, target) => ({ type: 'throw', item, target });
const [FLIES_TRUE, COMES_BACK] = [{ chance: () => false }, { chance: () => true }];

/** Three players, a, b and c, in a match that has begun. */
function ring({ gap = 0, endsAt = null, started = true } = {}) {
  const arena = newArena(ARENA, { startsAt: 1000, endsAt }, gap);
  for (const id of 'abc') {
    apply(arena, { type: 'registered', player: id, name: id, members: [], controller: id });
    apply(arena, { type: 'joined', player: id });
  }
  if (started) apply(arena, { type: 'started' });
  const act = (player, action, now = 1000, dice = FLIES_TRUE) => {
    const verdict = decide(arena, player, action, now, dice);
    if (!verdict.refused) apply(arena, verdict);
    return verdict;
  };
  return { arena, act, ...Object.fromEntries(arena.players) };
}

test('coins come ten at first, then one every ten seconds, or at once to the penniless', () => {
  const { a, act } = ring();
  act(a, COINS, 1000);
  expect(a.coins).toBe(10);
  expect(act(a, COINS, 10_999)).toEqual({ refused: 'coins-too-soon', waitMs: 1 });
  act(a, COINS, 11_000);
  expect(a.coins).toBe(11);
  a.coins = 0;
  act(a, COINS, 11_000);
  expect(a.coins).toBe(1);
});

test('a clock that is set back does not lock a player out of coins', () => {
  const { a, act } = ring();
  act(a, COINS, 3_600_000);
  expect(act(a, COINS, 1000)).toMatchObject({ coins: 1 });
});

test.each(Object.entries(PRICES))('a %s costs %i', (item, price) => {
  const { a, act } = ring();
  a.coins = price;
  act(a, buy(item));
  expect(act(a, buy(item)).refused).toBe('too-poor');
  expect([a.coins, a.pack[item]]).toEqual([0, 1]);
});

test.each([
  ['shell', 0, COMES_BACK, [100, 90]],
  ['shell', 2, FLIES_TRUE, [100, 97]],
  ['boomerang', 0, FLIES_TRUE, [100, 65]],
  ['boomerang', 2, FLIES_TRUE, [100, 91]],
  ['boomerang', 0, COMES_BACK, [65, 100]],
  ['boomerang', 2, COMES_BACK, [91, 100]],
])('a %s among players with %i stars each', (item, stars, dice, healths) => {
  const { a, b, act } = ring();
  a.pack[item] = 1;
  a.pack.star = b.pack.star = stars;
  act(a, hurl(item, 'b'), 1000, dice);
  expect([a.health, b.health]).toEqual(healths);
  expect([a.pack.star, b.pack.star]).toEqual(healths.map((hp) => (stars && hp < 100 ? 1 : stars)));
  expect(a.pack[item]).toBe(0);
});

test('a boomerang comes back half of the time', () => {
  const { a, act } = ring();
  const chance = jest.fn();
  a.pack.boomerang = 1;
  act(a, hurl('boomerang', 'b'), 1000, { chance });
  expect(chance.mock.calls).toEqual([[50]]);
});

test('a mushroom heals 15, up to 100, and is not wasted on the unhurt', () => {
  const { a, act } = ring();
  [a.health, a.pack.mushroom] = [80, 3];
  const healths = [1, 2, 3].map(() => act(a, { type: 'mushroom' }).refused ?? a.health);
  expect([...healths, a.pack.mushroom]).toEqual([95, 100, 'unhurt', 1]);
});

test('an eliminator takes half the coins, rounded down, and the dead can only one-up', () => {
  const { a, b, act } = ring();
  Object.assign(b, { health: 10, coins: 7 });
  a.pack.shell = b.pack.shell = b.pack.mushroom = 2;
  act(a, hurl('shell', 'b'));
  expect([a.kills, a.coins, b.deaths, b.coins, b.health]).toEqual([1, 3, 1, 4, 0]);
  expect(act(a, hurl('shell', 'b')).refused).toBe('target-dead');
  for (const action of [COINS, buy('star'), hurl('shell', 'a'), { type: 'mushroom' }]) {
    expect(act(b, action).refused).toBe('dead');
  }
  act(b, { type: 'oneup' });
  expect([b.health, b.coins, sum(Object.values(b.pack))]).toEqual([100, 4, 0]);
  expect(act(b, { type: 'oneup' }).refused).toBe('alive');
});

test('eliminating yourself scores for nobody', () => {
  const { a, b, act } = ring();
  Object.assign(a, { health: 35, coins: 8 });
  a.pack.boomerang = 1;
  expect(act(a, hurl('boomerang', 'a')).refused).toBe('self');
  act(a, hurl('boomerang', 'b'), 1000, COMES_BACK);
  expect([a.deaths, a.kills, a.coins, b.kills, b.coins]).toEqual([1, 0, 8, 0, 0]);
});

test('a throw gap holds back the next throw', () => {
  const { a, act } = ring({ gap: 500 });
  a.pack.shell = 2;
  act(a, hurl('shell', 'b'), 1000);
  expect(act(a, hurl('shell', 'c'), 1400)).toEqual({ refused: 'throw-too-soon', waitMs: 100 });
  expect(act(a, hurl('shell', 'c'), 1500).type).toBe('threw');
});

test('the score is eliminations, a tie goes to fewer deaths, and nobody wins on nothing', () => {
  const { arena, a, b, c } = ring();
  const order = () => ranking(arena).map(({ rank, player }) => rank + player.id);
  expect(winners(arena)).toEqual([]);
  b.kills = c.kills = 2;
  expect([order(), winners(arena)]).toEqual([
    ['1b', '1c', '3a'],
    [b, c],
  ]);
  b.deaths = 1;
  expect(order()).toEqual(['1c', '2b', '3a']);
  Object.assign(a, { kills: 3, deaths: 9 });
  expect(winners(arena)).toEqual([a]);
});

test('nobody acts before the start or after the end', () => {
  const { arena, a, act } = ring({ started: false, endsAt: 5000 });
  expect(act(a, COINS, 400)).toEqual({ refused: 'not-started', waitMs: 600 });
  expect(due(arena, 999)).toBeNull();
  apply(arena, due(arena, 1000));
  expect(due(arena, 4999)).toBeNull();
  apply(arena, due(arena, 5000));
  expect([act(a, COINS).refused, due(arena, 9000)]).toEqual(['over', null]);
});

test('in any match, coins held equal coins granted less coins spent', () => {
  const who = fc.constantFrom('a', 'b', 'c');
  const attack = (item) => who.map((target) => [COINS, buy(item), hurl(item, target)]);
  const turn = fc.oneof(
    attack('shell'),
    attack('boomerang'),
    fc.constantFrom([buy('star')], [buy('mushroom'), { type: 'mushroom' }], [{ type: 'oneup' }]),
  );
  const turns = fc.array(fc.tuple(who, turn, fc.nat(4000)), { minLength: 40, maxLength: 120 });
  let looted = 0;
  const property = fc.property(turns, fc.string(), (script, seed) => {
    const { arena, act, ...players } = ring();
    const dice = Dice.seeded(seed, 'test');
    const paid = new Set();
    let [now, owed] = [1000, 0];
    for (const [id, actions, pause] of script) {
      now += pause;
      for (const action of actions) {
        const verdict = act(players[id], action, now, dice);
        looted += verdict.loot ?? 0;
        if (verdict.refused) continue;
        if (action.type === 'buy') owed -= PRICES[action.item];
        if (action.type === 'coins') owed += paid.has(id) ? 1 : (paid.add(id), 10);
      }
      const purses = [...arena.players.values()].map(({ coins }) => coins);
      if (sum(purses) !== owed || Math.min(...purses) < 0) return false;
    }
    return true;
  });
  fc.assert(property, { seed: 8 });
  expect(looted).toBeGreaterThan(100);
});
