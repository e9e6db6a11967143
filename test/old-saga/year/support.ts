import { SAGA_CONTENT } from '../../../src/content/old-saga/saga';
import { newGame } from '../../../src/game/setup/new-game';
import { row } from '../../../src/rules/tables/registry';
import { drawing, play } from '../../support/games';

export const species = (id) => row(SAGA_CONTENT.species, id);

/** The saga's tables, but no plant spreads: drawn maps stay as they are drawn. */
export const STILL = {
  ...SAGA_CONTENT,
  species: SAGA_CONTENT.species.map((one) => (one.kind === 'plant' ? { ...one, spreads: 0 } : one)),
};

/** A year of only the seasons named, each so many rounds long. */
export const yearOf = (ids, seasonRounds = 1000, content = STILL) => ({
  ...content,
  seasons: ids.map((id) => row(content.seasons, id)),
  year: { ...content.year, seasonRounds },
});

export const SEASON_IDS = SAGA_CONTENT.seasons.map(({ id }) => id);

export const changed = (content, id, fields) => ({
  ...content,
  species: content.species.map((one) => (one.id === id ? { ...one, ...fields } : one)),
});

export const saga = (map, content = STILL, options = {}) =>
  newGame({ seed: 'test', mode: 'saga', map: drawing(map), content, ...options });

export const xOf = (game, { cell }) => game.world.board.grid.x(cell);
export const ofType = (type, happenings) => happenings.filter((one) => one.type === type);

/** As `play`, for a script of which the rules must take every command. */
export function does(game, script) {
  const happenings = play(game, script);
  expect(ofType('refused', happenings)).toEqual([]);
  return happenings;
}
