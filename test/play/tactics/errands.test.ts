import { routeTo } from '../../../src/game/tactics/routes';
import { carryOut, Walker } from '../../../src/play/tactics/errands';
import { TacticsSession } from '../../../src/play/tactics/session';
import { heroOf } from '../../../src/rules/tactics/model/actors';

/** Carries out errands in turn. Returns why the last stopped, and the column where he then stands. */
function walk(map, ...errands) {
  const session = TacticsSession.begin({
    seed: '1',
    mode: 'saga',
    map: { name: 'map', text: map },
  });
  let why;
  for (const errand of errands) {
    const steps = carryOut(session, errand);
    let next = steps.next();
    while (!next.done) next = steps.next();
    why = next.value;
  }
  const { known } = session.view;
  return [why, known.grid.x(heroOf(known).cell)];
}

const EXPLORE = { type: 'explore' };
const CAMP = `@${'.'.repeat(11)}1${'.'.repeat(12)}\n1 = sleeping goblin`;

test('explore stops when a monster comes into view', () => {
  expect(walk(CAMP, EXPLORE)).toEqual(['You see a goblin.', 5]);
});

test('explore leaves the last steps to a camp to the player, and goto takes them', () => {
  expect(walk(CAMP, EXPLORE, EXPLORE, EXPLORE)).toEqual([
    'The goblin is near: go on by hand, or travel elsewhere.',
    8,
  ]);
  expect(walk(CAMP, EXPLORE, { type: 'goto', x: 11, y: 0 })).toEqual([null, 11]);
});

test('one more of a camp that he has met does not stop him again', () => {
  const map = `@${'.'.repeat(11)}1.1${'.'.repeat(12)}\n1 = sleeping goblin`;
  expect(walk(map, EXPLORE, EXPLORE)[1]).toBe(8);
});

test('a walk names whatever bars its way', () => {
  const there = { type: 'goto', x: 5, y: 0 };
  expect(walk('@.~...', there)).toEqual(['The water bars the way, 2 right.', 0]);
  expect(walk('@.%...', there)[0]).toMatch(/^The .+ would hurt you at the next step/);
  expect(walk('@..1..\n1 = sleeping goblin', there)).toEqual(['The goblin is in the way.', 2]);
});

test.each(['1', '2', '3', '6', '7', '10'])(
  'in valley %s, explore comes to a camp in a few presses, and never paces to and fro',
  (seed) => {
    const session = TacticsSession.begin({ seed, mode: 'saga', hero: 'knight' });
    session.send({ type: 'go', place: ['forest', 'village', 'ruins'][Number(seed) % 3]! });
    const walker = new Walker(session);
    const stops: unknown[] = [];
    while (stops.length < 6 && !/is near|reached the camp|after you/.test(String(stops.at(-1)))) {
      const trodden: number[] = [];
      const steps = walker.carryOut(EXPLORE);
      let next = steps.next();
      for (; !next.done; next = steps.next()) trodden.push(heroOf(session.view.known).cell);
      stops.push(next.value);
      expect(
        trodden.filter((cell, n) => cell === trodden[n - 2] && cell === trodden[n - 4]),
      ).toEqual([]);
    }
    expect(stops.length).toBeLessThan(6);
  },
);

test('goto asks again when the way turns out much longer than it looked, and then goes on', () => {
  const wall = `${'.'.repeat(10)}#..`;
  const map = [`@${wall.slice(1)}`, ...Array(19).fill(wall), '.'.repeat(13)].join('\n');
  const there = { type: 'goto', x: 12, y: 0 };
  expect(walk(map, there)[0]).toMatch(/^The way is longer than it looked: \d+ more steps/);
  expect(walk(map, there, there, there, there)).toEqual([null, 12]);
});

test('he wades ashore from the middle of a pool, but plans no way through one from its bank', () => {
  const routeFrom = (cell) => {
    const { known } = TacticsSession.begin({
      seed: '1',
      mode: 'saga',
      map: { name: 'map', text: '@~~~.' },
    }).view;
    heroOf(known).cell = cell;
    return routeTo(known, (goal) => goal === 4);
  };
  expect([routeFrom(2), routeFrom(0)]).toEqual([[3, 4], null]);
});
