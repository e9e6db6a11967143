import fs from 'node:fs';
import path from 'node:path';

export const ROOT = path.join(__dirname, '../..');
export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...fs
    .readdirSync(path.join(ROOT, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
export const read = (page) => fs.readFileSync(path.join(ROOT, page), 'utf8');
