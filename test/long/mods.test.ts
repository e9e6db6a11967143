import path from 'node:path';
import { expectRefusal, fileWith, shell } from '../support/shell';

const SWAMP = path.join(__dirname, '../../examples/mods/swamp.json');

test('the swamp is a fourth location, where the careful bot wins a fourth key', async () => {
  const { json, worldgame } = shell();
  for (const hero of ['assassin', 'knight', 'wizard']) {
    const flags = `run --seed 1 --mode duel --enemy hag --hero ${hero} --bot careful --mod`;
    expect((await json(flags, SWAMP)).status).toBe('won');
  }
  const { hero } = await json(
    'run --seed 2 --size 40x30 --bot careful --max-rounds 600 --save s --mod',
    SWAMP,
  );
  expect(hero.keys.toSorted()).toEqual(['goblin', 'hag', 'skeleton', 'vampire']);
  expect((await worldgame('replay s --verify')).status).toBe(0);
});

test('a mod may be as large as 16 MB, and no larger', async () => {
  const { worldgame, json } = shell();
  const mod = '{"format":1,"species":{"wolf":{"name":"Warg"}}}';
  const ofSize = (bytes: number): string => fileWith(mod.padEnd(bytes), 'large.json');
  expect(JSON.stringify(await json('species --mod', ofSize(16 * 2 ** 20)))).toContain('Warg');
  expectRefusal(await worldgame('species --mod', ofSize(16 * 2 ** 20 + 1)), 'limit of 16 MB');
});
