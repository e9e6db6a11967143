import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { until } from '../arena/support';
import { fencesOf, PAGES, ROOT } from '../support/pages';
import { started } from '../support/servers';
import { BIN, scratch, shell } from '../support/shell';
import { eventually, realTerminal } from '../support/tmux';
import { testWith } from '../support/tools';

/** arena-clients.test.ts runs this walk-through whole, and compares what it prints. */
const isCurlWalk = (block) => block.startsWith('URL=');

function commandsOf(page) {
  return fencesOf(page)
    .filter(({ language, text }) => language === 'sh' && !isCurlWalk(text))
    .flatMap(({ text }) => text.replaceAll('\\\n', ' ').split('\n'))
    .map((line) => line.replace(/\s+# .*/, '').trim())
    .filter(Boolean);
}

/** Somebody with `worldgame` on the path, the examples at hand and a game to continue. */
async function reader() {
  const { home, worldgame } = shell();
  await worldgame('run --mode duel --save earlier');
  const cwd = scratch();
  fs.cpSync(path.join(ROOT, 'examples'), path.join(cwd, 'examples'), { recursive: true });
  fs.symlinkSync(BIN, path.join(home, 'worldgame'));
  let url;

  function script(command, folder = cwd) {
    const file = path.join(scratch(), 'command');
    const setting = `export HOME=${home} WORLDGAME_HOME=${home} PATH=${home}:$PATH`;
    fs.writeFileSync(file, `set -o pipefail\n${setting}\ncd ${folder}\n${command}\n`);
    return file;
  }

  /** It must take the screen, draw on it, and give it back when it is interrupted. */
  async function onScreen(file) {
    const terminal = realTerminal();
    terminal.start(`bash ${file}`);
    await eventually(() => expect(terminal.restored()).toBe(false));
    await terminal.shows(/\w{4}/);
    terminal.keys('C-c');
    await terminal.shows(/status (0|130)\./);
  }

  /** Whatever the page says, a test's server has a free port, and is closed to the network. */
  let server;
  async function serve(command) {
    await server?.kill('SIGTERM');
    server = started('bash', [script(`exec ${command} --host 127.0.0.1 --port 0`)]);
    await until(() => /http:\S+/.test(server.output.out) || server.output.err);
    expect(server.output.err).toBe('');
    [url] = /http:\S+/.exec(server.output.out);
  }

  return async (command) => {
    if (command.startsWith('worldgame arena serve')) return serve(command);
    if (command === 'npm start') return onScreen(script(command, ROOT));
    const isClient = /^worldgame arena (join|watch|bot)/.test(command);
    if (isClient) expect(url).toBeDefined();
    // The quick tests are a job of their own, so here they are only listed.
    const file =
      command === 'npm test'
        ? script('npm test -- --listTests', ROOT)
        : script(isClient ? `${command} ${url}` : command);
    const { status, stderr } = spawnSync('bash', [file], { encoding: 'utf8' });
    if (stderr.startsWith('This needs a terminal')) return onScreen(file);
    expect(status === 0 ? 'works' : stderr).toBe('works');
  };
}

for (const page of PAGES.filter((each) => commandsOf(each).length > 0)) {
  const others = ['python3', 'parallel'].filter((tool) =>
    commandsOf(page).some((command) => command.includes(`${tool} `)),
  );
  testWith('bash', 'tmux', ...others)(
    `the commands in ${page} work`,
    async () => {
      const run = await reader();
      for (const command of commandsOf(page))
        await run(command).catch((cause) => {
          throw new Error(command, { cause });
        });
    },
    180_000,
  );
}

test('only the arena has a walk-through with curl', () => {
  const walks = PAGES.flatMap((page) =>
    fencesOf(page).flatMap(({ text }) => (isCurlWalk(text) ? [page] : [])),
  );
  expect(walks).toEqual(['docs/arena.md']);
});

describe('the files that the pages show', () => {
  const works = (flags, text, name) => {
    const file = path.join(scratch(), name);
    fs.writeFileSync(file, text);
    const { status, stderr } = spawnSync(process.execPath, [BIN, ...flags.split(' '), file], {
      env: { ...process.env, WORLDGAME_HOME: scratch() },
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  };
  const shown = (page, start) => {
    const texts = fencesOf(page).flatMap(({ text }) => (start.test(text) ? [text] : []));
    expect(texts).not.toEqual([]);
    return texts;
  };

  test.each([
    ['docs/lifeforms.md', /^export /, 'life check --steps 50', 'shown.js'],
    ['docs/lifeforms.md', /^name /, 'life check --steps 50', 'shown.rules'],
    ['docs/library.md', /^export /, 'run --mode saga --seed 1 --max-rounds 5 --bot', 'shown.mjs'],
    ['docs/mods-2.md', /^{\n {2}"format"/, 'run --mode saga --seed 1 --mod', 'shown.json'],
  ])('%s: each that starts with %s works in %s', (page, start, flags, name) => {
    for (const text of shown(page, start)) works(flags, text, name);
  });

  test('the steps of docs/mods.md make a mod with a camp and a relic', () => {
    const steps = shown('docs/mods.md', /^"\w+": {/).join();
    const flags = 'run --mode duel --enemy toad-hole --relic bog-boots --do wait --mod';
    works(flags, `{ "format": 1, "rules": 3, ${steps} }`, 'shown.json');
  });
});
