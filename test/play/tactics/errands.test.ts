import { carryOut } from '../../../src/play/tactics/errands';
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
