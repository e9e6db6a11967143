// The JSON Schemas of mods, by their files in docs/.
import fs from 'node:fs';
import path from 'node:path';
import { EARLIER_MODS } from '../src/game/mods/editions';
import { isFields, type Fields } from '../src/game/mods/merge';
import { TACTICS_MODS } from '../src/game/mods/tactics';

interface Declaration {
  fields: string[];
  comments: Map<string, string>;
}

/** The tables of rules 3 explain their fields in comments, each on the line above. */
function declarations(): Declaration[] {
  const file = path.join(__dirname, '../src/rules/tactics/model/tables.ts');
  const texts = fs.readFileSync(file, 'utf8').split(/^(?:export )?const /m);
  const spread = (_: string, name: string): string =>
    texts.find((text) => text.startsWith(`${name} =`)) ?? '';
  return texts
    .map((text) => text.replace(/\.\.\.(\w+)/g, spread))
    .map((text) => ({
      fields: [...text.matchAll(/^ +(\w+)[:,]/gm)].map(([, name]) => name!),
      comments: new Map(
        [...text.matchAll(/\/\*\* (.+) \*\/\n +(\w+)[:,]/g)].map(([, about, name]) => [
          name!,
          about!,
        ]),
      ),
    }))
    .sort((a, b) => a.fields.length - b.fields.length);
}

/** An object belongs to the smallest declaration that has all its fields. */
function describe(schema: unknown, all: Declaration[]): void {
  if (typeof schema !== 'object' || schema === null) return;
  const { properties } = schema as Fields;
  if (isFields(properties)) {
    const names = Object.keys(properties).filter(
      (name) => !['like', '$schema', 'format', 'about', 'rules'].includes(name),
    );
    const owner = all.find(({ fields }) => names.every((name) => fields.includes(name)));
    for (const [name, description] of owner?.comments ?? [])
      if (name in properties) properties[name] = { ...(properties[name] as Fields), description };
  }
  for (const inner of Object.values(schema)) describe(inner, all);
}

export function modSchemas(): Record<string, unknown> {
  const tactics: unknown = JSON.parse(JSON.stringify(TACTICS_MODS.schema));
  describe(tactics, declarations());
  return { 'mod.schema.json': EARLIER_MODS.schema, 'mod-3.schema.json': tactics };
}
