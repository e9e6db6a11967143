// The JSON Schema of a mod, derived from that of the tables.
import { z } from 'zod';
import type { ContentFault } from '../../rules/tables/content-faults';
import type { Path } from './merge';

/** The shape of a mod. Raise it whenever an old mod would change its meaning. */
export const MOD_FORMAT = 1;

type Schema = z.core.JSONSchema.JSONSchema;

export interface ModFormat {
  schema: Schema;
  /** The lists of rows with ids, which a mod addresses by id. */
  tableNames: string[];
}

export interface Moddable<T> extends ModFormat {
  shape: z.ZodType<T>;
  /** What is wrong with tables of the right shape, and what in them is only of no use. */
  checks: readonly ((content: T) => Iterable<ContentFault>)[];
  idleRows(content: T): Iterable<ContentFault>;
}

function branches(schema: Schema): Schema[] {
  return (schema.oneOf ?? schema.anyOf)?.flatMap(branches) ?? [schema];
}

function fieldsOf(schema: Schema): Record<string, Schema> {
  return (schema.properties ?? {}) as Record<string, Schema>;
}

const tableRows = (schema: Schema): Schema[] => {
  const rows = schema.items ? branches(schema.items as Schema) : [];
  return rows[0] && 'id' in fieldsOf(rows[0]) ? rows : [];
};

function tablePatch({ description }: Schema, rows: Schema[]): Schema {
  const id = fieldsOf(rows[0]!).id!;
  const like = { ...id, description: 'For a new row, the id of the row that it starts from.' };
  // A mod is data; scripts come in by --lifeform.
  const patches = rows
    .filter((row) => fieldsOf(row).kind?.const !== 'lifeform')
    .map(patchOf)
    .map((row) => {
      const fields = Object.entries(fieldsOf(row)).filter(([name]) => name !== 'id');
      return { ...row, properties: { like, ...Object.fromEntries(fields) } };
    });
  return {
    ...(description && { description }),
    type: 'object',
    propertyNames: id,
    additionalProperties: { anyOf: patches },
  };
}

function listPatch({ description, ...list }: Schema): Schema {
  const append: Schema = {
    description: 'These go at the end of the list.',
    type: 'array',
    items: list.items,
  };
  return {
    ...(description && { description }),
    anyOf: [
      list,
      { type: 'object', properties: { append }, required: ['append'], additionalProperties: false },
    ],
  };
}

/** As `merge` reads it: any field can be left out, and an optional one can be removed with null. */
function patchOf(schema: Schema): Schema {
  if (schema.$ref) return { ...schema, $ref: `${schema.$ref}-change` };
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map(patchOf) };
  if (schema.type === 'array' && schema.items) return listPatch(schema);
  if (schema.type !== 'object') return schema;
  const { required = [], ...loose } = schema;
  const removable = (field: Schema): Schema => {
    const { description, ...patch } = patchOf(field);
    return { ...(description && { description }), anyOf: [patch, { type: 'null' }] };
  };
  if (!schema.properties) {
    const values = schema.additionalProperties as Schema;
    return { ...loose, additionalProperties: (required.length > 0 ? patchOf : removable)(values) };
  }
  const fields = Object.entries(fieldsOf(schema)).map(([name, field]) => [
    name,
    (required.includes(name) ? patchOf : removable)(field),
  ]);
  return { ...loose, properties: Object.fromEntries(fields) };
}

/** `shared` turn up in many tables. With names, they are written out once. */
export function formatOf(
  shape: z.ZodType,
  shared: Record<string, z.ZodType>,
  editions: readonly number[],
): ModFormat {
  for (const [id, part] of Object.entries(shared)) z.globalRegistry.add(part, { id });
  const { $defs = {}, ...whole } = z.toJSONSchema(shape) as Schema;
  const tables = Object.entries(fieldsOf(whole)).flatMap(([name, field]): [string, Schema][] =>
    tableRows(field).length > 0 ? [[name, tablePatch(field, tableRows(field))]] : [],
  );
  const changes = Object.entries($defs).map(([id, part]) => [`${id}-change`, patchOf(part)]);
  const patch = patchOf(whole);
  const schema: Schema = {
    ...patch,
    $defs: { ...$defs, ...Object.fromEntries(changes) },
    title: 'A worldgame mod',
    required: editions.length > 1 ? ['format'] : ['format', 'rules'],
    properties: {
      $schema: { type: 'string', description: 'Where an editor finds this schema.' },
      format: { type: 'number', const: MOD_FORMAT, description: 'The version of the mod format.' },
      about: { type: 'string', description: 'A note for whoever reads the file.' },
      rules: {
        type: 'number',
        enum: [...editions],
        description: 'The edition of the rules that it is for. It is refused under any other.',
      },
      ...patch.properties,
      ...Object.fromEntries(tables),
    },
  };
  return { schema, tableNames: tables.map(([name]) => name) };
}

/** The keys that the object at a path may have. */
export function keysAt(mod: Schema, path: Path): string[] {
  const resolved = (schema: Schema): Schema =>
    schema.$ref ? mod.$defs![schema.$ref.split('/').at(-1)!]! : schema;
  let schemas = [mod];
  for (const key of path) {
    schemas = schemas.flatMap((schema) => {
      const inner = fieldsOf(schema)[String(key)] ?? schema.items ?? schema.additionalProperties;
      return typeof inner === 'object' ? branches(inner as Schema).map(resolved) : [];
    });
  }
  const keys = schemas.flatMap(
    (schema) => (schema.propertyNames as Schema | undefined)?.enum ?? Object.keys(fieldsOf(schema)),
  );
  return [...new Set(keys.map(String))];
}
