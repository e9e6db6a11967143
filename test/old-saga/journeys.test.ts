import { newGame } from '../../src/game/setup/new-game';
import { viewOf } from '../../src/game/view/view';
import { run } from '../../src/play/scripts/run';
import { parseScript } from '../../src/play/scripts/script';
import { Session } from '../../src/play/sessions/session';
import {
  campaign,
  drawing,
  first,
  hero,
  hitsOn,
  play,
  sheet,
  stop,
  vitals,
} from '../support/games';
import { changed, RULES } from './support';
import { yearOf } from './year/support';

const saga = (map, options = {}) =>
  newGame({ seed: 'test', mode: 'saga', map: drawing(map), ...options });

test('a hungry wolf stops even a hero in full health', () => {
  const game = saga(`@${'.'.repeat(20)}H/${'.'.repeat(22)}/${'.'.repeat(10)}w${'.'.repeat(11)}`);
  first(game, 'wolf').life.energy = 60;
  expect(stop(game, 'travel:home')).toMatchObject({ why: 'threat', species: 'wolf' });
  expect(vitals(game).hp).toBe(vitals(game).maxHp);
});

test('the first bite ends a journey, however well he is', () => {
  const game = saga(`w@${'.'.repeat(20)}H`);
  first(game, 'wolf').life.energy = 60;
  expect(stop(game, 'travel:home')).toMatchObject({
    round: 1,
    reason: 'You stop: a wolf has hurt you.',
  });
});

test.each(['rest', 'rest*20'])('%s does not wait in the fumes of borsch', (script) => {
  const game = saga('...../.H.../..@&./.....', { seed: '1', hero: 'wizard' });
  expect(stop(game, `wait ${script}`).reason).toBe('You stop: the borsch could hurt you for 5.');
  expect([game.world.round, vitals(game).hp]).toEqual([1, 64]);
});

test('poison stops an errand, though nobody deals it', () => {
  const game = saga('H......@&');
  play(game, 'wait wait');
  expect(stop(game, 'travel:home')).toMatchObject({
    round: 3,
    why: 'hurt',
    species: null,
    reason: 'You stop: poison has hurt you.',
  });
});

describe('a beast that stays in the way', () => {
  test('is walked round, however long the other way', () => {
    const content = changed(RULES, 'cyber-sheep', { idles: 100 });
    const game = saga('@..c...H/.#####.#/.#####.#/.......#', { content });
    expect(stop(game, 'travel:home')).toBeUndefined();
    expect([viewOf(game).homestead.beside, vitals(game).hp]).toEqual([true, vitals(game).maxHp]);
  });

  test('is let out of a dead end', () => {
    const game = saga('H....####/....@.c%./.....####');
    const happenings = play(game, 'goto:8:1*5');
    expect([hero(game).x, hitsOn('human', happenings)]).toEqual([8, []]);
  });

  test('does not keep him from the causeway of an island', () => {
    const game = newGame({ seed: '1', mode: 'saga' });
    const stops = play(game, 'travel:island-shrine*80').filter(({ type }) => type === 'stopped');
    expect(stops[0].reason).toBe(
      'A cyber-sheep bars the only way that you know. Fire would clear it.',
    );
    // The shrine's own riddle is the player's to solve.
    expect(stops.at(-1)).toMatchObject({ why: 'blocked', species: 'berries' });
    expect(hero(game)).toMatchObject({ x: 58, y: 23 });
  });
});

test('a guard that drops out of sight is not forgotten, so he does not turn back and forth', () => {
  const game = newGame({ seed: '3', mode: 'saga' });
  const stops = play(game, 'tend travel:pedlar').filter(({ type }) => type === 'stopped');
  expect(stops.map(({ why }) => why)).not.toContain('pacing');
});

test('travel pulls up berries that bar the way, and takes no harm', () => {
  const game = saga('@..%..H');
  expect(stop(game, 'travel:home')).toBeUndefined();
  expect([sheet(game).pack.berries, vitals(game).hp]).toEqual([1, vitals(game).maxHp]);
});

test('travel names a beast that will not get out of a pass', () => {
  const content = changed(RULES, 'cyber-sheep', { idles: 100 });
  const game = saga('@..c..H', { content });
  expect(stop(game, 'travel:home')).toMatchObject({ why: 'blocked', species: 'cyber-sheep' });
  expect(game.world.round).toBeLessThan(8);
});

test('where borsch bars the only door, travel goes straight up to it, guards or no guards', () => {
  const field = '.'.repeat(30);
  const rows = [...Array(12).fill(`${field}##`), `${field}#.`, `@${field}.`];
  const map = [...rows, `${'.'.repeat(14)}g${'.'.repeat(15)}&H`].join('/');
  const game = saga(map, { content: changed(RULES, 'goblin', { immobile: true }) });
  game.world.sight = null;
  const stops = play(game, 'goto:31:12 '.repeat(4)).filter(({ type }) => type === 'stopped');
  expect(stops.at(-1)).toMatchObject({ why: 'blocked', species: 'borsch' });
  expect(game.world.round).toBe(29);
});

describe('at a site whose guard is not in sight', () => {
  function inQuarry() {
    const content = changed(RULES, 'bone-knight', { immobile: true });
    const game = newGame({ seed: '36672271', mode: 'saga', content });
    const { board, hero } = game.world;
    const guard = board.everyone().find(({ mind }) => mind?.site === 'quarry');
    board.move(hero.body, board.grid.cell(29, 38));
    // Straight behind the rock in the middle.
    guard.mind.home = board.grid.cell(29, 40);
    board.move(guard, guard.mind.home);
    play(game, 'wait');
    expect(viewOf(game).map.sighting(guard.cell)).toBeUndefined();
    return { game, guard };
  }

  test('travel goes round the rock to its post', () => {
    const { game, guard } = inQuarry();
    play(game, 'travel:quarry travel:quarry');
    expect(game.world.duel?.enemy).toBe(guard);
  });

  test('travel says so if the post is empty', () => {
    const { game, guard } = inQuarry();
    const { board } = game.world;
    board.move(guard, board.grid.cell(39, 31));
    expect(stop(game, 'travel:quarry')).toMatchObject({ why: 'away', site: 'quarry' });
  });
});

test('tending in winter reaps, and keeps the seeds', () => {
  const game = saga('..H../.m@=.', { content: yearOf(['winter'], 1000, RULES) });
  const { seeds } = sheet(game);
  const work = play(game, 'tend').map(({ type }) => type);
  expect([work.includes('harvested'), work.includes('sown')]).toEqual([true, false]);
  expect(stop(game, 'tend')).toMatchObject({ why: 'no-growth' });
  expect(sheet(game).seeds).toBeGreaterThanOrEqual(seeds);
});

test('with a well, rest at home waits for MP', () => {
  const game = saga('H@');
  vitals(game).mp = 1;
  expect(stop(game, 'rest').why).toBe('rested');
  sheet(game).buildings = ['well'];
  play(game, 'rest');
  expect(vitals(game).mp).toBe(vitals(game).maxMp);
});

test('tending reaps before it sows, and so takes few steps', () => {
  const game = saga('..H../.m@m./.m.m./.m.m./.....');
  const work = play(game, 'tend').filter(({ type }) => type === 'sown' || type === 'harvested');
  expect(work.map(({ type }) => type).join(' ')).toMatch(/^(harvested ){5,6}(sown ?){5,6}$/);
  expect(game.world.round).toBeLessThanOrEqual(2 * work.length);
});

test('travel to a site that the valley lacks counts as refused, but not under rules 1', () => {
  const refused = (game, text) =>
    run(new Session(game), { script: parseScript(text, 'test', game.world.content) });
  expect(refused(saga('H@'), 'travel:ford')).toMatchObject([
    { command: 'travel:ford', reason: 'There is no such place in this world.' },
  ]);
  expect(refused(campaign('H@'), 'travel:forest')).toEqual([]);
});

test("a duel's log names a champion's mutation", () => {
  const session = new Session(saga('@1/1 = huge bone-archer'));
  session.send({ type: 'move', direction: 'right' });
  session.send({ type: 'light' });
  const log = session.log
    .recent(20)
    .map(({ text }) => text)
    .join(' ');
  expect(log).toMatch(/You face a huge bone archer\..*You hit the huge bone archer/);
});
