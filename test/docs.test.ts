import fs from 'node:fs';
import path from 'node:path';
import { PAGES_WITH_TABLES, withTables } from '../scripts/rule-tables';
import { BOT_NAMES } from '../src/bots';
import { fencesOf, PAGES, read, ROOT } from './support/pages';
import { shell } from './support/shell';

test.each(PAGES_WITH_TABLES)(
  'the tables of %s are those of the game; if not, run "npm run docs"',
  (file) => {
    const page = fs.readFileSync(file, 'utf8');
    expect(page).toContain('<!-- table: ');
    expect(withTables(page)).toBe(page);
  },
);

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, file, anchor]) => {
      const target = path.join(ROOT, file ? path.join(path.dirname(page), file) : page);
      if (!fs.existsSync(target)) return true;
      const headings = anchor ? fs.readFileSync(target, 'utf8').match(/^#+ .*/gm) : [];
      return (
        anchor &&
        !headings.some(
          (line) =>
            line
              .replace(/^#+ |[^\w -]/g, '')
              .toLowerCase()
              .replaceAll(' ', '-') === anchor,
        )
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(PAGES)('the commands of %s are in sh blocks, which a test runs', (page) => {
  const others = fencesOf(page).filter(({ language }) => language !== 'sh');
  const command = /^(\$ )?(worldgame|npm|npx|node|python3|pip|printf|curl) /m;
  expect(others.filter(({ text }) => command.test(text))).toEqual([]);
});

test.each(['run', 'play'])('%s --help names every bot', async (command) => {
  const { out } = await shell().worldgame(`${command} --help`);
  const [help] = /^ {2}--bot .*?(?=^ {2}--)/ms.exec(out);
  expect(BOT_NAMES.filter((name) => !help.includes(name))).toEqual([]);
});

test('run --help lists the script words of every edition', async () => {
  const { out } = await shell().worldgame('run --help');
  expect(out).toMatch(/rules 3:.* go:PLACE.*explore.*rules 1 and 2:.*travel:PLACE/s);
});
