import { expectRefusal, fileWith, shell } from '../support/shell';

test('runs classic mode with no hero', async () => {
  const report = await shell().json('sim --seed 1 --rounds 7');
  expect(report).toMatchObject({ mode: 'classic', width: 20, height: 16, round: 7, hero: null });
});

test('--csv has a column for each species and a row for each round; a drawn hero is ignored', async () => {
  const { out } = await shell().worldgame('sim --seed 1 --rounds 1 --csv --map', fileWith('ws#@'));
  expect(out).toBe(
    'round,wolf,sheep,fox,turtle,antelope,cyber-sheep,grass,sonchus,guarana,berries,borsch\n' +
      '0,1,1,0,0,0,0,0,0,0,0,0\n1,1,0,0,0,0,0,0,0,0,0,0\n',
  );
});

test('goes on from a save, without its hero', async () => {
  const { json } = shell();
  await json('run --seed 1 --do wait*3 --save start');
  expect(await json('sim --load start --rounds 2')).toMatchObject({
    mode: 'campaign',
    round: 5,
    hero: null,
  });
});

test('refuses what needs a hero', async () => {
  expectRefusal(await shell().worldgame('sim --mode duel'), 'A duel cannot run without a hero');
  expectRefusal(await shell().worldgame('sim --hero knight'), 'leave out --hero');
});
