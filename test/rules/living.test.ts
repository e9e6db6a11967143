import { STANDARD_CONTENT } from '../../src/content/standard';
import { newGame } from '../../src/game/setup/new-game';
import { reportOf } from '../../src/game/view/report';
import { onHomestead } from '../../src/rules/world/world';
import {
  board,
  campaign,
  classic,
  count,
  first,
  hero,
  hitsOn,
  play,
  rounds,
  seeds,
  unlucky,
} from '../support/games';

const living = (map, options = {}) => classic(map, { hero: null, ecology: 'living', ...options });

test('a grazer spends energy, and starves without food', () => {
  const game = living('s.');
  expect(count(rounds(game, 104), 'sheep')).toBe(1);
  expect(count(rounds(game, 1), 'sheep')).toBe(0);
});

test('a hungry grazer walks to food within sight, and gains from it', () => {
  const game = unlucky(living('...s.."'));
  first(game, 'sheep').life.energy = 50;
  expect(board(rounds(game, 3))).toBe('......s');
  expect(first(game, 'sheep').life.energy).toBe(50 - 3 + 35);
});

test('animals keep off berries, borsch and its aura', () => {
  for (const seed of seeds(10)) {
    expect(count(rounds(living('%.s..&', { seed }), 50), 'sheep')).toBe(1);
  }
});

test('a wolf hunts only when hungry', () => {
  const game = living('ws');
  expect(count(rounds(game, 10), 'sheep')).toBe(1);
  expect(count(rounds(game, 1), 'sheep')).toBe(0);
});

test('a wolf that has bitten the hero leaves off for a while', () => {
  const game = campaign('@w');
  expect(hitsOn('human', play(game, 'wait*50'))).toEqual([18]);
});

test('each parent gives the young a third of its energy', () => {
  const game = living('ss/..');
  for (const { life } of game.world.board.everyone())
    Object.assign(life, { breedsFrom: 0, energy: 91 });
  rounds(unlucky(game), 1);
  expect(game.world.board.everyone().map(({ life }) => life.energy)).toEqual([60, 60, 60]);
});

test('a cyber-sheep never starves, but dies of age, and rests between meals', () => {
  const game = unlucky(living('c&&'));
  expect(count(rounds(game, 100), 'borsch')).toBe(1);
  expect(count(rounds(game, 10), 'borsch')).toBe(0);
  expect(count(rounds(game, 110), 'cyber-sheep')).toBe(1);
  expect(count(rounds(game, 460), 'cyber-sheep')).toBe(0);
});

test("guarana's power fades by 1 every 20 rounds", () => {
  const game = campaign('@!');
  const powers = ['right', 'wait*19', 'wait*40', 'wait*40'].map(
    (script) => play(game, script) && hero(game).power,
  );
  expect(powers).toEqual([8, 7, 5, 5]);
});

const growing = (map) => living(map, { content: STANDARD_CONTENT });

test('plants seed only where their kind is sparse', () => {
  expect(count(rounds(growing('.../."./...'), 500), 'grass')).toBe(8);
});

test('a plant thickens only in its habitat', () => {
  const berries = (map) => count(rounds(growing(map), 500), 'berries');
  expect([berries('.../.%./.../.../...'), berries('TTT/.../.%./TTT')]).toEqual([1, 5]);
});

test('a fed wolf goes home to the woods', () => {
  const game = unlucky(living('TT........../.......w..../TT..........'));
  expect(first(rounds(game, 5), 'wolf').cell).toBe(14);
});

test('a sheep at ease rejoins its herd', () => {
  const after = (map) => {
    const game = unlucky(living(map));
    for (const { life } of game.world.board.everyone()) life.energy = 140;
    return board(rounds(game, 1));
  };
  expect([after('..s..#s'), after('..s..#.')]).toEqual(['...s.#s', '.s...#.']);
});

test('an animal is seen doing what it will act on', () => {
  const doing = (map, change) => {
    const { world } = living(map);
    for (const { life } of world.board.everyone()) Object.assign(life, change);
    return world.ecology.activity(world, world.board.at(0));
  };
  expect(doing('s.s', { energy: 100, breedsFrom: 0 })).toBe('courting');
  expect(doing('s..', { energy: 100, breedsFrom: 0 })).toBe('grazing');
  expect(doing('s..', { energy: 140, breedsFrom: 0 })).toBe('wandering');
  expect(doing('w..', { energy: 100 })).toBe('hunting');
});

test('the yard stays clear of weeds and herds', () => {
  const game = newGame({ seed: '3', hero: null });
  const inYard = [];
  for (let looks = 0; looks < 20; looks++) {
    const { world } = rounds(game, 20);
    inYard.push(
      ...world.board.everyone().filter((o) => o.kind !== 'insurer' && onHomestead(world, o.cell)),
    );
  }
  expect(inYard.length / 20).toBeLessThan(6);
});

test('nothing sprouts or arrives on a drawn map', () => {
  expect(board(rounds(living('..../....', { content: STANDARD_CONTENT }), 2000))).toBe('..../....');
});

test('the valley neither fills up nor dies out', () => {
  const { census, organisms } = reportOf(rounds(newGame({ seed: '2', hero: null }), 600));
  expect(organisms.length / (64 * 40)).toBeLessThan(0.4);
  expect(Object.entries(census).filter(([, alive]) => alive === 0)).toEqual([]);
});
