import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { STANDARD_CONTENT } from '../../src/content/standard';
import { modSchemas } from '../../scripts/mod-schemas';
import { EARLIER_MODS } from '../../src/game/mods/editions';
import { newGame } from '../../src/game/setup/new-game';
import { viewOf } from '../../src/game/view/view';
import { adviceFor } from '../../src/game/wording/advice';
import { readMods } from '../../src/storage/mod-file';
import { campaign, classic, duel, play, vitals } from '../support/games';
import { expectRefusal, fileWith, shell } from '../support/shell';
import { playing } from '../support/terminal';

const inRepo = (file) => path.join(__dirname, '../..', file);
const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const WETLANDS = inRepo('examples/mods/wetlands.json');
const TROLLS = inRepo('examples/mods/troll-country.json');
const SWAMP = inRepo('examples/mods/swamp.json');
const mod = (fields) => fileWith(JSON.stringify({ format: 1, ...fields }), 'my.json');
const wolf = (fields) => ({ species: { wolf: fields } });

test.each(Object.entries(modSchemas()))('%s is up to date (npm run docs)', (file, schema) => {
  expect(readJson(inRepo(`docs/${file}`))).toEqual(schema);
});

test('every field of the schema has a description', () => {
  function undescribed(schema, at) {
    if (typeof schema !== 'object' || schema === null) return [];
    const bare = Object.keys(schema.properties ?? {}).filter(
      (name) => !schema.properties[name].description,
    );
    return [
      ...bare.map((name) => `${at}/${name}`),
      ...Object.entries(schema).flatMap(([key, inner]) => undescribed(inner, `${at}/${key}`)),
    ];
  }
  expect(undescribed({ items: { properties: { hp: {} } } }, '#')).toEqual(['#/items/hp']);
  expect(undescribed(EARLIER_MODS.schema, '#')).toEqual([]);
});

test('the schema takes the examples, and refuses a misspelling', () => {
  const schema = z.fromJSONSchema(EARLIER_MODS.schema);
  const mods = [
    readJson(WETLANDS),
    readJson(TROLLS),
    readJson(SWAMP),
    { format: 1, ...wolf({ moves: 'leeps' }) },
  ];
  expect(mods.map((data) => schema.safeParse(data).success)).toEqual([true, true, true, false]);
});

test('a mod changes only what it names, and the later mod wins', () => {
  const before = structuredClone(STANDARD_CONTENT);
  const content = readMods([
    mod({ ...wolf({ power: 1, needs: { sight: 2 } }), burn: { lasts: 9 } }),
    mod(wolf({ power: 2 })),
  ]);
  expect(STANDARD_CONTENT).toEqual(before);
  const row = before.species.find(({ id }) => id === 'wolf');
  [row.power, row.needs.sight, before.burn.lasts] = [2, 2, 9];
  expect(content).toEqual(before);
});

test('null takes an optional field away, and stands where it may', () => {
  const { species } = readMods([TROLLS, mod(wolf({ needs: { haunts: null } }))]);
  expect(Object.keys(species.at(-1).special)).toEqual(['name', 'breath']);
  expect(species.find(({ id }) => id === 'wolf').needs.haunts).toBeNull();
});

test('"append" lengthens a list, or starts one that a row lacks', () => {
  const effect = { on: 'hit', do: { heal: 1 } };
  const fields = {
    species: {
      wolf: { needs: { eats: { append: ['fox'] } } },
      goblin: { effects: { append: [effect] } },
    },
  };
  const rowIn = ({ species }, wanted) => species.find(({ id }) => id === wanted);
  const content = readMods([mod(fields)]);
  expect(rowIn(content, 'wolf').needs.eats).toEqual([
    ...rowIn(STANDARD_CONTENT, 'wolf').needs.eats,
    'fox',
  ]);
  expect(rowIn(content, 'goblin').effects).toEqual([effect]);
  expect(z.fromJSONSchema(EARLIER_MODS.schema).safeParse({ format: 1, ...fields }).success).toBe(
    true,
  );
});

describe('what can be of no use', () => {
  const imp = { species: { imp: { like: 'goblin', letter: '7', carriesKey: false } } };
  const warningsOf = async (...mods) => {
    const { status, err } = await shell().worldgame(
      'content',
      ...mods.flatMap((file) => ['--mod', file]),
    );
    expect(status).toBe(0);
    return err;
  };

  test('a monster that nothing places gets a warning, unless a later mod places it', async () => {
    expect(await warningsOf(mod(imp))).toMatch(
      /^Warning: in the mod \S+, species.imp is placed by nothing/,
    );
    const placing = mod({ locations: { forest: { monsters: { append: ['imp'] } } } });
    expect(await warningsOf(mod(imp), placing)).toBe('');
  });

  test.each([
    ['harvest', { damage: 3 }, 'do.damage needs a foe, so "harvest" can never run it'],
    ['season', { open: true }, 'do.open needs a duel'],
    ['hit', { recall: true }, 'do.recall needs the hero out of a duel'],
    ['start', { drain: 50 }, 'do.drain needs some damage'],
  ])('%s with %j gets a warning', async (on, verbs, words) =>
    expect(
      await warningsOf(mod({ relics: { sling: { effects: [{ on, do: verbs }] } } })),
    ).toContain(`relics.sling.effects.0.${words}`),
  );

  test.each(fs.readdirSync(inRepo('examples/mods')))(
    '%s has none, and replaces no relic',
    async (name) => {
      const file = inRepo(`examples/mods/${name}`);
      const { rules = 1, relics = {} } = readJson(file);
      const { out, err } = await shell().worldgame(`content --rules ${rules} --mod`, file);
      const standard = JSON.parse((await shell().worldgame(`content --rules ${rules}`)).out);
      expect(err).toBe('');
      expect(
        JSON.parse(out)
          .relics?.slice(standard.relics.length)
          .map(({ id }) => id) ?? [],
      ).toEqual(Object.keys(relics));
    },
  );
});

test('species follows the rules that a mod names, and names those that another fits', async () => {
  const { worldgame, json } = shell();
  const king = { species: { 'goblin-king': { power: 9 } } };
  expect(await json('species --mod', mod({ ...king, rules: 2 }))).toContainEqual(
    expect.objectContaining({ id: 'goblin-king' }),
  );
  const { status, err } = await worldgame('species --mod', mod(king));
  expect([status, err]).toEqual([2, expect.stringContaining('these are rules 1; add --rules 2.')]);
});

test('new species live in the valley, and a new hero meets a new monster', async () => {
  const { json } = shell();
  const mods = ['--mod', WETLANDS, '--mod', TROLLS];
  const { census } = await json('sim --mode campaign --seed 1 --rounds 30', ...mods);
  for (const id of ['reed', 'frog', 'heron', 'troll']) expect(census[id]).toBeGreaterThan(0);
  const { duel } = await json('run --mode duel --hero ranger --enemy troll --do light', ...mods);
  expect(duel).toMatchObject({ enemy: 'troll', hp: 109 });
});

test('a new species is in the add menu and the sidebar', async () => {
  const screen = await playing(classic('@..', { content: readMods([WETLANDS]) }));
  await screen.press('a', 'right', 'enter', 'N');
  expect(screen.text()).toContain('N Heron');
});

test('a save outlives its mod', async () => {
  const { json } = shell();
  const file = fileWith(fs.readFileSync(WETLANDS));
  await json('run --seed 1 --save wet --mod', file);
  fs.rmSync(file);
  expect((await json('run --load wet --do wait')).census.frog).toBeGreaterThan(0);
});

test.each([
  [wolf({ moves: 'leeps' }), 'species.wolf.moves cannot be "leeps"; did you mean "leaps"?'],
  [wolf({ needs: { sihgt: 1 } }), 'wolf.needs.sihgt is not a field; did you mean "sight"?'],
  [wolf({ power: 'lots' }), 'species.wolf.power cannot be "lots"; give a whole number.'],
  [wolf({ power: 1.5 }), 'species.wolf.power cannot be 1.5; give a whole number.'],
  [wolf({ power: null }), 'species.wolf.power is missing; give a whole number.'],
  [wolf({ idles: 101 }), 'species.wolf.idles cannot be 101; give at most 100.'],
  [wolf({ hp: 5 }), 'species.wolf.hp is not a field; it has no meaning here'],
  [wolf({ kind: 'beast' }), 'species.wolf.kind cannot be "beast"'],
  [wolf({ name: '\x1b[2J' }), 'species.wolf.name has a control character; remove it.'],
  [wolf({ needs: { eats: ['shep'] } }), /wolf\.needs\.eats\.0 .*did you mean "sheep"\?/],
  [wolf({ letter: 's' }), /species\.wolf\.letter .*"s" is used twice/],
  [{ species: { grass: { crowdIn: { wods: 1 } } } }, /crowdIn\.wods .*did you mean "woods"\?/],
  [{ species: { wofl: {} } }, /species\.wofl does not exist.*"like".*did you mean "wolf"\?/],
  [{ species: { lynx: { like: 'wolv' } } }, 'lynx.like cannot be "wolv"; did you mean "wolf"?'],
  [{ species: { lynx: { like: 'wolf' } } }, 'give each species a "letter" of its own'],
  [{ species: { round: { like: 'wolf', letter: 'R' } } }, 'species.round is reserved'],
  [wolf({ power: { append: [1] } }), 'species.wolf.power cannot be an object'],
  [{ species: [] }, 'species is not an object; give rows by id'],
  [{ ecolgy: {} }, 'ecolgy is not a field; did you mean "ecology"?'],
  [{ format: 2 }, 'format cannot be 2; this worldgame reads "format": 1.'],
])('the mod %j is refused', async (fields, message) => {
  const result = await shell().worldgame('sim --mod', mod(fields));
  expectRefusal(result, message);
  expect(result.err).toContain('my.json');
});

test('a mod must be JSON, and must shape a new game', async () => {
  const { worldgame } = shell();
  expectRefusal(await worldgame('run --mod', fileWith('{\n"a" 1}')), 'not valid JSON at line 2');
  expectRefusal(await worldgame('run --load a --mod b'), '--load and --mod contradict');
});

test('"like" takes any letter case, and a comment is named with its line', async () => {
  const { json, worldgame } = shell();
  const mod = '{ "format": 1,\n"species": { "reed": { "like": "GRASS", "letter": "r" } } }';
  expect((await json('species --mod', fileWith(mod))).at(-1)).toMatchObject({
    id: 'reed',
    kind: 'plant',
  });
  const commented = fileWith(mod.replace('\n', '\n// reeds\n'));
  expectRefusal(await worldgame('sim --mod', commented), 'a comment or a fence at line 2');
});

test("all of a mod's faults are listed at once, each with its path and a suggestion", async () => {
  const effects = [
    { on: 'hti', do: { heal: 1 } },
    { on: 'hit', if: { fromTrun: 2 }, do: { inflcit: {} } },
    { on: 'hit', do: { inflict: { 'marsh-fevr': 1 } } },
    { on: 'strike', do: { heal: 1 } },
  ];
  const faulty = mod({ species: { hag: { effects }, wofl: {}, fox: { idles: 101 } } });
  const { status, err } = await shell().worldgame('run --mod', SWAMP, '--mod', faulty);
  expect([
    status,
    ...err
      .trimEnd()
      .replace(/^In the mod \S+, /gm, '')
      .split('\n'),
  ]).toEqual([
    2,
    expect.stringMatching(/^species\.wofl does not exist/),
    'species.fox.idles cannot be 101; give at most 100.',
    'species.hag.effects.0.on cannot be "hti"; did you mean "hit"?',
    'species.hag.effects.1.if.fromTrun is not a condition; did you mean "fromTurn"?',
    'species.hag.effects.1.do.inflcit is not a verb; did you mean "inflict"?',
    'species.hag.effects.2.do.inflict.marsh-fevr names "marsh-fevr", which is not a status; did you mean "marsh-fever"?',
    'species.hag.effects.3.do.heal does not fit "strike", which is a number; use add, scale or set.',
  ]);
});

describe('the swamp', () => {
  const content = readMods([SWAMP]);

  test('has a hag whose moves are announced and previewed exactly', async () => {
    const screen = await playing(duel('knight', 'hag', { content }));
    expect(screen.text()).toContain('Next: Spit for 4. On a hit: inflict 3 marsh fever.');
    expect(screen.text()).toMatch(/Light attack +12 .* take 7 /);
    await screen.press('1');
    expect(vitals(screen.session.game)).toMatchObject({ hp: 103, statuses: { 'marsh-fever': 2 } });
    expect(screen.text()).toMatch(/Marsh fever 2.*Next: Stir\. Ladle follows, for 22\./s);
    await screen.press('1');
    expect(screen.text()).toMatch(/Next: Ladle for 22.*take 23 .*Defend +opens it .* take 3 /s);
  });

  test('has her in the bestiary', async () => {
    const hag = (await shell().json('species --mod', SWAMP)).find(({ id }) => id === 'hag');
    expect(hag.facts.slice(1, 4)).toEqual([
      'Move 1: Spit for 4. On a hit: inflict 3 marsh fever',
      'Move 2: Stir, while it has nerve. Ladle follows, for 22',
      'Move 3: Ladle for 22, while it has nerve',
    ]);
  });
});

test('a quest may have two bosses, or none', () => {
  const twin = { like: 'dragon', name: 'Wyrm', letter: 'W', hp: 10 };
  const twins = campaign('@kkk>', {
    content: readMods([mod({ species: { dragon: { hp: 10 }, wyrm: twin } })]),
  });
  play(twins, 'right*4 light');
  expect(viewOf(twins)).toMatchObject({ status: 'playing', bosses: [{ id: 'wyrm' }] });
  expect(adviceFor(viewOf(twins)).text).toContain('a match for the Wyrm');
  expect(play(twins, 'right light').at(-1)).toMatchObject({
    status: 'won',
    cause: 'slew the Wyrm',
  });
  const none = campaign('@kkk', {
    content: readMods([mod({ species: { dragon: { guardsLair: false } } })]),
  });
  expect(play(none, 'right*3').at(-1)).toMatchObject({ round: 3, status: 'won' });
});

test.each([4, 7])('each of %i locations can be reached, on any board with room', (count) => {
  const extra = Array.from({ length: count - 3 }, (_, index) => [
    `fen-${index}`,
    { like: 'ruins' },
  ]);
  const content = readMods([mod({ locations: Object.fromEntries(extra) })]);
  for (const [index, [width, height]] of [
    [64, 40],
    [64, 40],
    [30, 20],
    [16, 16],
  ].entries()) {
    const { board, places, hero } = newGame({ seed: `${index}`, width, height, content }).world;
    const steps = board.distancesFrom([hero.body.cell]);
    expect(places.filter(({ centre }) => steps[centre] >= 0)).toHaveLength(count);
  }
  expect(() => newGame({ seed: '1', width: 10, height: 10, content })).toThrow(/no room for/);
});
