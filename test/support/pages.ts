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

/** The fenced blocks of a page, those within a list too. */
export const fencesOf = (page) =>
  [...read(page).matchAll(/^( *)```(\w*)\n(.*?)^\1```/gms)].map(([, indent, language, text]) => ({
    language,
    text: text.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));
