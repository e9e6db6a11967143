import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { hasPosix } from '../support/posix';
import { BIN, fileWith, scratch, shell } from '../support/shell';
import { realTerminal } from '../support/tmux';
import { testWith } from '../support/tools';

const { home, saves } = shell();
const AWKWARD = 'my $(touch x): game';

beforeAll(() => {
  if (!hasPosix()) return;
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

const SET_UP_BASH = 'eval "$(worldgame completion bash)"';

describe.each([
  ['bash', 'bash --norc', SET_UP_BASH],
  // As in bash 3.2, which therefore offers files beside folders.
  [
    'bash',
    'bash --norc',
    `enable -n compopt; ${SET_UP_BASH}`,
    [...TABS.filter(([typed]) => !typed.includes('--save-dir')), ['run --save-dir olde', 'older']],
  ],
  ['zsh', 'zsh -f', 'autoload compinit; compinit -u -D; source <(worldgame completion zsh)'],
  [
    'zsh',
    'zsh -f',
    'worldgame completion zsh >_worldgame; fpath+=$PWD; autoload compinit; compinit -u -D',
  ],
])('in %s', (name, start, setUp, tabs = TABS) => {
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
    for (const [index, [typed, word]] of tabs.entries()) {
      type(`worldgame ${typed}`, 'Tab', 'Enter');
      await terminal.shows(`${index + 1} <${word}>`);
    }
    expect(fs.existsSync(path.join(folder, 'x'))).toBe(false);
    expect(terminal.tmux('capture-pane', '-p', '-S', '-')).not.toContain('not found');
  });
});

testWith('bash').each([
  ['--mode=sa', 'sa', 'saga'],
  ['--hero=', '', 'wizard'],
  ["--load='my ", 'my ', AWKWARD],
])('in bash 3.2, which does not split it, %s completes', (word, rest, expected) => {
  const script = `${SET_UP_BASH}; COMP_WORDS=(worldgame run "$0"); COMP_CWORD=2
    _worldgame worldgame "$1"; printf '%s\\n' "\${COMPREPLY[@]}"`;
  const found = execFileSync('bash', ['-c', script, word, rest], { env, encoding: 'utf8' });
  expect(found.split('\n')).toContain(expected);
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
