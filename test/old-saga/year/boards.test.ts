import { SAGA_CONTENT } from '../../../src/content/old-saga/saga';
import { UNREACHABLE } from '../../../src/core/distances';
import { newGame } from '../../../src/game/setup/new-game';
import { yearLength } from '../../../src/rules/old-saga/year/calendar';
import { keysOf } from '../../../src/rules/quest/keys';
import { row } from '../../../src/rules/tables/registry';
import { LAIR } from '../../../src/rules/world/place-names';
import { first, seeds } from '../../support/games';
import { expectRefusal, fileWith, shell } from '../../support/shell';

test('sim --mode saga runs a year with no hero', async () => {
  expect(await shell().json('sim --mode saga --seed 1 --width 32 --height 32')).toMatchObject({
    round: yearLength(SAGA_CONTENT),
    hero: null,
    saga: { season: SAGA_CONTENT.seasons.at(-1).id, roundsLeft: 0 },
  });
});

test.each([
  [['.1.', '.?.'], /"\?" at line 2, column 2, which has no place in a camp/],
  [['###', '#1#', '###'], /"1" at line 2, column 2, which cannot be walked to/],
  [['.1.', '..'], /2 cells in line 2, and 3 in line 1/],
])("a mod's site drawn as %j is refused", async (drawing, words) => {
  const mod = fileWith(JSON.stringify({ format: 1, sites: { ford: { drawing } } }), 'my.json');
  expectRefusal(await shell().worldgame('run --mode saga --seed 1 --mod', mod), words);
});

test('a board that is too small is refused with the least size', async () => {
  const refused = await shell().worldgame(
    'run --mode saga --rules 2 --seed 1 --width 31 --height 32',
  );
  expectRefusal(refused, /width of 31 is out of range; use 32 to/);
});

test.each([
  [32, 32, 12],
  [33, 35, 4],
  [32, 120, 4],
  [200, 40, 3],
])('on a board of %ix%i the lords and the lair can be reached', (width, height, howMany) => {
  for (const seed of seeds(howMany)) {
    const game = newGame({ seed, mode: 'saga', width, height });
    const { board, hero, places, quest } = game.world;
    const steps = board.distancesFrom([hero.body.cell]);
    const beside = (cell) => board.around(cell).some((near) => steps[near] !== UNREACHABLE);
    const lords = keysOf(game.world).map((id) => first(game, id).cell);
    const reached = [...lords, row(places, LAIR).centre].map(beside);
    expect({ seed, reached }).toEqual({ seed, reached: [true, true, true, true] });
    expect(board.freeAround(first(game, quest.bosses[0]).cell)).not.toEqual([]);
  }
});
