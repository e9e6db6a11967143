import fs from 'node:fs';
import path from 'node:path';
import { fileWith, shell } from '../support/shell';

const { json } = shell();
const EXAMPLES = path.join(__dirname, '../../examples/lifeforms');

test.each([
  ['Gleaner', 'grazer', 100],
  ['Gleaner', 'predator', 150],
  ['Stalker', 'predator', 150],
])('%s beats a %s that breeds at %i', async (champion, base, energy) => {
  const text = fs.readFileSync(path.join(EXAMPLES, `${base}.js`), 'utf8');
  const late = text.replace(/nursery = energy >= \d+/, `nursery = energy >= ${energy}`);
  expect(late).not.toBe(text);
  const { species } = await json(`life run ${champion} --seed 1`, fileWith(late, 'late.js'));
  expect(species[0]).toMatchObject({ name: champion, faults: 0 });
  expect(species[0].population).toBeGreaterThan(2 * species[1].population);
});
