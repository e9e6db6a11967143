// The promise that what a release has stored opens in every later one. Never rewrite a frozen file.
import fs from 'node:fs';
import path from 'node:path';
import { FROZEN } from '../../scripts/freezing/folders';
import { EDITION_NUMBERS } from '../../src/content/editions';
import { MODES } from '../../src/game/modes';
import { expectRefusal, shell } from '../support/shell';

const files = fs
  .readdirSync(FROZEN, { recursive: true })
  .map(String)
  .filter((file) => /^format-.*\.json$/.test(file));

test.each(EDITION_NUMBERS)('every mode of rules %d has a frozen save', (rules) => {
  const modes = Object.values(MODES).filter(({ editions }) => editions.includes(rules));
  const frozen = files.filter((file) => path.dirname(file).endsWith(`-rules-${rules}`));
  expect(frozen.map((file) => path.basename(file).split('-')[0])).toEqual(
    expect.arrayContaining(modes.map(({ name }) => name)),
  );
});

test.each(files)('%s opens whole, and plays on unless it is over', async (name) => {
  const { json } = shell();
  const file = path.join(FROZEN, name);
  const { mode, seed, round, hero, level, status } = JSON.parse(
    fs.readFileSync(file, 'utf8'),
  ).summary;
  expect(await json('run --load', file)).toMatchObject({
    mode,
    seed,
    round,
    status,
    hero: { class: hero, level },
  });
  const later = await json('run --bot novice --max-rounds 3 --load', file);
  expect(later.round > round).toBe(status === 'playing');
});

test.each(files)(
  'the recording in %s leads to its hash, whatever the newest edition',
  async (name) => {
    const { status, out } = await shell().worldgame('replay --verify', path.join(FROZEN, name));
    expect([status, out]).toEqual([0, expect.stringContaining(/-(\w+)\.json$/.exec(name)[1])]);
  },
);

test.each([
  ['start', { round: 0 }],
  ['duel', { status: 'playing', duel: { enemy: expect.any(String) } }],
  [
    'dragon',
    {
      status: 'playing',
      duel: null,
      hero: { keys: [expect.anything(), expect.anything(), expect.anything()] },
    },
  ],
  ['victory', { status: 'won' }],
  ['saga', { rules: 3, status: 'won' }],
])('example-%s loads by name, and verifies', async (name, report) => {
  const { json, worldgame } = shell();
  expect(await json(`run --load example-${name}`)).toMatchObject(report);
  expect((await worldgame(`replay example-${name} --verify`)).status).toBe(0);
});

test('an example is never overwritten', async () => {
  const example = path.join(__dirname, '../../saves/example-start.json');
  expectRefusal(await shell().worldgame('run --seed 1 --save', example), "is an example's name");
});
