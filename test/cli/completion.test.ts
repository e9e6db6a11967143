import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import { definitions } from '../../scripts/man-page';
import { answer } from '../../src/cli/completion/answer';
import { BIN, expectRefusal, fileWith, scratch, shell } from '../support/shell';
import { realTerminal } from '../support/tmux';
import { testWith } from '../support/tools';

const { home, saves, worldgame } = shell();
const AWKWARD = 'my $(touch x): game';

beforeAll(() => {
  fs.mkdirSync(saves);
  for (const name of [AWKWARD, 'bell\x07']) fs.writeFileSync(path.join(saves, `${name}.json`), '');
  fs.symlinkSync(BIN, path.join(home, 'worldgame'));
});

/** The words that are offered at the end of a line, or else "files" or "folders". */
function offered(line, program = definitions()) {
  const text = answer(program, 'zsh', line.split(' '), { WORLDGAME_HOME: home });
  const [kind, ...lines] = text.trimEnd().split('\n');
  return kind === 'words' ? lines.map((one) => one.split('\t')[0]) : kind;
}

test.each([
  ['scou', ['scout']],
  ['life to', ['tournament']],
  ['help scou', ['scout']],
  ['--vers', ['--version']],
  ['--seed run --pla', ['--plain']],
  ['--hero w', ['wizard']],
  ['run --mode=sa', ['saga']],
  ['run --bot care', ['careful']],
  ['run --seed ', []],
  ['run --map ', 'files'],
  ['run --load ./', 'files'],
  ['run --save-dir ', 'folders'],
  ['replay --verify example-v', ['example-victory']],
  ['replay m', [AWKWARD]],
  ['replay bell', 'files'],
  ['replay --save-dir nowhere m', 'files'],
  ['replay example-duel --scr', ['--script']],
  ['life run hare graz', ['grazer']],
  ['arena bot --strategy g', ['gambler']],
  ['completion ', ['bash', 'zsh', 'fish']],
  ['completion --w', []],
  ['nonsense ', []],
])('after "%s" comes %j', (line, words) => expect(offered(line)).toEqual(words));

test('a new command and its flags need no more than their definition', () => {
  const program = definitions();
  program
    .command('dig')
    .option('--depth <shallow|deep>')
    .option('--plan <file>')
    .addOption(new Option('--tool <tool>').choices(['spade']));
  expect(
    ['di', 'dig --d', 'dig --depth ', 'dig --plan ', 'dig --tool '].map((line) =>
      offered(line, program),
    ),
  ).toEqual([['dig'], ['--depth'], ['shallow', 'deep'], 'files', ['spade']]);
});

test('an unknown shell is told the known ones', async () => {
  expectRefusal(await worldgame('completion tcsh'), 'bash, zsh, fish');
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
