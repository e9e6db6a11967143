import { STANDARD_CONTENT } from '../../src/content/standard';
import { newGame } from '../../src/game/new-game';
import { reportOf } from '../../src/game/report';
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

test('plants seed only where their kind is sparse', () => {
  const game = living('.../.%./...', { content: STANDARD_CONTENT });
  expect(count(rounds(game, 500), 'berries')).toBe(2);
});

test('nothing sprouts or arrives on a drawn map', () => {
  expect(board(rounds(living('..../....', { content: STANDARD_CONTENT }), 2000))).toBe('..../....');
});

test('the valley neither fills up nor dies out', () => {
  const { census, organisms } = reportOf(rounds(newGame({ seed: '2', hero: null }), 600));
  expect(organisms.length / (64 * 40)).toBeLessThan(0.4);
  expect(Object.entries(census).filter(([, alive]) => alive === 0)).toEqual([]);
});
