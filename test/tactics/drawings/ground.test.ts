// Pushes, and all that there is to be pushed into.
import { play } from '../support/scene';
import {
  blow,
  BUMP,
  FIRE,
  ground,
  HEAVY,
  HURL,
  impact,
  LIGHT,
  plus,
  species,
  TABLES,
  testRows,
} from '../support/tables';

const { bonus } = TABLES;
const JAB = blow('goblin');

describe('a push', () => {
  const walls = TABLES.grounds.filter((row) => row.height === 'tall' && row.impact && !row.about);
  test.each(walls)('into $name hurts', ({ letter, impact: harm }) => {
    expect(play(`@g${letter}   heavy:right   @g${letter}`).wounds.g).toEqual([HEAVY, harm]);
  });

  test('into somebody hurts both', () => {
    const scene = play(`@g.n   special:right   @.gn`);
    expect(scene.wounds).toEqual({ g: [HURL, BUMP], n: [BUMP] });
  });

  test('throws a dead body too', () => {
    expect(play(`@gn   heavy:right   @.n`, { hp: { g: 1 } }).wounds.n).toEqual([BUMP]);
  });

  test('into a pit or water leaves nothing of the dead: no keg, and no bones', () => {
    play(`@kU   heavy:right   @.:`);
    play(`@zU   heavy:right   @.:`);
    play(`@k~   heavy:right   @.~`, { hp: { k: 1 } });
  });

  test('into a fence breaks it', () => {
    expect(play(`@g|   heavy:right   @g.`).wounds.g).toEqual([HEAVY, impact('fence')]);
  });

  test('does the same to the hero', () => {
    expect(play(`&@h   wait   &@h`).wounds['@']).toEqual([blow('shieldbearer'), impact('borsch')]);
  });
});

describe('fire', () => {
  test('burns whoever ends a round in it, and goes out', () => {
    const { rounds } = TABLES.fire;
    const scene = play(`
      @1   right wait*${rounds}   .@
      1 = fire`);
    expect(scene.wounds).toEqual({ '@': Array(rounds).fill(FIRE) });
  });

  test('hurts nobody in the round in which it reaches him', () => {
    const scene = play(`
      @"1   right   .@*
      1 = fire`);
    expect(scene.wounds).toEqual({});
    expect(scene.play('wait').wounds).toEqual({ '@': [FIRE] });
  });

  test('takes all that burns, and leaves ash', () => {
    play(`
      1";&|/(%!>.".@   wait*20   ._________.".@
      1 = fire`);
  });

  test('is walked round, where there is a way', () => {
    const scene = play(`
      @.1g   wait*2 (steps)   @.*.
      ....                    .g..
      1 = fire`);
    expect(scene.wounds).toEqual({});
  });
});

describe('ground', () => {
  testRows(
    TABLES.grounds.filter(({ about }) => about),
    {
      grass() {
        play(`
          1""".@   wait   **"".@   wait   ***".@
          1 = fire`);
      },
      bracken() {
        const scene = play(
          `
          @;;;1   right*2   .;@;g
          1 = guarding goblin`,
          { facing: { 1: 'left' } },
        );
        expect(scene.the('1').mind).toBe('guards');
        expect(scene.play('right').the('1').mind).toBe('chases');
      },
      borsch() {
        expect(play(`@g&   heavy:right   @g&`).wounds.g).toEqual([HEAVY, impact('borsch')]);
        expect(play(`@&`).refusal('right')).toBe('in-the-way');
      },
      water() {
        const { stuns } = ground('water');
        const scene = play(`@z~.   special:right   @.z.   wait*${stuns}   @.z.   (steps)   @z~.`);
        expect(scene.wounds).toEqual({ z: [HURL] });
        expect(play(`@~`).refusal('right')).toBe('in-the-way');
      },
      pit() {
        play(`@bU.   special:right   @.:.`);
        expect(play(`@U   right left   @:`).wounds).toEqual({ '@': [ground('pit').fall] });
      },
      gate() {
        play(`
          .....@/1|   right down   .......s|   wait*5   ...s....|
          #####.###                #####@###            #####@###
          1 = penned sheep`);
      },
      berries() {
        const { damage } = ground('berries').onEnter!;
        expect(play(`@g%..   special:right   @.{.g`).wounds.g).toEqual([HURL, damage]);
        play(`
          @.%g   wait (steps)   @.%.
          ....                  ..g.`);
      },
      guarana() {
        const { rage } = ground('guarana').onEnter!;
        const scene = play(`@!g   right heavy:right*${rage! + 1}   .@g`);
        expect(scene.wounds.g).toEqual([...Array(rage).fill(plus(HEAVY, bonus.raging)), HEAVY]);
        const turned = play(`
          @g!1   heavy:right wait   @.gg
          1 = goblin`);
        expect(turned.wounds[1]).toEqual([plus(JAB, bonus.raging)]);
      },
      cloud() {
        expect(play(`@.>.A`).the('A').intent).toBeNull();
        expect(play(`@.>.A`, { hero: 'wizard' }).refusal('light:right')).toBe('nobody-there');
        const scene = play(
          `
          @>.1   right   .@.g
          1 = guarding goblin`,
          { facing: { 1: 'left' } },
        );
        expect(scene.the('1').mind).toBe('guards');
      },
      door() {
        const shut = play(
          `
          @(1   shout wait   @(g   right   @:g
          1 = sleeping goblin`,
        );
        expect(shut.the('1').mind).toBe('sleeps');
        expect(play(`@(g   wait*3   @(g`).wounds).toEqual({});
        expect(play(`@g(   heavy:right   @g:`).wounds.g).toEqual([HEAVY, impact('door')]);
      },
      cliff() {
        const { stuns, drop } = ground('cliff');
        play(`@g<   heavy:right wait*${stuns}   @.g   (steps)   @g<`);
        play(`@g<   heavy:right right   .@g   right   .@<`);
        const scene = play(`<@h   wait   @.h   wait   @h.`);
        expect(scene.wounds['@']!.slice(0, 3)).toEqual([
          blow('shieldbearer'),
          blow('shieldbearer'),
          drop,
        ]);
      },
      slag() {
        const { damage } = ground('slag').onEnter!;
        expect(play(`@)   right left right left   @)`).wounds).toEqual({ '@': [damage, damage] });
      },
    },
  );
});

describe('things and trees', () => {
  const BLAST = blow('lit-keg');
  const ofTheYear = ['cottage', 'health-crop', 'chivalry-crop', 'shadow'];
  testRows(
    TABLES.species.filter(
      ({ id, role }) => (role === 'thing' || role === 'tree') && !ofTheYear.includes(id),
    ),
    {
      sonchus() {
        play(`
          ....   light:right   >>>.
          @*..                 @.>.
          ....                 >>>.`);
      },
      cart() {
        expect(play(`@K...n   right   @....n`).wounds.n).toEqual([impact('cart')]);
        expect(play(`@K..A`).play('wait*2').blowsOf('A')).not.toContain('arrow');
      },
      pillar() {
        const { damage } = species('pillar').falls!;
        const scene = play(`@Eg.nP   light:right   @.g.nP`);
        expect(scene.wounds).toMatchObject({ g: [damage], n: [damage] });
        expect(scene.wounds.P).toBeUndefined();
        expect(play(`P.Eg@   heavy:left   P..g@`).wounds.P).toEqual([damage]);
      },
      block() {
        const scene = play(`
          @1.P   heavy:right   @.EP
          1 = block`);
        expect(scene.wounds).toEqual({ 1: [HEAVY] });
        const bumped = play(`
          @g1   heavy:right   @gE
          1 = block`);
        expect(bumped.wounds.g).toEqual([HEAVY, impact('block')]);
      },
      thorn() {
        const prick = species('thorn').aura!.damage;
        const scene = play(`
          ..   plant:thorn:1:0   .Y
          @g                     @g`);
        expect(scene.wounds).toEqual({ '@': [JAB], g: [prick] });
        expect(play(`@gY   heavy:right   @gY`).wounds.g).toEqual([HEAVY, impact('thorn'), prick]);
        expect(play(`@Y   wait   @Y`).wounds).toEqual({});
      },
      spore() {
        const scene = play(`@b.   plant:spore:2:0   @bO`);
        expect([scene.wounds, scene.isOpen('b')]).toEqual([{}, true]);
      },
      barrier() {
        const scene = play(`@.b...   plant:barrier:1:0   @X..b.`);
        expect(scene.sheet.seeds).toBe(TABLES.start.seeds - 1);
      },
      brazier() {
        play(`
          .....   heavy:right   ..*..
          @^...                 @***.
          .....                 ..*..`);
        play(`
          .....   shout   ..*..
          @^.#.           @**#.
          .....           ..*..`);
      },
      keg() {
        const scene = play(`.@o   light:right   .@o   left   @..`);
        expect([scene.blowsOf('o'), scene.wounds['@']]).toEqual([['blast'], undefined]);
        const burned = play(`@o   burn wait   @*`);
        expect(burned.blowsOf('o')).toEqual(['blast']);
      },
      'lit-keg'() {
        const scene = play(`
          @1.C.   heavy:right   @.oC.   wait   @...C
          1 = lit-keg`);
        expect(scene.wounds.C).toEqual([BLAST]);
        const doused = play(`
          @1~   heavy:right (steps)   @.~
          1 = lit-keg`);
        expect(doused.told('fizzled')).toHaveLength(1);
      },
    },
  );

  test('a tree needs a seed, and a bare cell that is near and in sight', () => {
    const { plant } = TABLES.range;
    const scene = play(`.#@g${'.'.repeat(plant)}`);
    const refusals = [0, 3, 3 + plant].map((x) => scene.refusal(`plant:thorn:${x}:0`));
    expect(refusals).toEqual(['out-of-sight', 'no-room', 'too-far']);
    expect(play(`@.`, { sheet: { seeds: 0 } }).refusal('plant:thorn:1:0')).toBe('none-left');
  });
});

describe('mushrooms', () => {
  const does = (kind: string) => TABLES.mushrooms.kinds.find(({ id }) => id === kind)!.onHit!;

  testRows(TABLES.mushrooms.kinds, {
    healing() {
      const scene = play(`@   use:red   @`, { red: 'healing', hp: { '@': 1 } });
      expect(scene.heals).toEqual({ '@': [does('healing').heal] });
    },
    poison() {
      const scene = play(`@..g   throw:red:3:0   @..g`, { red: 'poison' });
      expect(scene.wounds).toEqual({ g: [does('poison').damage] });
    },
    rage() {
      const eaten = play(`@g   use:red right   @g`, { red: 'rage' });
      expect(eaten.wounds.g).toEqual([plus(LIGHT, bonus.raging)]);
      const thrown = play(`@gP   throw:red:1:0 wait wait   @gP`, { red: 'rage' });
      expect(thrown.wounds).toEqual({ P: [plus(JAB, bonus.raging)] });
    },
    sleep() {
      const scene = play(`@.ggg   throw:red:3:0 wait   @.ggg`, { red: 'sleep' });
      expect(scene.all('g').map(({ mind }) => mind)).toEqual(['sleeps', 'sleeps', 'sleeps']);
    },
    fire() {
      play(
        `
        .....   throw:red:3:1   ...*.
        @....                   @.***
        .....                   ...*.`,
        { red: 'fire' },
      );
    },
  });

  test('one that he has tried is gone, and its colour is known', () => {
    const scene = play(`@.   throw:red:1:0   @.`, { red: 'poison' });
    expect(scene.state.round).toBe(0);
    expect(play(`@.`, { red: 'healing' }).refusal('throw:red:0:0')).toBe('at-yourself');
    expect([scene.state.tried, scene.refusal('use:red')]).toEqual([['red'], 'none-left']);
  });
});

test('neither his trees nor a turtle can wall him in', () => {
  expect(play(`@YOX   right*3   ...@`).wounds['@']).toBeUndefined();
  play(`@t#   right   t@#`);
  play(`@Y#   right   .@#`, { relics: ['walking-stick'] });
});
