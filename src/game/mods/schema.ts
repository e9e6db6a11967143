// The JSON Schema of a mod, derived from that of the tables.
import { z } from 'zod';
import { EDITION_NUMBERS } from '../../content/editions';
import { effect, verbs } from '../../rules/effects/tables';
import { content } from '../../rules/tables';
import type { Path } from './merge';

/** The shape of a mod. Raise it whenever an old mod would change its meaning. */
export const MOD_FORMAT = 1;

type Schema = z.core.JSONSchema.JSONSchema;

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

// Effects turn up in many tables. With ids, they are written out once.
z.globalRegistry.add(effect, { id: 'effect' }).add(verbs, { id: 'verbs' });

const TABLES = z.toJSONSchema(content.omit({ edition: true })) as Schema;

/** The lists of rows with ids, which a mod addresses by id. */
export const TABLE_NAMES = Object.entries(fieldsOf(TABLES)).flatMap(([name, field]) =>
  tableRows(field).length > 0 ? [name] : [],
);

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
    description,
    type: 'object',
    propertyNames: id,
    additionalProperties: { anyOf: patches },
  };
}

/** As `merge` reads it: any field can be left out, and an optional one can be removed with null. */
function patchOf(schema: Schema): Schema {
  const rows = tableRows(schema);
  if (rows.length > 0) return tablePatch(schema, rows);
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map(patchOf) };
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

export function modSchema(): Schema {
  const tables = patchOf(TABLES);
  return {
    ...tables,
    title: 'A worldgame mod',
    required: ['format'],
    properties: {
      $schema: { type: 'string', description: 'Where an editor finds this schema.' },
      format: { type: 'number', const: MOD_FORMAT, description: 'The version of the mod format.' },
      about: { type: 'string', description: 'A note for whoever reads the file.' },
      rules: {
        type: 'number',
        enum: EDITION_NUMBERS,
        description: 'The edition of the rules that it is for. It is refused under any other.',
      },
      ...tables.properties,
    },
  };
}

function resolved(schema: Schema): Schema {
  return schema.$ref ? TABLES.$defs![schema.$ref.split('/').at(-1)!]! : schema;
}

/** The keys that the object at a path may have. */
export function keysAt(path: Path): string[] {
  let schemas = [modSchema()];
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
