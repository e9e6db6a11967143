import fc from 'fast-check';
import { distanceMap } from '../../src/core/distances';
import { newGame } from '../../src/game/setup/new-game';
import { reportOf } from '../../src/game/view/report';
import { count } from '../support/games';

const side = (max) => fc.integer({ min: 10, max });

function expectSound({ seed, width, height }) {
  const game = newGame({ seed, width, height });
  const { board, hero, places } = game.world;
  const reach = (open) => distanceMap(board.grid, [hero.body.cell], open);
  const gate = (cell) => board.terrain[cell] === 'gate';
  const onFoot = reach((cell) => board.passable(cell) || gate(cell));
  const cutOff = [...board.terrain.keys()].filter(
    (cell) => board.passable(cell) && onFoot[cell] < 0,
  );
  expect(cutOff).toEqual([]);

  const byRoad = reach((cell) => board.terrain[cell] === 'road' || gate(cell));
  expect(places.filter(({ centre }) => byRoad[centre] > 0).map(({ id }) => id)).toEqual([
    'forest',
    'village',
    'ruins',
    'lair',
  ]);

  const lockedOut = reach((cell) => board.passable(cell));
  for (const kind of ['goblin', 'skeleton', 'vampire'])
    expect(count(game, kind)).toBeGreaterThan(0);
  for (const { species, cell } of board.everyone()) {
    expect([species.id, lockedOut[cell] < 0]).toEqual([species.id, species.id === 'dragon']);
  }
}

test.each([
  [14, 300],
  [30, 100],
  [90, 25],
])(
  'every valley with sides from 10 to %i is connected, and holds all three keys',
  (max, numRuns) => {
    const valleys = fc.record({
      seed: fc.string({ minLength: 1 }),
      width: side(max),
      height: side(max),
    });
    fc.assert(fc.property(valleys, expectSound), { seed: 1, numRuns });
  },
);

test.each([
  [10, 10],
  [10, 500],
  [500, 10],
])('so is one of %ix%i', (width, height) => expectSound({ seed: 'edge', width, height }));

test('the choice of hero never changes the valley', () => {
  const [assassin, wizard] = ['assassin', 'wizard'].map(
    (hero) => reportOf(newGame({ seed: '5', hero })).board,
  );
  expect(assassin).toEqual(wizard);
});
