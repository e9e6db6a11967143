import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PAGES_WITH_TABLES, withTables } from '../scripts/rule-tables';
import { BOT_NAMES } from '../src/bots';
import { BIN, scratch, shell } from './support/shell';
import { testWith } from './support/tools';

const ROOT = path.join(__dirname, '..');
const PAGES = [
  'README.md',
  ...fs
    .readdirSync(path.join(ROOT, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const read = (page) => fs.readFileSync(path.join(ROOT, page), 'utf8');

/** The arena's commands need a server, and its own tests run them. GNU parallel needs other machines. */
const runnable = (line) => /(^|\| )worldgame /.test(line) && !/worldgame arena|parallel/.test(line);

function commandsOf(page) {
  const blocks = [...read(page).matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block);
  return blocks.flatMap((block) => block.replaceAll('\\\n', ' ').split('\n')).filter(runnable);
}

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

testWith('bash').each(PAGES.filter((page) => commandsOf(page).length > 0))(
  'the commands in %s work',
  async (page) => {
    const { home, worldgame } = shell();
    await worldgame('run --mode duel --save earlier');
    const cwd = scratch();
    fs.cpSync(path.join(ROOT, 'examples'), path.join(cwd, 'examples'), { recursive: true });
    fs.symlinkSync(BIN, path.join(home, 'worldgame'));
    const env = { ...process.env, WORLDGAME_HOME: home, PATH: `${home}:${process.env.PATH}` };
    for (const command of commandsOf(page)) {
      const { status, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', command], {
        cwd,
        env,
        encoding: 'utf8',
      });
      // A command for the screen has read all its flags and files by the time that it asks for one.
      const outcome = status === 0 || stderr.startsWith('This needs a terminal') ? 'works' : stderr;
      expect([command, outcome]).toEqual([command, 'works']);
    }
  },
);

test.each(['run', 'play'])('%s --help names every bot', async (command) => {
  const { out } = await shell().worldgame(`${command} --help`);
  const [help] = /^ {2}--bot .*?(?=^ {2}--)/ms.exec(out);
  expect(BOT_NAMES.filter((name) => !help.includes(name))).toEqual([]);
});
