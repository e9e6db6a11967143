import { shell } from '../support/shell';

const { json } = shell();

test.each([
  ['Predator', 'grazer'],
  ['Defender', 'predator'],
  ['Grazer', 'defender'],
  ['Hare', 'plant'],
  ['Hare', 'nomad'],
  ['Grazer', 'hare'],
])('no bundled species wins every pairing: %s beats %s', async (winner, loser) => {
  const { steps, species } = await json(`life run ${winner} ${loser} --seed 1`);
  expect([steps, species[0].name, species[0].faults, species[1].faults]).toEqual([
    500,
    winner,
    0,
    0,
  ]);
  expect(species[0].population).toBeGreaterThan(species[1].population);
});
