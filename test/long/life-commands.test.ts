import fs from 'node:fs';
import path from 'node:path';
import { script } from '../sandbox/scripts';
import { expectRefusal, fileWith, jsonLines, scratch, shell } from '../support/shell';

const { worldgame, json } = shell();
const scriptFile = (body, top = '') => fileWith(script(body, top).text, 'test.js');

test('equal seeds give equal reports, whatever the order of the files', async () => {
  const report = await json('life run nomad plant hare --steps 40 --seed 1');
  expect(report).toMatchObject({ seed: '1', steps: 40, hash: expect.stringMatching(/^\w{16}$/) });
  const populations = report.species.map(({ population }) => population);
  expect(populations).toEqual(populations.toSorted((a, b) => b - a));
  expect(await json('life run hare plant nomad --steps 40 --seed 1')).toEqual(report);
  expect((await json('life run nomad plant hare --steps 40 --seed 2')).hash).not.toBe(report.hash);
});

test('twins share the wins, so neither a name nor a place gives an edge', async () => {
  const twin = (name) => fileWith(`name ${name}\nwhen energy > 30 reproduce\nwhen grass < 6 move`);
  const { matches, species } = await json(
    'life tournament --seeds 1..100 --steps 30',
    twin('A'),
    twin('Z'),
  );
  const [first, second] = species;
  expect([matches, first.wins + first.draws + first.losses]).toEqual([100, 100]);
  expect([second.losses, first.beat[second.classDescription]]).toEqual([first.wins, first.wins]);
  expect(first.points).toBe(2 * first.wins + first.draws);
  expect(second.wins).toBeGreaterThanOrEqual(35);
});

test.each(['', '--rules'])(
  'life new %s writes a starter that lasts 500 steps alone',
  async (flag) => {
    const name = path.join(scratch(), "o'mole");
    const file = name + (flag ? '.rules' : '.js');
    expect((await worldgame(`life new ${flag}`, name)).out).toContain('--watch');
    const [mole] = (await json('life run --seed 1', file)).species;
    expect(mole).toMatchObject({ name: 'O mole', faults: 0 });
    expect(mole.population).toBeGreaterThan(10);
    fs.writeFileSync(file, 'mine');
    expectRefusal(await worldgame(`life new ${flag}`, name), 'already exists');
    expect(fs.readFileSync(file, 'utf8')).toBe('mine');
  },
);

test.each([
  ['for (;;);', false, 9, /test\.js:3: it took over .* \(9 times, from step 1\)/],
  ['for (;;) kept.push("x".repeat(1e6));', true, 1, /disqualified at step 1/],
])('a bad script harms only its own species: %s', async (body, disqualified, faults, words) => {
  const file = scriptFile(body, 'const kept = [];');
  const { status, out, err } = await worldgame('life run hare --seed 1 --steps 50 --json', file);
  const [hare, bad] = JSON.parse(out).species;
  expect([status, hare.faults, hare.population > 20]).toEqual([0, 0, true]);
  expect(bad).toMatchObject({ population: 0, faults, disqualified });
  expect(err).toMatch(words);
});

test('what a script prints goes to stderr, up to a limit', async () => {
  const file = scriptFile(`for (let i = 0; i < 50; i++) console.log(i); return 'SitStill';`);
  const { out, err } = await worldgame('life run --seed 1 --steps 20', file);
  expect(out).toMatch(/Test +\d+ +\d+ +0/);
  expect(err.trimEnd().split('\n')).toHaveLength(201);
  expect(err).toMatch(/^\[Test, step 1\] 0\n/);
});

test('life check shows the line of a fault that needs company, and exits 1', async () => {
  const body = `if (world.getSpeciesName(self.xPosition, 0) === 'Grazer') nope(); return 'SitStill';`;
  const { status, out } = await worldgame('life check --steps 10 --founders 25', scriptFile(body));
  expect(status).toBe(1);
  expect(out).toMatch(/alone: .* with 0 faults/);
  expect(out).toMatch(/test\.js:4: ReferenceError: 'nope' is not defined.*\n {4}4 \| if \(world/);
  expect(await json('life check grazer --steps 5')).toMatchObject({ file: 'grazer.js', ok: true });
});

test('life check warns of rules that can never be reached', async () => {
  const warning = async (text) => (await worldgame('life check --steps 0', fileWith(text))).err;
  expect(await warning('otherwise graze\nwhen energy > 69 reproduce')).toMatch(
    'no rule after "otherwise graze" is ever reached',
  );
  expect(await warning('otherwise eat\notherwise graze')).toBe('');
});

describe('a species that will not load', () => {
  const broken = (): string[] => [
    fileWith('export const (', 'syntax.js'),
    fileWith('when nonsense', 'words.rules'),
    fileWith('\0', 'binary.js'),
    path.join(scratch(), 'missing.js'),
    'grazzer',
  ];
  const reasonsFor = async (files: string[]): Promise<string[]> => {
    const reasons: string[] = [];
    for (const file of files) reasons.push((await worldgame('life run', file)).err.trimEnd());
    return reasons;
  };

  test('is named by life check, which tries the rest', async () => {
    const [files, faulty] = [broken(), scriptFile('throw new Error("lost")')];
    const reasons = await reasonsFor(files);
    const line = 'life check --steps 2 hare';
    const { status, out, err } = await worldgame(line, ...files, faulty, '--json');
    expect(jsonLines(out)).toEqual([
      await json(line),
      ...files.map((file, index) => ({ file, error: reasons[index], ok: false, trials: [] })),
      expect.objectContaining({ file: faulty, ok: false, trials: [expect.anything()] }),
    ]);
    expect([status, err]).toEqual([2, `${reasons.join('\n')}\n`]);
    const text = await worldgame('life check --steps 2', files[0], 'hare');
    expect([text.status, text.out]).toEqual([2, (await worldgame(line)).out]);
  });

  test('is left out of a tournament, and so is a second entry of one species', async () => {
    const files = broken();
    const reasons = await reasonsFor(files);
    const line = 'life tournament --seeds 1..2 --steps 5 hare';
    const { status, out, err } = await worldgame(line, ...files, 'nomad', 'hare', '--json');
    expect(JSON.parse(out)).toEqual({
      ...(await json(line, 'nomad')),
      refused: [
        ...files.map((file, index) => ({ file, error: reasons[index] })),
        { file: expect.stringMatching(/^hare\./), error: expect.stringContaining('is taken') },
      ],
    });
    expect(status).toBe(2);
    for (const words of [...reasons, 'goes on without']) expect(err).toContain(words);
  });

  test.each(['check', 'tournament'])(
    'leaves life %s nothing to do if it is alone',
    async (command) =>
      expectRefusal(await worldgame(`life ${command} grazzer`), 'did you mean "grazer"'),
  );
});

test('a lone species meets the bundled ones in a tournament', async () => {
  const { out } = await worldgame('life tournament hare --seeds 1..1 --steps 1');
  expect(out.match(/^\d {2}[A-Z]/gm)).toHaveLength(6);
  expect(out).not.toMatch(/Gleaner|Stalker/);
});

test('a match runs on the largest board', async () => {
  const { species } = await json('life run grazer --size 2000x2000 --steps 20 --seed 1');
  expect(species[0].population).toBeGreaterThan(3);
});

test.each([
  ['life run grazer grazer', 'grazer.js:3: the classDescription "worldgame.grazer" is taken'],
  ['life run grazzer', 'did you mean "grazer"'],
  ['life run missing.js', 'Cannot read the lifeform missing.js'],
  ['life run hare --size 9x10', 'sides from 10 to 2000'],
  ['life run hare --steps -1', '--steps cannot be'],
  ['life run hare --founders 101', '101 founders do not fit'],
  ['life run hare --watch --json', 'contradict'],
  ['life run hare --watch --csv', 'contradict'],
  ['life run hare --csv --json', 'contradict'],
  ['life tournament --jobs 0', '--jobs cannot be "0"'],
  ['life run stalkr', 'did you mean "stalker"'],
  ['life run hare --watch', 'needs a terminal'],
  [`life run hare --seed ${'x'.repeat(201)}`, 'This seed has 201 characters; use 1 to 200'],
  ['life run', 'Missing required argument'],
  ['life new ???', 'cannot be called'],
  ['life design', 'needs a terminal'],
])('refuses bad line %#', async (line, words) => expectRefusal(await worldgame(line), words));

test.each(['run', 'check'])('life %s refuses an empty seed, as a game does', async (command) =>
  expectRefusal(await worldgame(`life ${command} hare --seed`, ''), 'This seed has 0 characters'),
);
