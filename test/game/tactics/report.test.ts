import { TACTICS_CONTENT } from '../../../src/content/tactics/tactics';
import { step, type Game } from '../../../src/game/tactics/game';
import { newGame } from '../../../src/game/tactics/new-game';
import { reportOf, summaryOf } from '../../../src/game/tactics/report';
import { rowOf } from '../../../src/rules/tactics/model/rows';

const drawn = (...rows: string[]): Game =>
  newGame({ seed: '1', mode: 'saga', map: { name: 'map', text: rows.join('\n') } });

test('a report has the board, and each organism with its mind and its marks', () => {
  const { hp, moves } = rowOf(TACTICS_CONTENT.species, 'bruiser');
  const { board, organisms, census } = reportOf(
    drawn('...U', '@b.$', '...1', '1 = sleeping goblin'),
  );
  expect(board).toEqual(['...U', '@b.$', '...g']);
  expect(census).toEqual({
    wolf: 0,
    sheep: 0,
    fox: 0,
    turtle: 0,
    antelope: 0,
    'cyber-sheep': 0,
    human: 1,
    bruiser: 1,
    goblin: 1,
  });
  expect(organisms).toMatchObject([
    { species: 'human', x: 0, y: 1, intent: null },
    { species: 'bruiser', x: 1, y: 1, hp, mind: 'chases' },
    { species: 'goblin', mind: 'sleeps', intent: null },
  ]);
  const { cells, ...blow } = organisms[1]!.intent!;
  expect(blow).toEqual({ move: 'smash', quick: false, damage: moves[0]!.damage, in: 1 });
  expect(cells.map(String).sort()).toEqual(['0,0', '0,1', '0,2']);
});

test('a summary counts the kills and the fights', () => {
  const game = drawn('@gU');
  step(game, { type: 'act', action: 'heavy', direction: 'right' });
  expect(summaryOf(game)).toMatchObject({
    rules: 3,
    round: 1,
    hero: { class: 'knight', kills: 1, coins: null },
    saga: { fights: [{ round: 0, rounds: 1, foes: ['goblin'], kills: 1, indirectKills: 1 }] },
  });
});

test('a saga names its lords, its Dragon and its first offer', () => {
  const game = newGame({ seed: '1', mode: 'saga' });
  expect(summaryOf(game).saga).toEqual({
    season: 'spring',
    ordeal: 0,
    place: 'home',
    stage: 'home',
    dragon: expect.stringMatching(/dragon$/),
    offer: {
      from: null,
      choices: game.state.offers[0]!.map((id) => ({ kind: 'relic', id })),
      waiting: 0,
    },
    lords: game.state.actors
      .flatMap(({ species }) => (species.role === 'lord' ? species.id : []))
      .sort(),
    relics: [],
    achievements: [],
    fights: [],
    sieges: [],
  });
});

test('a hero who has died is off the board, and the cause is named', () => {
  const game = drawn('@b');
  while (!step(game, { type: 'wait' }).refusal);
  expect(reportOf(game)).toMatchObject({
    status: 'lost',
    cause: expect.stringMatching(/^killed by /) as string,
    hero: { hp: 0 },
    organisms: [{ species: 'bruiser' }],
  });
});
