import { scaled } from '../../../src/core/arithmetic';
import { seasonedFoe } from '../../../src/game/advisor/odds';
import { cloneGame } from '../../../src/game/snapshots/snapshot';
import { viewOf } from '../../../src/game/view/view';
import { boutOf } from '../../../src/rules/combat/duel';
import { introduce } from '../../../src/rules/ecology/births';
import { first } from '../../support/games';
import { changed, does, ofType, saga, species, STILL, yearOf } from './support';

const { needs } = species('hedge-witch').larder;
const { tribute } = STILL.saga;
const frail = (content) => changed(content, 'hedge-witch', { hp: 1, immobile: true });
const valley = (berries, content = frail(STILL)) =>
  saga(
    `@1#${'%'.repeat(berries)}.../${'#'.repeat(berries + 4)}2>/1 = hedge-witch/2 = dragon`,
    content,
  );

test.each([
  ['fed', needs, 100 + tribute],
  ['starved', needs - 1, 100],
])(
  'a lord who dies %s, with %i berries, leaves the Dragon %i% of its HP',
  (_, berries, percent) => {
    const game = valley(berries);
    const told = ofType('tribute', does(game, 'right light'));
    const hp = scaled(species('dragon').hp, percent);
    expect(first(cloneGame(game), 'dragon').vitals).toMatchObject({ hp, maxHp: hp });
    expect(seasonedFoe(viewOf(game), species('dragon')).vitals.hp).toBe(hp);
    expect(told).toHaveLength(percent > 100 ? 1 : 0);
  },
);

test('the Dragon keeps its tribute as it grows', () => {
  const game = valley(needs, frail(yearOf(['spring', 'summer'], 10)));
  does(game, 'right light wait*10');
  const summer = game.world.content.seasons[1].hp;
  expect(first(game, 'dragon').vitals.maxHp).toBe(
    scaled(species('dragon').hp, 100 + tribute, summer),
  );
});

test('a lord who is starved as his duel opens stays so, whatever grows back', () => {
  const game = valley(needs - 1, changed(STILL, 'hedge-witch', { immobile: true }));
  does(game, 'right');
  introduce(game.world, species('berries'), game.world.board.grid.cell(needs + 2, 0));
  expect([viewOf(game).map.sighting(1).larder, boutOf(cloneGame(game).world).fed]).toEqual([
    needs,
    false,
  ]);
});

test.each([
  ['goblin', 'hunting'],
  ['hedge-witch', 'roaming'],
])('from four cells, a %s is left %s', (id, aim) => {
  const game = saga(`@::::1/1 = ${id}`);
  does(game, 'right');
  expect(first(game, id).mind.aim).toBe(aim);
});
