// Rewrites the schemas of mods in docs/ from the tables: npm run docs
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { modSchemas } from './mod-schemas';

for (const [name, schema] of Object.entries(modSchemas())) {
  const filepath = path.join(__dirname, '../docs', name);
  void resolveConfig(filepath)
    .then((style) => format(JSON.stringify(schema), { ...style, filepath }))
    .then((text) => fs.writeFileSync(filepath, text));
}
