// Lays a mod over the tables. It knows no field by name, so a new field needs no change here.
import { quoted, suggestion } from '../../core/words';

export type Fields = Record<string, unknown>;
export type Path = readonly PropertyKey[];
type Row = Fields & { id: string };

/** What is wrong with one field of a mod, and what would be right. */
export class ModFault extends Error {
  constructor(
    readonly path: Path,
    readonly problem: string,
    readonly cure: string,
  ) {
    super(problem);
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A list of rows with ids, which a mod addresses by id. */
export function isTable(value: unknown): value is Row[] {
  return Array.isArray(value) && isFields(value[0]) && 'id' in value[0];
}

function mergeRow(table: readonly Row[], id: string, patch: unknown, path: Path): Row {
  if (!isFields(patch)) throw new ModFault(path, 'is not an object', 'give its fields in { }');
  const { like, ...fields } = patch;
  if ('id' in fields) throw new ModFault([...path, 'id'], 'is not needed', 'the key is the id');
  const ids = table.map((row) => row.id);
  const model = table.find(
    (row) => row.id === (typeof like === 'string' ? like.toLowerCase() : (like ?? id)),
  );
  if (model) return { ...(merge(model, fields, path) as Fields), id };
  if (like !== undefined) {
    const name = typeof like === 'string' ? like : '';
    throw new ModFault([...path, 'like'], `cannot be ${quoted(name)}`, suggestion(name, ids));
  }
  const cure = `to add it, give "like" and the id of a row to start from; to change one, ${suggestion(id, ids)}`;
  throw new ModFault(path, 'does not exist', cure);
}

function mergeTable(table: readonly Row[], patch: unknown, path: Path): Row[] {
  if (!isFields(patch)) {
    throw new ModFault(
      path,
      'is not an object',
      `give rows by id, as in { "${table[0]!.id}": { } }`,
    );
  }
  const rows = [...table];
  for (const [id, fields] of Object.entries(patch)) {
    const index = rows.findIndex((row) => row.id === id);
    rows[index < 0 ? rows.length : index] = mergeRow(rows, id, fields, [...path, id]);
  }
  return rows;
}

/** Objects merge field by field, tables row by row, and anything else is replaced. Changes neither. */
export function merge(base: unknown, patch: unknown, path: Path = []): unknown {
  if (isTable(base)) return mergeTable(base, patch, path);
  if (!isFields(base) || !isFields(patch)) return patch;
  const fields = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(patch)) {
    fields.set(key, merge(fields.get(key), value, [...path, key]));
  }
  return Object.fromEntries(fields);
}
