import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PAGES, read, ROOT } from '../support/pages';
import { BIN, scratch, shell } from '../support/shell';
import { testWith } from '../support/tools';

/** The arena's commands need a server, and its own tests run them. GNU parallel needs other machines. */
const runnable = (line) => /(^|\| )worldgame /.test(line) && !/worldgame arena|parallel/.test(line);

function commandsOf(page) {
  const blocks = [...read(page).matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block);
  return blocks.flatMap((block) => block.replaceAll('\\\n', ' ').split('\n')).filter(runnable);
}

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
