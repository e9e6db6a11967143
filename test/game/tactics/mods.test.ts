import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { episodeOf } from '../../../src/cli/chosen/chosen-episode';
import { TACTICS_CONTENT } from '../../../src/content/tactics/tactics';
import { BadInput } from '../../../src/core/bad-input';
import { applyMod } from '../../../src/game/mods/apply';
import { TACTICS_MODS } from '../../../src/game/mods/tactics';
import { contentFaults, TAKEN_WORDS } from '../../../src/game/tactics/content-faults';
import { step } from '../../../src/game/tactics/game';
import { idleRows } from '../../../src/game/tactics/idle-rows';
import { newGame } from '../../../src/game/tactics/new-game';
import { ERRAND_GRAMMAR } from '../../../src/play/tactics/errands';
import { TacticsSession } from '../../../src/play/tactics/session';
import { withMods } from '../../../src/storage/mod-file';
import { toAscii } from '../../../src/ui/themes/ascii';
import { read, ROOT } from '../../support/pages';
import { fileWith, shell } from '../../support/shell';
import { onScreen } from '../../support/terminal';

const FILE = path.join(ROOT, 'examples/mods/bog.json');
const BOG = JSON.parse(fs.readFileSync(FILE, 'utf8'));
const BOGGY = applyMod(TACTICS_CONTENT, BOG);
const mod = (fields) => ({ format: 1, rules: 3, ...fields });
const modded = (fields) => applyMod(BOGGY, mod(fields));
const toad = (fields) => ({ species: { toad: fields } });
const camp = (fields) => ({ camps: { 'toad-hole': fields } });
const boots = (fields) => ({ relics: { 'bog-boots': fields } });
const site = (drawing, fields = {}) => ({
  sites: { pond: { name: 'Pond', about: '', drawing, legend: {}, ...fields } },
});
const drawn = (text, content, options = {}) =>
  newGame({ mode: 'saga', seed: '1', content, map: { name: 'test', text }, ...options });
const rowWhere = (table, test) => TACTICS_CONTENT[table].find(test).id;
const LORD = rowWhere('species', ({ role }) => role === 'lord');
const RIGHT = { type: 'move', direction: 'right' };

test('the standard tables are sound, and nothing in them is idle', () => {
  expect([...contentFaults(TACTICS_CONTENT), ...idleRows(TACTICS_CONTENT)]).toEqual([]);
  expect(TAKEN_WORDS).toEqual(expect.arrayContaining(Object.keys(ERRAND_GRAMMAR)));
});

test('the schema takes the example and part of a move, and refuses a misspelling', () => {
  const schema = z.fromJSONSchema(TACTICS_MODS.schema);
  const mods = [BOG, mod({ shout: { mp: 1 } }), mod(toad({ traits: { flys: true } }))];
  expect(mods.map((data) => schema.safeParse(data).success)).toEqual([true, true, false]);
  const { $defs } = JSON.parse(read('docs/mod-3.schema.json'));
  expect($defs.traits.properties.fixed.description).toBe(
    'Nothing moves it, unless it is a monster who is open.',
  );
});

test('the manual has every table, trigger, condition, verb and shape', () => {
  const { $defs, properties } = TACTICS_MODS.schema;
  const { on, if: conditions } = $defs.trigger.properties;
  const words = [
    ...[properties, conditions.properties, $defs.deed.properties].flatMap(Object.keys),
    ...on.enum,
    ...$defs.move.properties.shape.enum,
  ];
  const page = read('docs/mods.md');
  expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});

describe('the bog', () => {
  test('has a mire that holds the hero for a round', () => {
    const game = drawn('@0..', BOGGY);
    step(game, RIGHT);
    expect(step(game, RIGHT).refusal).toBeDefined();
    step(game, { type: 'wait' });
    expect(step(game, RIGHT).refusal).toBeUndefined();
  });

  test('has a toad that drags him in, and boots that mire it when it misses', () => {
    const play = (command) => {
      const game = drawn('@...9\n.....', BOGGY, { relics: ['bog-boots'] });
      step(game, command);
      return game.state;
    };
    expect(play({ type: 'wait' }).actors[0].cell).toBe(3);
    const { ground, content } = play({ type: 'move', direction: 'down' });
    expect(content.grounds[ground[4]].id).toBe('mire');
  });

  test('has a camp in some valleys', () => {
    const hasCamp = (seed) =>
      newGame({ mode: 'saga', seed: `${seed}`, content: BOGGY }).state.camps.some(
        ({ id }) => id === 'toad-hole',
      );
    expect([1, 2, 3, 4, 5, 6].some(hasCamp)).toBe(true);
  });

  test('chooses rules 3 by itself, and its save outlives it', async () => {
    const { json, worldgame } = shell();
    const file = fileWith(JSON.stringify(BOG));
    const flags = 'run --mode duel --enemy toad-hole --seed 1 --do wait,wait --save bog --mod';
    expect(await json(flags, file)).toMatchObject({ rules: 3 });
    expect(await json('species --mod', file)).toContainEqual(
      expect.objectContaining({ id: 'toad' }),
    );
    fs.rmSync(file);
    expect(await json('run --load bog --do wait')).toMatchObject({ round: 3 });
    expect((await worldgame('replay bog --verify')).status).toBe(0);
  });
});

describe('letters beyond ASCII', () => {
  const LATIN = mod({ ...toad({ letter: 'ł' }), grounds: { mire: { letter: 'ő' } } });
  const MAP = '@ő...ł';
  const map = { name: 'test', text: MAP };
  const begin = () =>
    TacticsSession.begin({ mode: 'saga', seed: '1', content: modded(LATIN), map });

  test('are in maps, reports, saves and observations', async () => {
    const { json, worldgame } = shell();
    const world = [
      ...['--mode', 'saga', '--seed', '1', '--mod', FILE, '--mod', fileWith(JSON.stringify(LATIN))],
      ...['--map', fileWith(MAP.normalize('NFD'))],
    ];
    expect((await json('run --save bog', ...world)).board).toEqual([MAP]);
    expect((await worldgame('run --load bog')).out).toMatch(/^@ő\.\.\.ł\n.*ł=toad.*ő=mire/s);
    const firstSeen = (observe) => episodeOf(begin(), { observe }).observation();
    expect(firstSeen('full').board).toEqual([MAP]);
    expect(firstSeen('compact').window[6]).toContain(MAP);
  });

  test.each([
    ['unicode', /@.* ł/],
    ['ascii', /@.* l/],
  ])('are on the screen, in %s', async (glyphs, row) => {
    const { text } = await onScreen((app) => app.play(begin()), {
      settings: { tips: false, glyphs },
    });
    expect(text()).toMatch(row);
    expect(text().includes('ł')).toBe(glyphs === 'unicode');
  });

  test('each have a stand-in in ASCII', () => {
    const [row] = TACTICS_MODS.schema.properties.grounds.additionalProperties.anyOf;
    const { letter } = row.properties;
    const all = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
    const allowed = all.filter((char) => char > '~' && new RegExp(letter.pattern).test(char));
    expect(allowed).toContain('ø');
    expect(allowed.filter((char) => !/^\w$/.test(toAscii(char)))).toEqual([]);
  });
});

test.each([
  [toad({ letter: '龍' }), /toad.letter .*a Latin letter such as ø/],
  [toad({ traits: { flys: true } }), 'toad.traits.flys is not a trait; did you mean "flies"?'],
  [toad({ role: 'hero' }), 'species.toad.role cannot be "hero"'],
  [toad({ letter: '~' }), 'species.toad has the letter "~", which grounds.water uses too'],
  [toad({ hunts: ['shep'] }), 'toad.hunts.0 names "shep", which is not a species; did you mean'],
  [toad({ effects: [{ on: 'death', do: { summon: 'human' } }] }), 'do.summon names "human"'],
  [toad({ effects: [{ on: 'death', do: { call: ['tod'] } }] }), 'do.call.0 names "tod"'],
  [
    toad({ moves: { append: [{ ...BOG.species.toad.moves[0], damage: 1 }] } }),
    'toad.moves.1 has the id "tongue" of a different move',
  ],
  [{ species: { mire: { like: 'toad' } } }, 'species.mire has the id "mire", which grounds.mire'],
  [{ grounds: { fen: { like: 'mire' } } }, 'grounds.fen has the letter "0"'],
  [{ grounds: { mire: { freezesTo: 'ise' } } }, 'freezesTo names "ise"'],
  [{ grounds: { mire: { onEnter: { expire: true } } } }, 'would take the hero off the board'],
  [{ grounds: { ground: { height: 'low' } } }, 'grounds.ground is not plain flat ground'],
  [camp({ location: 'forrest' }), 'did you mean "forest"?'],
  [camp({ members: [LORD] }), 'which is not a common or summoned monster'],
  [camp({ toys: { append: ['myre'] } }), /toad-hole\.toys\.5 names "myre".*did you mean "mire"/],
  [boots({ action: { ...BOGGY.shout, id: 'wait' } }), 'which the game itself uses too'],
  [boots({ heroes: ['knigt'] }), 'did you mean "knight"?'],
  [{ locations: { forest: { floor: 'mire' } } }, 'which is not flat ground without an "onEnter"'],
  [{ locations: { fen: { like: 'forest' } } }, 'locations cannot be this list'],
  [
    { camps: Object.fromEntries(BOGGY.camps.map(({ id }) => [id, { tier: 1 }])) },
    'locations.forest has no camp of tier 2',
  ],
  [site(['..', '.']), 'pond.drawing has rows of different lengths'],
  [site(['.'.repeat(30)]), 'is too large for a small site'],
  [site(['.7']), 'pond.drawing.0 has "7" in column 2, which means nothing'],
  [site(['.7'], { legend: { 7: 'sleeping tod' } }), 'did you mean "toad"?'],
  [site(['.@']), 'has "human", who does not belong in this small site'],
  [site(['..'], { lord: LORD, location: 'forest' }), `has 0 of "${LORD}"; draw exactly one`],
  [site(['#7'], { lord: LORD, location: 'forest', legend: { 7: LORD } }), 'has no way in'],
  [{ sites: { [BOGGY.home.site]: { drawing: ['@H='] } } }, 'nowhere for the Dragon to land'],
  [{ home: { sieges: [] } }, 'home.sieges is empty'],
  [{ home: { sieges: [{ season: 'winter', rounds: 1, waves: [[]] }] } }, 'season never ends'],
  [{ winter: { shadow: 'toad' } }, 'which is not a thing with a move'],
  [{ mushrooms: { kinds: [] } }, 'mushrooms.kinds is empty'],
])('%j is refused', (fields, words) =>
  expect(() => withMods(BOGGY, [{ name: 'my.json', data: mod(fields) }])).toThrow(words),
);

test.each([
  [{ species: { newt: { like: 'toad' } } }, 'species.newt is placed by nothing'],
  [{ grounds: { fen: { like: 'mire', letter: '8' } } }, 'grounds.fen is placed by nothing'],
  [toad({ effects: [{ on: 'hit', do: { heal: 1 } }] }), 'effects.0.on is "hit", which never comes'],
  [boots({ effects: [{ on: 'step', do: { stun: 1 } }] }), 'stun never works, since "step" has no'],
  [boots({ effects: [{ on: 'kill', do: { heal: 1 } }] }), 'heal never works, since its target is'],
  [{ shout: { after: { push: 1 } } }, 'shout.after.push never works'],
])('%j gets a warning', (fields, words) =>
  expect(
    [...idleRows(modded(fields))].map(({ path, problem }) => `${path.join('.')} ${problem}`),
  ).toEqual([expect.stringContaining(words)]),
);

describe('sound rows that feed on each other still come to an end', () => {
  test('ground that lays itself under whoever arrives', () => {
    const game = drawn('@0', modded({ grounds: { mire: { onEnter: { ground: 'mire' } } } }));
    expect(step(game, RIGHT).events).toBeDefined();
  });

  test('a thing that leaves another as it breaks, and breaks that one too', () => {
    const falls = { id: 'pop', name: 'pop', verb: 'pops', shape: 'spot', reach: 1, damage: 9 };
    const effects = [{ on: 'death', do: { summon: 'egg' } }];
    const egg = { like: 'toad', letter: '8', role: 'thing', hp: 1, moves: [], effects };
    const game = drawn(
      '@8..',
      modded({ species: { egg: { ...egg, falls: { ...falls, shape: 'cross' } } } }),
    );
    expect(step(game, { type: 'act', action: 'light', direction: 'right' }).events).toBeDefined();
  });

  test('a camp with no room in its clearing', () => {
    const content = modded(camp({ members: Array(150).fill('toad') }));
    expect(() => newGame({ mode: 'duel', seed: '1', enemy: 'toad-hole', content })).toThrow(
      BadInput,
    );
  });
});
