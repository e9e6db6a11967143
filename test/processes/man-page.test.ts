import { spawnSync } from 'node:child_process';
import { definitions, manPage } from '../../scripts/man-page';
import { fileWith } from '../support/shell';
import { testWith } from '../support/tools';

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
