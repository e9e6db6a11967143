import { sum } from '../../src/core/arithmetic';
import { script } from '../sandbox/scripts';
import { fileWith, shell } from '../support/shell';

const { worldgame, json } = shell();

test('founders and births, less deaths, are the population', async () => {
  const line = 'life run grazer predator plant --seed 1 --steps 70';
  const { species } = await json(line);
  for (const { population, births, deaths } of species) {
    expect(3 + births - sum(Object.values(deaths))).toBe(population);
  }
  expect(species.find(({ name }) => name === 'Predator').deaths.eaten).toBe(0);
  expect(species.at(-1)).toMatchObject({
    name: 'Plant',
    peak: 43,
    extinctAt: 66,
    deaths: { starved: 49, eaten: 38, eatenByKin: 0, removed: 0 },
  });
  const { out } = await worldgame(line);
  expect(out).toMatch(/^Plant +43 +84 +49 +38 +0$/m);
  expect(out).toContain(
    'Plant died out at step 66: it had 84 births, and 49 of its 87 dead starved.',
  );
});

test.each([
  [`return 'Defend';`, { starved: 3 }, 'died out at step 3: it never bred, and 3 of its 3 dead'],
  ['for (;;) kept.push("x".repeat(1e6));', { removed: 3 }, 'was disqualified at step 1.'],
])('a species that does %s is told why it lost', async (body, deaths, words) => {
  const file = fileWith(script(body, 'const kept = [];').text, 'test.js');
  const line = 'life run hare --seed 1 --steps 5';
  expect((await worldgame(line, file)).out).toContain(`Test ${words}`);
  const { species } = JSON.parse((await worldgame(`${line} --json`, file)).out);
  expect(species[1].deaths).toMatchObject(deaths);
});

test('eating kin is counted apart', async () => {
  const body = `return self.individualName !== 'Test-1' ? 'Move(0,1)' : self.energy < 11 ? 'SitStill' : 'Eat(1,0)';`;
  const file = fileWith(script(body).text, 'test.js');
  const { species } = await json('life run --seed 1 --steps 2 --founders 100', file);
  expect(species[0].deaths).toMatchObject({ eatenByKin: 1, eaten: 0 });
});

test('--csv has every step, ends as the report does, and keeps a name as text', async () => {
  const file = fileWith('name +Mole,1\nwhen energy > 30 reproduce\nwhen grass < 6 move');
  const line = 'life run hare --seed 1 --steps 30';
  const lines = (await worldgame(`${line} --csv`, file)).out.trimEnd().split('\n');
  expect(lines[0]).toBe(
    'seed,step,name,classDescription,population,energy,births,starved,eaten,eatenByKin,removed,faults',
  );
  expect(lines).toHaveLength(1 + 2 * 31);
  expect(lines[1]).toBe(`1,0,"'+Mole,1","rules.+mole,1",3,30,0,0,0,0,0,0`);
  const hare = (await json(line, file)).species.find(({ name }) => name === 'Hare');
  const figures = [hare.population, hare.energy, hare.births, ...Object.values(hare.deaths), 0];
  expect(lines.at(-1)).toBe(`1,30,Hare,rules.hare,${figures}`);
});
