import { expectRefusal, jsonLines, shell } from '../support/shell';

const { worldgame, json } = shell();

test.each(['run --mode duel', 'sim --rounds 1', 'scout --mode classic'])(
  '%s takes a list of seeds and ranges, in the order given',
  async (command) => {
    const { out } = await worldgame(`${command} --json --seeds`, '9, -1..1,5');
    expect(jsonLines(out).map(({ seed }) => seed)).toEqual(['9', '-1', '0', '1', '5']);
  },
);

test('one number is a list', async () => {
  expect((await json('run --mode duel --seeds 7')).seed).toBe('7');
});

test('a tournament counts and names the seeds of a list, and a range as it always has', async () => {
  const line = 'life tournament hare grazer --steps 1 --seeds';
  const listed = await json(line, '9,1..2');
  expect(listed.matches).toBe(3);
  expect(listed.seeds.ranges).toEqual([
    { first: 9, last: 9 },
    { first: 1, last: 2 },
  ]);
  expect((await worldgame(line, '9,1..2')).out).toContain('on seeds 9,1..2, ');
  expect((await json(line, '1..2')).seeds).toEqual({ first: 1, last: 2 });
});

test.each([
  ['1,,2', 'in place of ""'],
  ['1,9..3', 'in place of "9..3", give a rising range'],
  ['1,two', 'in place of "two"'],
  ['', 'or a list, like 1,5,20..29'],
])('--seeds "%s" is refused before any seed is played', async (seeds, words) => {
  expectRefusal(await worldgame('run --mode duel --seeds', seeds), words);
});
