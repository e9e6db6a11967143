// Rows that leave out different fields have different shapes to V8, which then reads them several times slower.
import { memoize } from '../../core/memoize';
import type { Content, Ground, Species } from '../../rules/tactics/model/tables';

/** Gives a row all of these fields, in this order. Those that it lacks are undefined, which no save or hash shows. */
function filling<Row extends object>(...fields: (keyof Row)[]): (row: Row) => Row {
  return (row) => Object.assign(Object.fromEntries(fields.map((field) => [field, undefined])), row);
}

// prettier-ignore
const species = filling<Species>(
  'id', 'name', 'letter', 'glyph', 'colour', 'role', 'family', 'part', 'picture', 'hp', 'about', 'gist', 'traits',
  'moves', 'effects', 'impact', 'hunts', 'eats', 'covets', 'phases', 'larder', 'sprouts', 'aura', 'falls', 'source',
);
// prettier-ignore
const ground = filling<Ground>(
  'id', 'name', 'letter', 'look', 'about', 'height', 'impact', 'fall', 'drop', 'stuns', 'onEnter', 'hides', 'opaque',
  'burns', 'opensTo', 'breaksTo', 'becomes', 'freezesTo',
);

/** The same tables, with one shape for the rows that each round reads thousands of times. */
export const withUniformRows = memoize((content: Content): Content => ({
  ...content,
  species: content.species.map(species),
  grounds: content.grounds.map(ground),
}));
