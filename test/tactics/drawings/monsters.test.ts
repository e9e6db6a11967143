// The one idea of each common monster, and of those who are summoned.
import { scaled } from '../../../src/core/arithmetic';
import { play } from '../support/scene';
import {
  blow,
  BUMP,
  ground,
  HEAVY,
  impact,
  LIGHT,
  moveOf,
  plus,
  species,
  TABLES,
  testRows,
} from '../support/tables';

const { bonus } = TABLES;
const [JAB, SMASH, THRUST] = [blow('goblin'), blow('bruiser'), blow('spear-skeleton')];

testRows(
  TABLES.species.filter(({ role }) => role === 'common' || role === 'summoned'),
  {
    goblin() {
      const scene = play(`
        .@g   left   @g.
        .b.          .b.`);
      expect(scene.wounds.g).toEqual([SMASH]);
      expect(scene.wounds['@']![0]).toBe(JAB);
    },
    bruiser() {
      const scene = play(`
        ....   heavy:right   ....   left   ....
        .@b.                 .@b.          @.b.
        ....                 ....          ....`);
      expect(scene.wounds).toEqual({ b: [HEAVY], '@': [SMASH] });
      expect(scene.blowsOf('b')).toEqual(['smash']);
    },
    'boar-rider'() {
      expect(play(`.@..r   wait   @.r..`).wounds).toEqual({ '@': [blow('boar-rider')] });
      play(`
        U@..r   down   :....
        .....          .@...`);
      const friend = play(`
        1.@..r   down   gr....
        ......          ..@...
        1 = sleeping goblin`);
      expect(friend.wounds[1]).toEqual([plus(blow('boar-rider'), bonus.unaware)]);
    },
    netter() {
      const scene = play(`.@..n   wait   .@..n`);
      expect([scene.refusal('left'), scene.refusal('defend')]).toEqual(['held', undefined]);
      expect(scene.play('wait').refusal('left')).toBeUndefined();
    },
    'keg-goblin'() {
      const hp = { k: 1 };
      expect(play(`@k.   right   @o.   wait   @..`, { hp }).wounds['@']).toEqual([blow('lit-keg')]);
      expect(play(`@k.   right heavy:right   @..`, { hp }).wounds['@']).toBeUndefined();
    },
    firepot() {
      play(`
        .....   wait*2   .*...
        .@&.p            *@*.p
        .....            .*...`);
      play(
        `
        ......   heavy:right   ..×...
        .@..p.                 .@××.p
        ......                 ..×...`,
        { hero: 'wizard' },
      );
    },
    sapper() {
      play(`.@..d   left   @U..d`);
      expect(play(`@..d   wait   @..d`).wounds).toEqual({ '@': [ground('pit').fall] });
      play(`@g.d   special:right wait   :@.d`, { hero: 'assassin' });
    },
    fanatic() {
      const scene = play(`
        .@.   wait*2   .@.
        .F.            .F.
        ..X            ..X`);
      const flails = [blow('fanatic'), blow('fanatic')];
      expect([scene.wounds['@'], scene.wounds.X![0]]).toEqual([flails, flails[0]]);
    },

    'spear-skeleton'() {
      expect(play(`@gz   wait   @gz`).wounds.g).toEqual([THRUST]);
      play(`@z   right   @%   wait*3 (steps)   @z`, { hp: { z: 1 } });
      play(`@z   right right left wait*5   @.`, { hp: { z: 1 } });
    },
    'risen-skeleton'() {
      play(`@1   right wait*5   @.\n1 = risen-skeleton`, { hp: { 1: 1 } });
    },
    'bone-archer'() {
      const scene = play(`
        #d###   down   #d###
        #@###          #U###
        #...A          #@..A`);
      expect(scene.wounds).toEqual({ '@': [blow('bone-archer')] });
      const behind = play(`g@..A   special:left wait   @g..A`, { hero: 'assassin' });
      expect(behind.wounds).toEqual({ g: [blow('bone-archer')] });
    },
    shieldbearer() {
      const { shield } = species('shieldbearer').traits!;
      const scene = play(`.@h   right   @.h`);
      expect(scene.wounds).toEqual({
        h: [scaled(LIGHT, 100 - shield!)],
        '@': [blow('shieldbearer')],
      });
      expect(play(`@h   defend right   @h`).wounds.h).toEqual([plus(LIGHT, bonus.open)]);
    },
    'bone-jackal'() {
      play(`@..j   wait (steps)   @j..`);
      play(`@j#   heavy:right   @.#`);
      play(`@jg   heavy:right   @.g`);
    },
    bellman() {
      expect(play(`.@..l   wait   @...l`).wounds).toEqual({ '@': [blow('bellman')] });
      const diagonal = play(`
        @l   down   .l
        ..          @.`);
      expect(diagonal.wounds).toEqual({});
    },
    catapult() {
      const scene = play(`
        .....   wait   ×××..   wait*3   .....
        .@..C          ×@×.C            .@..C
        .....          ×××..            .....`);
      expect(scene.wounds).toEqual({ '@': [blow('catapult')] });
      play(`@.C......#   heavy:right   @....×××C#`, { hero: 'wizard' });
    },
    drummer() {
      play(`.@..R   left   @z..R`);
      expect(play(`.@..R   wait   .@..R`).wounds).toEqual({ '@': [blow('drummer')] });
    },
    mason() {
      play(`.@..m   left   @E..m   heavy:right   @.E.m`);
      expect(play(`@..m   wait   @E.m`).wounds).toEqual({ '@': [blow('mason')] });
    },

    vampire() {
      const scene = play(`@V.   heavy:right   @V.`);
      expect(scene.wounds).toEqual({ V: [HEAVY], '@': [blow('vampire')] });
      expect(scene.heals).toEqual({ V: [moveOf('vampire').onHit!.drain] });
    },
    mesmerist() {
      const scene = play(`
        @...M   wait   ..@.M
        .F...          .F...`);
      expect(scene.told('blow').map(({ move }) => move)).toEqual(['gaze', 'flail']);
      expect(scene.wounds).toEqual({ '@': [blow('fanatic')] });
    },
    bat() {
      play(`@~U<v   wait*2 (steps)   @vU<.`);
      expect(play(`@vU   heavy:right   @.v`).wounds).toEqual({ v: [HEAVY] });
    },
    leech() {
      expect(play(`@e   wait   @e`).mp).toBe(-moveOf('leech').onHit!.sap!);
    },
    shade() {
      play(`.@S   right   .S@`);
      expect(play(`@S~   heavy:right   S.@`).refusal('left')).toBe('held');
    },
    ghoul() {
      const scene = play(`g@.uh   left wait   .@.uh`, { hp: { g: 1 } });
      expect(scene.wounds.h).toEqual([plus(blow('ghoul'), bonus.raging)]);
    },
    gargoyle() {
      const scene = play(`...@.y   light:right   ...@.y   left   ..@y..   right   ..@y..`, {
        hero: 'wizard',
      });
      expect(scene.wounds['@']).toEqual([blow('gargoyle')]);
      expect([scene.wounds.y?.length, scene.told('status')[0]!.status]).toEqual([1, 'unhurt']);
    },
    priest() {
      const { heal } = moveOf('priest').onHit!;
      const hp = { '@': 100, g: 1 };
      expect(play(`@g.P   wait   @g.P`, { hp }).heals).toEqual({ g: [heal] });
      const stolen = play(`@g.P   special:right wait   g@.P`, { hp, hero: 'assassin' });
      expect(stolen.heals).toEqual({ '@': [heal] });
    },

    ogre() {
      const scene = play(`...@Ö.   heavy:right   .@..Ö.`);
      expect(scene.wounds).toEqual({ Ö: [HEAVY], '@': [blow('ogre')] });
      expect(play(`@ÖU   special:right   @.Ö`).wounds.Ö).toContain(ground('pit').fall);
    },
    'fire-eater'() {
      const scene = play(`@.Þ   wait*2   @*Þ`);
      expect(scene.wounds['@']![0]).toBe(blow('fire-eater'));
    },
    headsman() {
      expect(play(`@Ħ.   defend   @Ħ.`).wounds).toEqual({ '@': [blow('headsman')] });
      play(`@Ħ...   special:right   @Ħ...`);
      play(`.@Ħ.   left heavy:right   @..Ħ`, { hero: 'wizard' });
    },
    gaoler() {
      expect(play(`.@Ĵ   wait   .@Ĵ`).refusal('left')).toBe('held');
    },
    banshee() {
      const scene = play(`@.Š   wait   @.Š`);
      expect([scene.wounds['@'], scene.mp]).toEqual([
        [blow('banshee')],
        -moveOf('banshee').onHit!.sap!,
      ]);
    },
    revenant() {
      expect(play(`@Ŕ.   heavy:right   @Ŕ.`).wounds['@']).toEqual([blow('revenant')]);
      expect(play(`@Ŕ.   wait   @Ŕ.`, { hero: 'assassin' }).refusal('special:right')).toBe(
        'immovable',
      );
      play(`@Ŕ.   defend heavy:right   @.Ŕ`);
    },

    reflection() {
      const scene = play(`.@..1   wait*2   .@..Q\n1 = reflection`);
      expect(scene.wounds).toEqual({ '@': [blow('reflection')] });
    },
    whelp() {
      const scene = play(`
        ..DDD   heavy:right   ..DDD
        @xDDD                 @xDDD
        ..DDD                 ..DDD`);
      expect(scene.wounds).toMatchObject({ D: [impact('whelp')], x: [HEAVY, BUMP] });
    },
  },
);

test('a camp summons no more than three of a kind', () => {
  play(`.@..R#11.   left   @z..R#zz.\n1 = sleeping risen-skeleton`);
  play(`.@..R#111   left   @...R#zzz\n1 = sleeping risen-skeleton`);
});

test("a champion feels half of a friend's blow, and fights on alone until he is badly hurt", () => {
  expect(play(`@Ĵz   wait   @Ĵz`).wounds.Ĵ).toEqual([scaled(THRUST, 50)]);
  const fled = (hp: `${number}%`): number =>
    play(`g@..Þ`, { hp: { g: 1, Þ: hp }, camps: { snare: 'gÞ' } })
      .play('left')
      .told('fled').length;
  expect([fled('51%'), fled('50%')]).toEqual([0, 1]);
});
