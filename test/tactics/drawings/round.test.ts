// A round, and the hero's own actions. support/scene.ts says how to read the drawings.
import { scaled } from '../../../src/core/arithmetic';
import { play } from '../support/scene';
import {
  ASSASSIN,
  blow,
  FIRE,
  HEAVY,
  HURL,
  impact,
  KNIGHT,
  LIGHT,
  plus,
  TABLES,
  WIZARD,
} from '../support/tables';

const { bonus } = TABLES;
const [JAB, SMASH] = [blow('goblin'), blow('bruiser')];

describe('a round', () => {
  test('the hero acts, quick blows land, then marked blows, and then the ground works', () => {
    const scene = play(`u@g   right   u@g`, {
      arrange: ({ state }) => (state.fires = new Map([[1, TABLES.fire.rounds]])),
    });
    const causes = scene.told('harmed').map(({ cause }) => cause.name);
    expect(causes).toEqual(['Light', 'jab', 'maul', 'fire']);
  });

  test('then everybody else steps, and marks his next blow', () => {
    play(`
      .....   wait   .....   (steps)   .×...
      .@.b.          .@.b.             .@b..
      .....          .....             .×...`);
  });

  test('whoever dies of the action never strikes', () => {
    expect(play(`@g   right   @.`, { hp: { g: LIGHT } }).wounds).toEqual({ g: [LIGHT] });
  });

  test('a marked blow hits whoever stands there: friend, foe or sheep', () => {
    const scene = play(
      `
      .1.   wait   .g.
      .@b          .@b
      .s.          ...
      1 = sleeping goblin`,
    );
    expect(scene.wounds).toEqual({ '@': [SMASH], 1: [plus(SMASH, bonus.unaware)], s: [SMASH] });
  });

  test('a step dodges a marked blow', () => {
    expect(play(`.@b   left   @.b`).wounds).toEqual({});
  });

  test('a quick blow follows a step', () => {
    expect(play(`.@g   left   @g.`).wounds).toEqual({ '@': [JAB] });
  });

  test('but not once its owner was pushed', () => {
    expect(play(`@g.   heavy:right   @.g`).wounds).toEqual({ g: [HEAVY] });
  });

  test('nor while its owner is in a net', () => {
    const scene = play(`.g@..n   special:left wait   .@g..n   left   @.g..n`, { hero: 'assassin' });
    expect([scene.blowsOf('g'), scene.wounds]).toEqual([['jab', 'jab'], {}]);
  });

  test('a pull lands before the other marked blows, wherever its owner stands', () => {
    const scene = play(`
      .F...   wait   .F...
      @...M          ..@.M`);
    expect(scene.told('blow').map(({ move }) => move)).toEqual(['gaze', 'flail']);
  });

  test("a pushed creature's marks move with it", () => {
    const scene = play(`
      ...g.   special:right   ...g.
      @b...                   @...b`);
    expect(scene.wounds).toEqual({ b: [HURL], g: [SMASH] });
  });

  test('a slow blow gives a round more', () => {
    const scene = play(`
      .....   wait   .×...   wait   .*...
      .@..p          ×@×.p          *@*.p
      .....          .×...          .*...`);
    expect(scene.wounds).toEqual({ '@': [blow('firepot'), FIRE] });
  });

  test('a blow on the open does more, and the open do nothing', () => {
    const scene = play(`@b   wait right   @b`);
    expect(scene.wounds).toEqual({ '@': [SMASH], b: [plus(LIGHT, bonus.open)] });
  });

  test('a monster that the ground or a friend kills gives MP', () => {
    const scene = play(`@g#   heavy:right   @.#`, { hp: { g: HEAVY + impact('rock') } });
    expect(scene.mp).toBe(TABLES.bounty - KNIGHT.heavy.mp);
  });

  test('his own weapon gives none, nor does a beast, nor a death out of his sight', () => {
    expect(play(`@g   right   @.`, { hp: { g: 1 } }).mp).toBe(0);
    expect(play(`@sU   shout   @.:`).mp).toBe(-TABLES.shout.mp);
    const unseen = play(
      `
      @#12   wait*2   @#..
      1 = lit-keg
      2 = sleeping goblin`,
      { hp: { 2: 1 } },
    );
    expect(unseen.mp).toBe(0);
  });

  test('nothing heals by waiting', () => {
    const scene = play(`@.   wait*30   @.`, { hp: { '@': 5 } });
    expect([scene.the('@').hp, scene.mp]).toEqual([5, 0]);
  });

  test('death ends the game, and has a name', () => {
    const scene = play(`g@z   wait   g@z`, { hp: { '@': 1 }, sheet: { armour: 1 } });
    expect(scene.state.fall).toEqual({ how: 'blow', by: 'goblin', name: 'jab' });
    expect([scene.status, scene.refusal('wait')]).toEqual(['lost', 'game-over']);
    expect(scene.blowsOf('z')).toEqual([]);
  });
});

describe('ganging up', () => {
  test('each blow of a round makes the next worse, and the next round starts afresh', () => {
    const scene = play(`
      .g.   wait*2   .g.
      g@g            g@g`);
    const round = [JAB, plus(JAB, bonus.reeling), plus(JAB, bonus.reeling, bonus.reeling)];
    expect(scene.wounds).toEqual({ '@': [...round, ...round] });
  });

  test('quick and marked blows count together', () => {
    expect(play(`b@g   wait   b@g`).wounds).toEqual({ '@': [JAB, plus(SMASH, bonus.reeling)] });
  });

  test('a second chaser goes round by another way', () => {
    play(`
      .@gg   wait*2 (steps)   .@g.
      ....                    .g..`);
  });
});

describe('stones', () => {
  test('one who is stuck behind a friend throws them, so no doorway wins a fight', () => {
    const scene = play(`
      @12   wait*2   @gg
      1 = goblin
      2 = goblin`);
    expect([scene.blowsOf('1'), scene.blowsOf('2')]).toEqual([['jab', 'jab'], ['stone']]);
  });

  test('so does one across the water, now and then, and a step dodges them', () => {
    const scene = play(`.@~g   wait*5   .@~g   left   @.~g`);
    expect(scene.blowsOf('g')).toEqual(['stone', 'stone']);
    expect(scene.wounds).toEqual({ '@': [TABLES.stone.damage] });
  });

  test('one who can walk up does not', () => {
    expect(play(`@...g   wait*3   @g...`).blowsOf('g')).toEqual(['jab']);
  });
});

describe('every hero', () => {
  test('Heavy costs MP and pushes a cell, which spoils a quick blow', () => {
    const scene = play(`@g..   heavy:right   @.g.   heavy:right   @.g.`);
    expect(scene.wounds).toEqual({ g: [HEAVY, HEAVY] });
    expect(scene.mp).toBe(-2 * KNIGHT.heavy.mp);
  });

  test('an attack needs somebody to hit, and the MP', () => {
    const scene = play(`.@g`, { sheet: { mp: KNIGHT.heavy.mp - 1 } });
    expect(['light:left', 'heavy:right'].map((word) => scene.refusal(word))).toEqual([
      'nobody-there',
      'needs-mp',
    ]);
  });

  test('Defend blocks most of a blow, leaves a near attacker open, and not twice running', () => {
    const scene = play(`@g   defend   @g`);
    expect(scene.wounds).toEqual({ '@': [scaled(JAB, 100 - KNIGHT.blocks)] });
    expect([scene.mp, scene.isOpen('g')]).toEqual([-TABLES.defend.mp, true]);
    expect(scene.refusal('defend')).toBe('not-ready');
    expect(scene.play('wait').refusal('defend')).toBeUndefined();
  });

  test('Defend stops a push, and does not open a distant attacker', () => {
    play(`.@h   defend   .@h`);
    expect(play(`@....G   defend   @....G`, { turn: { G: 'tankard' } }).isOpen('G')).toBe(false);
  });

  test('Heal turns MP into HP, but not for the whole', () => {
    const scene = play(`@   heal   @`, { hp: { '@': 1 } });
    expect([scene.heals, scene.mp]).toEqual([{ '@': [TABLES.heal.hp] }, -TABLES.heal.mp]);
    expect(play(`@`).refusal('heal')).toBe('already-full');
  });

  test('the flask takes no turn, and runs dry', () => {
    const { charges, hp, mp } = ASSASSIN.flask;
    const scene = play(`@g   flask*${charges}   @g`, { hero: 'assassin', hp: { '@': 1 } });
    expect([scene.the('@').hp, scene.mp, scene.wounds]).toEqual([
      1 + charges * hp,
      charges * mp,
      {},
    ]);
    expect(scene.refusal('flask')).toBe('none-left');
  });

  test('armour softens some blows, then every blow pushes him, until a kit repairs it', () => {
    const heroes = [{ ...KNIGHT, hp: 1000, armour: { blows: 2, softens: 3 } }];
    const scene = play(`..@g   wait*2   ..@g   wait   .@.g   repair   .@g.`, {
      tables: { heroes },
      sheet: { kits: 1 },
    });
    expect(scene.wounds).toEqual({ '@': [JAB - 3, JAB - 3, JAB, JAB - 3] });
    expect([scene.sheet.armour, scene.refusal('repair')]).toEqual([1, 'none-left']);
  });

  test('a shout throws back everybody in line, and then needs a rest', () => {
    const scene = play(`
      ..g@.g..   shout   g..@...g
      ....g...           ....g...`);
    expect([scene.wounds, scene.refusal('shout')]).toEqual([{}, 'not-ready']);
  });

  test('Burn lights the eight cells round him, once a season', () => {
    const scene = play(`
      ...   burn   ***
      .@g          *@g
      ...          ***`);
    expect(scene.wounds).toEqual({ g: [TABLES.burn.damage, FIRE], '@': [JAB] });
    expect(scene.play(`burn*${TABLES.start.burns - 1}`).refusal('burn')).toBe('none-left');
  });

  test('he picks up whatever he steps on', () => {
    const scene = play(
      `
      @,+}1$   right*5   .....@
      1 = blue mushroom`,
      { sheet: { seeds: 0, kits: 0, flask: 0 } },
    );
    expect(scene.sheet).toMatchObject({ seeds: 2, kits: 1, flask: 1, pack: ['blue'] });
    const [offer = []] = scene.state.offers;
    expect(offer).toHaveLength(3);
    expect(scene.play('choose:2').sheet.relics.map(({ id }) => id)).toEqual([offer[1]]);
    expect(scene.refusal('choose:1')).toBe('no-offer');
  });

  test('an offer has a relic of a family that he holds', () => {
    const { offers } = play(`@$   right   .@`, {
      relics: ['ember'],
      arrange: ({ state }) => (state.deck = ['tusk', 'anvil', 'acorn', 'poppy', 'pyre']),
    }).state;
    expect(offers).toEqual([['pyre', 'tusk', 'anvil']]);
  });
});

describe('the Knight', () => {
  test('every third swing does double', () => {
    const { wounds } = play(`@g   right*2 light:right right   @g`);
    expect(wounds.g).toEqual([LIGHT, LIGHT, 2 * LIGHT, LIGHT]);
  });

  test('he hurls even the massive, whom Heavy does not move', () => {
    const scene = play(`@b....   special:right   @...b.`);
    expect(scene.wounds).toEqual({ b: [HURL] });
    play(`@b.   heavy:right   @b.`);
  });
});

describe('the Assassin', () => {
  const [STAB, hero] = [ASSASSIN.light.damage, 'assassin'];

  test('he does much more to one whose marks miss him', () => {
    expect(play(`@z   right   @z`, { hero }).wounds.z).toEqual([STAB]);
    const behind = play(`@..C`, { hero }).play('right right right');
    expect(behind.wounds.C![0]).toBe(plus(STAB, ASSASSIN.traits.backstab! + TABLES.bonus.open));
    const aside = play(`@.C`, { hero }).play('right');
    const catapult = aside.state.actors[1]!;
    catapult.intent = { ...catapult.intent!, dx: 5, in: 2 };
    expect(aside.play('right').wounds).toEqual({ C: [plus(STAB, ASSASSIN.traits.backstab!)] });
  });

  test('but not to one whom he has just changed places with', () => {
    expect(play(`.@z   special:right   .z@   left   .z@`, { hero }).wounds).toEqual({ z: [STAB] });
  });

  test('he changes places with somebody in line, in no time, and then must wait', () => {
    const scene = play(`@...g   special:right   g...@`, { hero });
    expect([scene.state.round, scene.refusal('special:left')]).toEqual([0, 'not-ready']);
    scene.play(`wait*${ASSASSIN.special.every}`);
    expect(scene.refusal('special:left')).toBeUndefined();
  });
});

describe('the Wizard', () => {
  const hero = 'wizard';

  test('he shoots the first in line, and is weak in the next cell', () => {
    const far = play(`@..gz   light:right   @..gz`, { hero });
    expect(far.wounds).toEqual({ g: [WIZARD.light.damage] });
    expect(play(`@g   right   @g`, { hero }).wounds.g).toEqual([WIZARD.light.pointBlank]);
  });

  test('he draws MP from the open', () => {
    expect(play(`@b   right   @b`, { hero }).mp).toBe(0);
    expect(play(`@b   wait right   @b`, { hero }).mp).toBe(WIZARD.traits.gleans);
  });

  test('he pierces a line, heals for each body, and surprises nobody', () => {
    const { damage, onHit } = WIZARD.special;
    const scene = play(
      `
      @.1.2   special:right   @.g.g
      1 = sleeping goblin
      2 = sleeping goblin`,
      { hero, hp: { '@': 1 } },
    );
    expect(scene.wounds).toEqual({ 1: [damage], 2: [damage] });
    expect(scene.heals).toEqual({ '@': [onHit!.drain, onHit!.drain] });
  });
});
