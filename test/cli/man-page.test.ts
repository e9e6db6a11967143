import fs from 'node:fs';
import path from 'node:path';
import { MAN_PAGE, manPage } from '../../scripts/man-page';

test('the man page that ships is that of the commands; if not, run "npm run docs"', () => {
  // npm installs only those of a list.
  const pages = require('../../package.json').man;
  expect(pages.map((page) => path.join(__dirname, '../..', page))).toEqual([MAN_PAGE]);
  expect(fs.readFileSync(MAN_PAGE, 'utf8')).toBe(manPage());
});
