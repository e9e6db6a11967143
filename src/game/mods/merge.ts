// Lays a mod over the tables. It knows no table's fields, so a new field needs no change here.
import { quoted, suggestion } from '../../core/words';
import type { ContentFault } from '../../rules/tables/content-faults';
import { idsOf } from '../../rules/tables/registry';

export type Fields = Record<string, unknown>;
export type Path = ContentFault['path'];
type Row = Fields & { id: string };

/** No field of the tables lies deeper. */
export const DEEPEST = 12;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Objects merge field by field, `{ append }` lengthens a list, and anything else is replaced. Changes neither. */
function merge(base: unknown, patch: unknown, depth: number = 0): unknown {
  if (!isFields(patch) || depth > DEEPEST) return patch;
  if (Array.isArray(patch.append) && Object.keys(patch).length === 1) {
    const list = base ?? [];
    if (Array.isArray(list)) return [...list, ...patch.append];
  }
  const fields = new Map(Object.entries(isFields(base) ? base : {}));
  for (const [key, value] of Object.entries(patch))
    fields.set(key, merge(fields.get(key), value, depth + 1));
  return Object.fromEntries(fields);
}

function mergeRow(
  table: ReadonlyMap<unknown, Row>,
  id: string,
  patch: unknown,
  path: Path,
): { row: Row } | ContentFault {
  if (!isFields(patch))
    return { path, problem: 'is not an object', cure: 'give its fields in { }' };
  const { like, ...fields } = patch;
  if ('id' in fields)
    return { path: [...path, 'id'], problem: 'is not needed', cure: 'the key is the id' };
  const wanted = typeof like === 'string' ? like.toLowerCase() : (like ?? id);
  const whole = like === undefined && 'name' in fields ? {} : undefined;
  const model = table.get(wanted) ?? whole;
  if (model) return { row: { ...(merge(model, fields) as Fields), id } };
  const ids = idsOf([...table.values()]);
  if (ids.length === 0)
    return { path, problem: 'has no row to start from', cure: 'give all its fields' };
  if (like !== undefined) {
    const name = typeof like === 'string' ? like : '';
    return {
      path: [...path, 'like'],
      problem: `cannot be ${quoted(name)}`,
      cure: suggestion(name, ids),
    };
  }
  const cure = `to add it, give "like" and the id of a row to start from; to change one, ${suggestion(id, ids)}`;
  return { path, problem: 'does not exist', cure };
}

/** The `tables` merge row by row, by id. A row with a fault is left out, so that the rest can be checked. */
export function mergeMod(
  base: Fields,
  patch: Fields,
  tables: readonly string[],
): { data: Fields; faults: ContentFault[] } {
  const faults: ContentFault[] = [];
  const data = new Map(Object.entries(base));
  for (const [name, given] of Object.entries(patch)) {
    if (!tables.includes(name)) {
      data.set(name, merge(data.get(name), given));
      continue;
    }
    const rows = (data.get(name) ?? []) as Row[];
    if (!isFields(given)) {
      faults.push({
        path: [name],
        problem: 'is not an object',
        cure: `give rows by id, as in { "${rows[0]?.id ?? 'id'}": { } }`,
      });
      continue;
    }
    // A large mod has too many rows to search through for each.
    const byId = new Map(rows.map((row) => [row.id, row]));
    for (const [id, fields] of Object.entries(given)) {
      const merged = mergeRow(byId, id, fields, [name, id]);
      if ('row' in merged) byId.set(id, merged.row);
      else faults.push(merged);
    }
    data.set(name, [...byId.values()]);
  }
  return { data: Object.fromEntries(data), faults };
}
