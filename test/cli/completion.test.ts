import fs from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import { definitions } from '../../scripts/man-page';
import { answer } from '../../src/cli/completion/answer';
import { expectRefusal, shell } from '../support/shell';
import { testOnPosix } from '../support/posix';

const { home, saves, worldgame } = shell();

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
  ['run --rules ', ['1', '2', '3']],
  ['run --rules 3 --mode ', ['saga', 'duel']],
  ['run --rules 3 --relic rams', ['rams-horn']],
  ['run --seed ', []],
  ['run --map ', 'files'],
  ['run --load ./', 'files'],
  ['run --save-dir ', 'folders'],
  ['replay --verify example-v', ['example-victory']],
  ['replay example-duel --scr', ['--script']],
  ['life run hare graz', ['grazer']],
  ['arena bot --strategy g', ['gambler']],
  ['completion ', ['bash', 'zsh', 'fish']],
  ['completion --w', []],
  ['nonsense ', []],
])('after "%s" comes %j', (line, words) => expect(offered(line)).toEqual(words));

testOnPosix('a save is offered under any name that can be printed', () => {
  const awkward = 'my $(touch x): game';
  fs.mkdirSync(saves);
  for (const name of [awkward, 'bell\x07']) fs.writeFileSync(path.join(saves, `${name}.json`), '');
  const lines = ['replay m', 'replay bell', 'replay --save-dir nowhere m'];
  expect(lines.map((line) => offered(line))).toEqual([[awkward], 'files', 'files']);
});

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
