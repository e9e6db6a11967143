// Objects with different fields, or from different spreads, have different shapes to V8.
// Code that meets many shapes is compiled again for each, and ends up several times slower.
import { memoize } from '../../core/memoize';
import type { Content } from '../../rules/tactics/model/tables';

/** Gives each row the fields of all. Those that it lacked are undefined, which no save or hash shows. */
function uniform<Row extends object>(rows: readonly Row[]): Row[] {
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row) as (keyof Row)[]))];
  return rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])) as Row);
}

/** The same tables, with one shape for the rows that each round reads thousands of times. */
export const withUniformRows = memoize((content: Content): Content => {
  const { species, grounds, relics } = content;
  const tables = { species: uniform(species), grounds: uniform(grounds), relics: uniform(relics) };
  // The whole is rebuilt too, since a spread would give each game's tables a shape of their own.
  return uniform([{ ...content, ...tables }])[0]!;
});
