// Each achievement, earned.
import type { Season } from '../../../src/rules/tactics/model/seasons';
import { play, type Scene, type Setup } from '../support/scene';
import { HEAVY, TABLES, testRows } from '../support/tables';

/** A strip in a forest, in which everybody whose letter is in `frail` has 1 HP. */
function inForest(strip: string, frail: string, setup: Setup = {}): Scene {
  const hp = Object.fromEntries([...frail].map((letter) => [letter, 1]));
  const places = { forest: strip.trim().search(/\s|$/) };
  return play(strip, { places, ...setup, hp: { ...hp, ...setup.hp } });
}

const slaying = (season: Season): Scene =>
  inForest(`@DDD\n.DDD\n.DDD`, 'D', { season }).play('right');

/** For each, a scene that earns it, and any that fall just short. */
const FEATS: Record<string, () => [earns: Scene, ...short: Scene[]]> = {
  'three-with-one-keg': () => {
    const blast = (row: string): Scene =>
      inForest(`@~${row}\n.~.2.\n1 = sleeping goblin\n2 = lit-keg`, '1').play('wait*2');
    return [blast('111'), blast('11s')];
  },
  'clean-sweep': () => [
    inForest(`gg.\ng@g`, 'g').play('burn'),
    inForest(`sg.\ng@g`, 'g').play('burn'),
  ],
  'friendly-fire': () => [
    inForest(`g.\n@b\ng.`, 'g').play('wait'),
    inForest(`g.\n@G\ng.`, 'g', { turn: { G: 'sweep' } }).play('wait'),
  ],
  'heads-together': () => [inForest(`@gg   shout   @..`, 'g'), inForest(`@gn   shout   @.n`, 'g')],
  wildfire: () => [inForest(`@.gg   throw:red:2:0 wait   @***`, 'g', { red: 'fire' })],
  'mind-the-gap': () => [
    inForest(`@bU   special:right   @.:`, ''),
    inForest(`@gU   special:right   @.:`, ''),
  ],
  'long-way-down': () => [
    inForest(
      `
      <..   shout   g..   up   g..   right   g..   burn   <**
      g..           ...        @..           .@.          *@*
      @g<           @.g        ..g           ..g          **<`,
      '',
      { tables: { grounds: TABLES.grounds.map((row) => ({ ...row, stuns: row.stuns && 9 })) } },
    ),
  ],
  timber: () => [inForest(`@Egg   light:right   @...`, 'g')],
  'right-of-way': () => [
    inForest(`@K.G   right   @...`, 'G'),
    inForest(`@K.g   right   @...`, 'g'),
  ],
  'slow-and-steady': () => [inForest(`@t.g   right   @.t.`, 'g')],
  startled: () => [inForest(`h@a.C   left wait   h@.a.`, 'C')],
  'firmware-update': () => [inForest(`@~c1.&   wait*2   @~c..&\n1 = sleeping goblin`, '1')],
  'thrown-to-the-wolves': () => [inForest(`@Gw   wait*2   @.w`, 'G')],
  'just-desserts': () => [inForest(`@g%   heavy:right   @.{`, '', { hp: { g: HEAVY + 1 } })],
  'hedge-fund': () => [inForest(`@gYg   wait   @.Y.`, 'g')],
  'palace-coup': () => [inForest(`@Gz   wait   @..`, 'G')],
  'not-a-scratch': () => [
    inForest(`@G   right   @.`, 'G'),
    inForest(`@G   wait right   @.`, 'G', { turn: { G: 'cuff' } }),
  ],
  'by-a-thread': () => {
    const { hpAtMost } = TABLES.achievements.find(({ id }) => id === 'by-a-thread')!.feat;
    const withHp = (hp: number): Scene => inForest(`@G   right   @.`, 'G', { hp: { '@': hp } });
    return [withHp(hpAtMost!), withHp(hpAtMost! + 1)];
  },
  'cold-call': () => [inForest(`@I&   shout   @.&`, 'I')],
  'mass-resignation': () => [inForest(`&i@ii&   shout   &.@..&`, 'i')],
  dragonslayer: () => [slaying('autumn')],
  'early-bird': () => [slaying('summer'), slaying('autumn')],
  'home-ground': () => [slaying('winter'), slaying('autumn')],
  'look-before-you-leap': () => [
    inForest(`.........\n...&.DDD.\n..@..DDD.\n.....DDD.\n.........`, 'D', {
      turn: { D: 'pounce' },
      arrange: (scene) => (scene.the('D').phase = 3),
    }).play('left*2'),
    inForest(`@K.DDD\n...DDD\n...DDD`, 'D').play('right'),
  ],
};

testRows(
  TABLES.achievements,
  Object.fromEntries(
    Object.entries(FEATS).map(([id, scenes]) => [
      id,
      () => {
        const earned = scenes().map(({ year }) => year.achievements.includes(id));
        expect(earned).toEqual(earned.map((_, index) => index === 0));
      },
    ]),
  ),
);

test('a feat is earned once, and adds to the score', () => {
  const scene = inForest(`1.t@t.1   right left   .t.@.t.\n1 = sleeping goblin`, '1');
  expect([scene.told('achieved').length, scene.score]).toEqual([1, TABLES.score.feat]);
});
