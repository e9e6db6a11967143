import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { definitions, MAN_PAGE, manPage } from '../../scripts/man-page';
import { fileWith } from '../support/shell';
import { testWith } from '../support/tools';

test('the man page that ships is that of the commands; if not, run "npm run docs"', () => {
  // npm installs only those of a list.
  const pages = require('../../package.json').man;
  expect(pages.map((page) => path.join(__dirname, '../..', page))).toEqual([MAN_PAGE]);
  expect(fs.readFileSync(MAN_PAGE, 'utf8')).toBe(manPage());
});

testWith('man')('man shows every flag under its command, a new one as it was written', () => {
  const program = definitions();
  const words = ".so 'quoted' \\fB a-b ~ ×";
  program.command('dig').description('dig').option('--deep', words);
  const { stdout, stderr } = spawnSync('man', ['--warnings', '-l', fileWith(manPage(program))], {
    encoding: 'utf8',
    env: { PATH: process.env.PATH, LC_ALL: 'C.UTF-8', MANWIDTH: '100' },
  });
  expect(stderr).toBe('');
  expect(stdout).toContain(words);
  const sections = stdout.split(/^ {3}worldgame /m);
  const check = (command, name) => {
    const section = sections.find((text) => text.startsWith(`${name} [`));
    const missing = command.options.filter(
      ({ long, hidden }) => !hidden && !section.includes(long),
    );
    expect([name, section !== undefined, missing]).toEqual([name, true, []]);
    for (const inner of command.commands) check(inner, `${name} ${inner.name()}`);
  };
  for (const command of program.commands) check(command, command.name());
});
