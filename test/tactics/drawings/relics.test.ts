// Each relic, policy and ordeal, seen to work.
import { scaled } from '../../../src/core/arithmetic';
import { newGame } from '../../../src/game/tactics/new-game';
import { relicOf } from '../../../src/rules/tactics/model/rows';
import { play, type Scene, type Setup } from '../support/scene';
import {
  blow,
  BUMP,
  deedOf,
  FIRE,
  ground,
  HEAVY,
  impact,
  KNIGHT,
  LIGHT,
  plus,
  species,
  TABLES,
  testRows,
  verbOf,
} from '../support/tables';

const { bonus } = TABLES;
const [JAB, SMASH, THRUST] = [blow('goblin'), blow('bruiser'), blow('spear-skeleton')];

/** Plays a strip with the row under test in the hero's hands. */
type Holding = (strip: string, setup?: Setup) => Scene;

function testHeld(
  rows: readonly { id: string; about: string }[],
  holding: (id: string) => Setup,
  tests: Record<string, (held: Holding) => void>,
): void {
  const checks = Object.entries(tests).map(([id, check]) => [
    id,
    () => check((strip, setup) => play(strip, { ...holding(id), ...setup })),
  ]);
  testRows(rows, Object.fromEntries(checks));
}

const asRelic = (id: string): Setup => ({ relics: [id] });
const FRAIL = { hp: { g: 1 } };
const WOUNDED = { hp: { '@': 100, g: 1 } };
const LAST_OF_A_CAMP = { ...WOUNDED, camps: { cookfire: 'g' } };
const DUE = 100;
const HUNTED: Setup = {
  facing: { 1: 'left' },
  arrange: ({ state }) => (state.hunt = { due: DUE, parties: 0 }),
};
const ALARM = `@.1   wait   @.g\n1 = guarding goblin`;
const OVERHEARD = `g@.1   left wait   .@.g\n1 = sleeping goblin`;
const LAST_SHOOTER: [string, Setup] = [
  `g@..A   left (steps)   .@..A`,
  { ...FRAIL, camps: { cookfire: 'gA' } },
];
const HOMECOMING = `:#@   home   @#.`;
const AWAY = { places: { home: 2, forest: 1 } };

describe('relics', () => {
  testHeld(TABLES.relics, asRelic, {
    'rams-horn'(held) {
      held(`@b...   heavy:right   @..b.`);
      held(`@G...   heavy:right   @G...`);
    },
    skittle(held) {
      expect(held(`@gn.&   heavy:right   @g.n&`).wounds.n).toEqual([BUMP, impact('borsch')]);
    },
    nightcap(held) {
      const scene = held(`@zz   heavy:right   @zz`);
      expect([scene.blowsOf('z'), scene.wounds['@']]).toEqual([[], undefined]);
      expect(scene.all('z').map(({ intent }) => intent)).toEqual([null, null]);
    },
    puffball(held) {
      held(`..@gb..   right   @.....b`, FRAIL);
    },
    crook(held) {
      expect(held(`@...A   hook:right   @A...`).state.round).toBe(0);
      held(`@.U.A   hook:right   @.:..`);
      held(`@.~.A   hook:right   @.A..`);
    },
    'wolf-mother'(held) {
      const scene = held(`.@.....   right*4 (steps)   ...w.@.`);
      expect(scene.the('w').mind).toBe('follows');
      const camps = { cookfire: '1', snare: '2', toll: '3' };
      const pack = held(`.1.\n2@3\n...\n1 = goblin\n2 = goblin\n3 = goblin`, {
        camps,
        hp: { 1: 1, 2: 1, 3: 1 },
      }).play('burn');
      expect([pack.sheet.level, pack.all('w').length]).toEqual([4, 2]);
      const wild = held(`#@g1   wait*2   #@gw\n1 = wolf`, { hp: { '@': '10%' } });
      expect(wild.wounds.g).toEqual([blow('wolf')]);
    },
    fang(held) {
      expect(held(`@g   right   @.`, WOUNDED).heals).toEqual({ '@': [deedOf('fang').drain] });
      const pushed = held(`@gU   heavy:right   @.:`, { hp: { '@': 100 } });
      expect([pushed.heals, pushed.mp]).toEqual([{}, -KNIGHT.heavy.mp]);
    },
    ember(held) {
      held(`@g.   heavy:right   @*g`);
      expect(held(`@1   right   .@\n1 = fire`).wounds).toEqual({});
    },
    'cinder-boots'(held) {
      expect(held(`.@g   left   @g.`).wounds.g).toEqual([FIRE]);
      held(`.@   left   @.`);
    },
    'powder-horn'(held) {
      const scene = held(`@&.X   keg:right   @&oX   wait   @&.X`);
      expect(scene.wounds.X).toEqual([blow('lit-keg')]);
    },
    'mirror-shield'(held) {
      held(`@b...   defend   @...b`);
    },
    'red-cape'(held) {
      const scene = held(`
        1.@.2   down   z...z
        .....          ..@..
        1 = spear-skeleton
        2 = spear-skeleton`);
      const stunned = scene.told('status').filter(({ status }) => status === 'stunned');
      expect(stunned.map(({ cell }) => cell)).toEqual([0]);
    },
    weathervane(held) {
      const scene = held(`@zC   spin:right wait   @zC`);
      expect(scene.wounds).toEqual({ C: [THRUST] });
      expect(held(`@G   spin:right wait   @G`, { turn: { G: 'cuff' } }).wounds).toEqual({});
    },
    spurs(held) {
      expect(held(`@.g   right   .@g`).wounds).toEqual({ g: [LIGHT] });
      expect(held(`@.1   right   .@g\n1 = sleeping goblin`).wounds).toEqual({});
    },
    'vaulting-pole'(held) {
      expect(held(`.&@g   vault:left   @&.g`).wounds).toEqual({});
      expect(held(`.#@`).refusal('vault:left')).toBe('no-room');
    },
    hourglass(held) {
      expect(held(`g@g   left   .@g`, FRAIL).state.round).toBe(0);
      expect(held(`g@g   left right   .@.`, FRAIL).state.round).toBe(1);
    },
    acorn(held) {
      held(`@g#   heavy:right   @Y#`, { hp: { g: HEAVY + 1 } });
      held(`@g   right   @.`, FRAIL);
    },
    dibber(held) {
      const scene = held(`@.   plant:thorn:1:0   @Y`);
      expect(scene.state.round).toBe(0);
      expect(scene.sheet.seeds).toBe(TABLES.start.seeds + deedOf('dibber').seeds - 1);
    },
    tusk(held) {
      const scene = held(`@g.   right   @.g   right   @g.`);
      expect(scene.wounds).toEqual({ g: [LIGHT, LIGHT], '@': [JAB] });
    },
    'bell-clapper'(held) {
      const scene = held(`@g#   heavy:right wait*${deedOf('bell-clapper').stun}   @g#`);
      expect(scene.wounds).toEqual({ g: [HEAVY, impact('rock')] });
    },
    bellows(held) {
      expect(held(`@gb...   gust:right   @..gb.`).wounds.b).toBeUndefined();
    },
    tinderbox(held) {
      const scene = held(`@..A   spark:right   @..A`);
      expect([scene.state.round, scene.play('wait').wounds.A]).toEqual([0, [FIRE]]);
      const wet = held(`@g~   heavy:right   @.g`);
      expect(wet.refusal('spark:right')).toBe('will-not-burn');
    },
    pyre(held) {
      held(
        `
        ....   heavy:right   ..*.
        @g.#                 @**#
        ....                 ..*.`,
        { relics: ['pyre', 'rams-horn'], hp: { g: HEAVY + 1 } },
      );
    },
    salamander(held) {
      const { drain } = deedOf('salamander');
      const scene = held(`@1   right   .@\n1 = fire`);
      expect(scene.wounds).toEqual({});
      // It dies of the flame's first round, or of its last.
      for (const rounds of [1, TABLES.fire.rounds]) {
        const hp = { '@': 100, g: TABLES.burn.damage + rounds * FIRE };
        expect(held(`@g`, { hp }).play(`burn wait*${rounds - 1}`).heals).toEqual({ '@': [drain] });
      }
    },
    'phoenix-feather'(held) {
      const scene = held(`@g   right   @.`, { ...LAST_OF_A_CAMP, sheet: { burns: 0 } });
      expect(scene.sheet.burns).toBe(deedOf('phoenix-feather').burns);
    },
    'red-rag'(held) {
      const { rage } = verbOf('red-rag').onHit!;
      const scene = held(`@g1   goad:right wait*${rage! + 1}   @gg\n1 = goblin`);
      expect(scene.wounds[1]).toEqual(Array(rage).fill(plus(JAB, bonus.raging)));
    },
    lettuce(held) {
      expect(held(`@....C`).play('right').wounds.C).toEqual([impact('turtle')]);
      const scene = held(`@.#:..`, { places: { home: 3, forest: 3 } });
      expect([scene.all('t').length, scene.play('go:forest').all('t').length]).toEqual([1, 2]);
    },
    'hunting-horn'(held) {
      const scene = held(`@..   wolf:right   @.w   wait wait   @w.`, { hp: { '@': '10%' } });
      expect(scene.wounds).toEqual({ '@': [blow('wolf')] });
    },
    'hedge-staff'(held) {
      held(`@..   sprout:right   @.Y`, { sheet: { seeds: 0 } });
    },
    'walking-stick'(held) {
      const scene = held(`@X..n   right   @..Xn`);
      expect(scene.wounds.n).toEqual([BUMP]);
      expect(scene.sheet.seeds).toBe(TABLES.start.seeds + deedOf('walking-stick').seeds);
    },
    compost(held) {
      const { seeds, drain } = deedOf('compost');
      const scene = held(`@g   right plant:thorn:1:0   @Y`, LAST_OF_A_CAMP);
      expect([scene.sheet.seeds, scene.heals]).toEqual([
        TABLES.start.seeds + seeds - 1,
        { '@': [drain] },
      ]);
    },
    'berry-basket'(held) {
      expect(held(`.@g   left   @g.`).wounds.g).toEqual([ground('berries').onEnter!.damage]);
      held(`.@.z   left   @%.z`);
      held(`.@   left   @.`);
    },
    'felt-boots'(held) {
      expect(held(OVERHEARD, FRAIL).told('heard')).toEqual([]);
      const scene = held(`@1   right   @.\n1 = sleeping goblin`, { hp: { 1: 1 } });
      expect([scene.mp, held(`@g   right   @.`, FRAIL).mp]).toEqual([deedOf('felt-boots').mp, 0]);
    },
    poppy(held) {
      const { sleep } = verbOf('poppy').onHit!;
      const scene = held(`1@g   lull:right wait*${sleep! - 1}   g@g\n1 = goblin`);
      expect(scene.the('g').mind).toBe('sleeps');
      expect(scene.play('wait').the('g').mind).toBe('chases');
      const struck = held(`@g   lull:right right   @g`);
      expect([struck.wounds.g, struck.the('g').mind]).toEqual([
        [plus(LIGHT, bonus.unaware)],
        'chases',
      ]);
    },
    misericorde(held) {
      const { finisher } = relicOf(TABLES, 'misericorde').traits!;
      const scene = held(`.@b   wait right   .@b`);
      expect(scene.wounds.b).toEqual([plus(LIGHT, bonus.open, finisher!)]);
      expect(scene.wounds.b![0]).toBeGreaterThan(2 * LIGHT);
      expect(scene.sheet.armour).toBe(0);
    },
    hedgehog(held) {
      expect(held(`@..A   wait   @..A`).wounds.A).toEqual([deedOf('hedgehog').damage]);
    },
    anvil(held) {
      const { mp, armour } = deedOf('anvil');
      const scene = held(`g@g   defend   g@g`, { sheet: { armour: 1 } });
      expect([scene.mp, scene.sheet.armour]).toEqual([2 * mp - TABLES.defend.mp, 1 + 2 * armour]);
    },
    bladder(held) {
      held(`@b..   wait   @..b`);
      held(`
        @...   wait   @...
        .F..          .F..`);
    },
    grapnel(held) {
      const scene = held(`b@..C   swap:right   bC..@`);
      expect(scene.wounds).toEqual({ C: [SMASH] });
    },
    gauntlet(held) {
      expect(held(`@...b.   ram:right   ...@.b`).wounds.b).toEqual([verbOf('gauntlet').damage]);
      expect(held(`@..n   wait   @..n`).refusal('ram:right')).toBe('held');
    },
  });

  test("a relic's verb is refused to one who does not hold it", () => {
    expect(play(`@.g`).refusal('hook:right')).toBe('no-such-action');
  });

  test("two of a camp's offer are of the family that its relic showed", () => {
    const arrange = ({ state }) => (state.finds = [{ ...state.finds[0], family: 'tree' }]);
    const [offer] = play(`@$   right   .@`, { arrange }).state.offers;
    const families = offer!.map((id) => TABLES.relics.find((row) => row.id === id)!.family);
    expect(families.slice(0, 2)).toEqual(['tree', 'tree']);
  });

  test('a hook drags the massive, and a goad is not wasted on a turtle', () => {
    play(`@..b   hook:right   @b..`, { relics: ['crook'] });
    expect(play(`@.tg`, { relics: ['red-rag'] }).refusal('goad:right')).toBe('in-the-way');
  });

  test('he has one action in a round that takes no turn, besides the flask', () => {
    const scene = play(`@.b   spark:right   @.b`, { relics: ['tinderbox'], hero: 'assassin' });
    expect([scene.refusal('special:right'), scene.refusal('flask')]).toEqual([
      'not-ready',
      undefined,
    ]);
    expect(scene.play('wait').refusal('special:right')).toBeUndefined();
  });

  test('no relic lulls, goads or stuns a lord', () => {
    const scene = play(`@G`, { relics: ['poppy', 'red-rag'] });
    expect([scene.refusal('lull:right'), scene.refusal('goad:right')]).toEqual([
      'lordly',
      'lordly',
    ]);
    const missed = play(`.@G`, { relics: ['red-cape'], turn: { G: 'sweep' } }).play('left');
    expect([missed.told('status'), missed.told('relic-worked')]).toEqual([[], []]);
  });
});

describe('policies', () => {
  testHeld(TABLES.policies, asRelic, {
    'fire-policy'(held) {
      const scene = held(`1@g   left   @g.\n1 = fire`);
      expect([scene.wounds, scene.sheet.armour]).toEqual([{ '@': [JAB], g: [FIRE] }, 0]);
    },
    'life-policy'(held) {
      const scene = held(`@g   right   @.`, LAST_OF_A_CAMP);
      expect(scene.heals).toEqual({ '@': [deedOf('life-policy').drain] });
      expect(scene.refusal('heal')).toBe('forbidden');
    },
    'collision-policy'(held) {
      const scene = held(`@gn   heavy:right   @g.`, { hp: { n: 1 } });
      expect(scene.mp).toBe(2 * deedOf('collision-policy').mp - KNIGHT.heavy.mp);
      // A shove is free, so beasts that paid would be MP without end.
      expect(held(`@t.t   right   @.tt`).mp).toBe(0);
    },
    'travel-policy'(held) {
      expect(held(OVERHEARD, FRAIL).told('heard')).toEqual([]);
      expect(held(ALARM, HUNTED).state.hunt!.due).toBe(
        DUE - TABLES.hunters.alarm - deedOf('travel-policy').hasten,
      );
    },
    'injury-policy'(held) {
      expect(held(`@g   wait   @g`).mp).toBe(deedOf('injury-policy').mp);
      expect(held(...LAST_SHOOTER).sheet.level).toBe(1);
      expect(held(HOMECOMING, { ...AWAY, sheet: { flask: 0 } }).sheet.flask).toBe(0);
    },
    'contents-policy'(held) {
      const { seeds } = deedOf('contents-policy');
      const tables = { heroes: [KNIGHT] };
      const scene = held(`$@g   right left   @..`, {
        ...LAST_OF_A_CAMP,
        ...FRAIL,
        tables,
        sheet: { armour: 0 },
      });
      expect(scene.sheet).toMatchObject({
        armour: KNIGHT.armour.blows,
        seeds: TABLES.start.seeds + seeds,
      });
      expect(scene.state.offers[0]).toHaveLength(2);
    },
  });
});

describe('ordeals', () => {
  testHeld(TABLES.ordeals, (ordeal) => ({ ordeal }), {
    'no-quarter'(held) {
      expect(held(...LAST_SHOOTER).sheet.level).toBe(1);
    },
    bloodhounds(held) {
      expect(held(ALARM, HUNTED).state.hunt!.due).toBe(
        DUE - TABLES.hunters.alarm - deedOf('bloodhounds').hasten,
      );
      const ambush = held(`@11   right   @gg\n1 = sleeping goblin`, HUNTED);
      expect(ambush.told('alarm')).toHaveLength(1);
      expect(ambush.state.hunt!.due).toBe(
        DUE - TABLES.hunters.alarm - deedOf('bloodhounds').hasten,
      );
    },
    'thin-pickings'(held) {
      expect(held(`@$   right   .@`).state.offers[0]).toHaveLength(2);
    },
    'dry-well'(held) {
      expect(held(HOMECOMING, { ...AWAY, sheet: { flask: 0 } }).sheet.flask).toBe(0);
    },
    'bad-name'() {
      const campers = (ordeal: number): string[] =>
        newGame({ mode: 'saga', seed: '1', width: 84, height: 42, ordeal })
          .state.actors.filter(({ id, camp }) => id > 0 && camp === 1)
          .map((actor) => `${actor.species.id} ${actor.id}`);
      const ordeal = TABLES.ordeals.findIndex(({ id }) => id === 'bad-name');
      const [usual, worse] = [campers(ordeal), campers(ordeal + 1)];
      expect(worse).toHaveLength(usual.length + 1);
      expect(worse.filter((camper) => !usual.includes(camper))).toHaveLength(1);
    },
    'restless-dead'(held) {
      held(`@g   right   @%   wait*3 (steps)   @z`, FRAIL);
      held(`@g#   heavy:right   @.#`, { hp: { g: HEAVY + 1 } });
    },
    'long-shadow'(held) {
      const scene = held(`@.......   wait (steps)   @...D!..`, {
        places: { forest: 8 },
        tables: {
          hunters: { ...TABLES.hunters, parties: [{ name: 'Pack', tier: 1, members: ['goblin'] }] },
        },
        arrange: ({ state }) => (state.hunt = { due: 1, parties: 0 }),
      });
      expect([scene.told('hunters').length, scene.told('flight').length]).toEqual([1, 1]);
    },
    'old-wounds'(held) {
      const { hp, maxHp } = held(HOMECOMING, { ...AWAY, hp: { '@': '20%' } }).the('@');
      expect(hp).toBe(scaled(maxHp, 60));
    },
    'loud-horn'(held) {
      const { at } = species('goblin-king').phases![0]!;
      const scene = held(`......@G#111\n1 = sleeping goblin`, {
        camps: { 'goblin-hall': 'G', cookfire: '1' },
        hp: { G: `${at}%` },
      }).play('wait');
      expect([scene.told('horn')[0]!.count, scene.all('1').length]).toEqual([2, 1]);
    },
    'no-respite'(held) {
      expect(held(`@`, { hp: { '@': 1 } }).refusal('heal')).toBe('forbidden');
    },
  });
});

test("one relic's verb makes the others wait, but not his own actions", () => {
  const scene = play(`@.g...`, { relics: ['bellows', 'grapnel'] }).play('gust:right');
  expect([scene.refusal('swap:right'), scene.refusal('shout')]).toEqual(['not-ready', undefined]);
  expect(scene.play(`wait*${TABLES.relicsWait - 1}`).refusal('swap:right')).toBeUndefined();
});
