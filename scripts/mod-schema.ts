// Rewrites docs/mod.schema.json from the tables: npm run docs
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { modSchema } from '../src/game/mods/schema';

const filepath = path.join(__dirname, '../docs/mod.schema.json');

void resolveConfig(filepath)
  .then((style) => format(JSON.stringify(modSchema()), { ...style, filepath }))
  .then((text) => fs.writeFileSync(filepath, text));
