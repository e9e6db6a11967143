import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { BIN, fileWith, scratch, shell } from '../support/shell';
import { realTerminal } from '../support/tmux';
import { testWith } from '../support/tools';

const { home, saves } = shell();
const AWKWARD = 'my $(touch x): game';

beforeAll(() => {
  fs.mkdirSync(saves);
  fs.writeFileSync(path.join(saves, `${AWKWARD}.json`), '');
  fs.symlinkSync(BIN, path.join(home, 'worldgame'));
});

const env = { ...process.env, WORLDGAME_HOME: home, PATH: `${home}:${process.env.PATH}` };

function folderWithMap() {
  const folder = path.dirname(fileWith('', 'old yard.txt'));
  fs.mkdirSync(path.join(folder, 'older'));
  return folder;
}

/** What is typed before Tab, and the last word of the line that then runs. */
const TABS = [
  ['scou', 'scout'],
  ['--seed 1 --pla', '--plain'],
  ['run --hero w', 'wizard'],
  ['run --mode=sa', '--mode=saga'],
  ['run --map old\\ ', 'old yard.txt'],
  ['run --map=old\\ ', '--map=old yard.txt'],
  ['run --save-dir o', 'older'],
  ['run --save-dir=', '--save-dir=older'],
  ['replay my\\ ', AWKWARD],
  ["replay 'my ", AWKWARD],
];

describe.each([
  ['bash', 'bash --norc', 'source <(worldgame completion bash)'],
  ['zsh', 'zsh -f', 'autoload compinit; compinit -u -D; source <(worldgame completion zsh)'],
  [
    'zsh',
    'zsh -f',
    'worldgame completion zsh >_worldgame; fpath+=$PWD; autoload compinit; compinit -u -D',
  ],
])('in %s', (name, start, setUp) => {
  testWith(
    'tmux',
    'bash',
    name,
  )(`Tab completes, after ${setUp}`, async () => {
    const [terminal, folder] = [realTerminal(), folderWithMap()];
    const type = (text, ...keys) => {
      terminal.keys('-l', '--', text);
      terminal.keys(...keys);
    };
    // The scripts ask the program and not this function, which shows what the line has become.
    const show = 'worldgame() { for last; do :; done; echo "$((++n)) <${last%/}>"; }';
    const file = fileWith(`${setUp}\n${show}\necho "is ready"\n`);
    type(`cd ${folder}; WORLDGAME_HOME=${home} PATH=${home}:$PATH exec ${start}`, 'Enter');
    type(`source ${file}`, 'Enter');
    await terminal.shows('is ready');
    for (const [index, [typed, word]] of TABS.entries()) {
      type(`worldgame ${typed}`, 'Tab', 'Enter');
      await terminal.shows(`${index + 1} <${word}>`);
    }
    expect(fs.existsSync(path.join(folder, 'x'))).toBe(false);
  });
});

testWith('fish')('in fish, Tab completes', () => {
  const lines = TABS.map(([typed]) => `worldgame ${typed}`);
  const script = 'worldgame completion fish | source; for line in $argv; complete -C $line; end';
  const found = execFileSync('fish', ['--no-config', '-c', script, ...lines], {
    env: { ...env, HOME: scratch() },
    cwd: folderWithMap(),
    encoding: 'utf8',
  });
  expect(found.replace(/\/?\t.*|\/$/gm, '')).toBe(TABS.map(([, word]) => `${word}\n`).join(''));
});
