import { fileWith, shell } from '../support/shell';

const modWith = (area, species) =>
  fileWith(JSON.stringify({ format: 1, ecology: { area }, species }), 'mod.json');

const CROWD = modWith({ living: 1 }, { grass: { founders: { living: 10_000 } } });
const RIVALS = modWith(
  { living: 7, classic: 9 },
  {
    grass: { founders: { living: 900, classic: 900 } },
    sheep: { founders: { living: 700, classic: 30 } },
  },
);

test.each([
  ['--size 16x12', '606a5363c65757d8', CROWD],
  ['--size 16x12 --mode homestead', '6859af5d838a66ae', RIVALS],
  ['--size 16x12 --mode classic', 'f881eeb792ad70f6', RIVALS],
  ['', 'abb5d5fc83a9800c', CROWD],
])(
  'more founders than room give the world that they gave in the first release: %s',
  async (flags, hash, mod) => {
    expect(await shell().json(`run --seed 1 ${flags} --mod`, mod)).toMatchObject({ hash });
  },
);

test('founders past all counting fill the board, in their proportions', async () => {
  const mod = modWith(
    { classic: 1 },
    { grass: { founders: { classic: 9000 } }, sheep: { founders: { classic: 3000 } } },
  );
  const { census } = await shell().json('run --seed 1 --mode classic --size 120x120 --mod', mod);
  expect(census.grass + census.sheep).toBeGreaterThan(14_000);
  expect(census.grass / census.sheep).toBeCloseTo(3, 1);
});
