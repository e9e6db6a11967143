// Every third blow of a Dragon's is Fire Breath, so each list of moves has three, or six.
import type { Move, Species } from '../../../rules/tactics/model/tables';
import { move } from '../moves';

const breath = (shape: Move['shape'], reach: number, onCell: Move['onCell']): Move =>
  move('fire-breath', 'breathes fire on', shape, 36, {
    name: 'Fire Breath',
    reach,
    slow: true,
    pierces: true,
    regardless: true,
    onCell,
  });

const pounce = move('pounce', 'pounces on', 'square', 36, {
  reach: 12,
  slow: true,
  spare: true,
  after: { leap: true },
});
const tail = move('tail', 'lashes', 'ring', 26, { reach: 2, onHit: { hurl: 2 } });
const wrack = move('wrack', 'wracks', 'ring', 26, {
  reach: 2,
  onHit: { hurl: 2 },
  onCell: { ignite: true },
});
const claws = move('claws', 'rakes', 'swath', 30, { reach: 3, slow: true, opensOnMiss: 2 });
const gale = move('gale', 'beats its wings at', 'cone', 8, { reach: 9, onHit: { hurl: 3 } });
const gulp = move('gulp', 'sucks in', 'swath', 6, { reach: 9, onHit: { pull: 5 } });
const quake = move('quake', 'shakes the ground under', 'halo', 26, {
  reach: 4,
  slow: true,
  opensOnMiss: 2,
});
const rivet = move('rivet', 'spits a rivet at', 'cross', 16, {
  reach: 12,
  slow: true,
  after: { summon: 'block' },
});

const flame = breath('cone', 9, { ignite: true });
const fumes = breath('cone', 7, { ground: 'berries' });
const smelt: Move = { ...breath('swath', 10, { ground: 'slag' }), opens: 2 };

const dragon = {
  role: 'dragon',
  letter: 'D',
  traits: { fixed: true, rooted: true, climbs: true, fireproof: true, relentless: true },
} satisfies Partial<Species>;

export const DRAGONS: Species[] = [
  {
    ...dragon,
    id: 'dragon',
    name: 'Red Dragon',
    colour: 196,
    hp: 330,
    picture: ['/\\^^/\\', '<(òó)>', ' \\vv/ '],
    gist: 'hurt by what it lands on',
    about:
      'It pounces where you stand, so stand by something that will hurt. Its breath fires the ground.',
    moves: [pounce, tail, flame],
    phases: [
      {
        at: 90,
        cry: 'The Dragon screams, and its brood comes running.',
        moves: [pounce, tail, flame],
        do: { call: ['whelp', 'whelp', 'firepot'] },
      },
      {
        at: 65,
        cry: 'The Dragon spreads its wings, and the air itself becomes a blow.',
        moves: [gale, pounce, flame, claws, pounce, flame],
        do: { call: ['whelp', 'fire-eater', 'whelp'] },
      },
      {
        at: 35,
        cry: 'The Dragon has caught fire, and does not mind.',
        moves: [pounce, wrack, flame, pounce, gale, flame],
        do: { call: ['whelp', 'netter', 'whelp', 'whelp'] },
      },
    ],
  },
  {
    ...dragon,
    id: 'marsh-dragon',
    name: 'Marsh Dragon',
    colour: 77,
    hp: 295,
    picture: ['~\\""/~', '{(°°)}', ' )ww( '],
    gist: 'sucks you in; water stuns it',
    about:
      'It sucks you in to its tail, and its breath leaves poison. It is stunned if it lands in water.',
    moves: [pounce, gulp, fumes, tail, pounce, fumes],
    phases: [
      {
        at: 90,
        cry: 'The marsh boils with its spawn.',
        moves: [gulp, pounce, fumes, pounce, tail, fumes],
        do: { call: ['whelp', 'leech', 'netter'] },
      },
      {
        at: 65,
        cry: 'The Dragon unhinges its jaw.',
        moves: [pounce, claws, fumes, gulp, pounce, fumes],
        do: { call: ['whelp', 'gaoler', 'leech'] },
      },
      {
        at: 35,
        cry: 'The Dragon thrashes like a hooked pike.',
        moves: [pounce, tail, fumes, gulp, pounce, fumes],
        do: { call: ['whelp', 'leech', 'banshee', 'whelp'] },
      },
    ],
  },
  {
    ...dragon,
    id: 'iron-dragon',
    name: 'Iron Dragon',
    colour: 110,
    hp: 330,
    traits: { ...dragon.traits, stony: true },
    picture: ['[\\##/]', '=[••]=', ' |MM| '],
    gist: 'iron, unless it is open',
    about:
      'Your weapon hurts it only while it is open, as after its breath. That leaves slag for good.',
    moves: [pounce, quake, smelt],
    phases: [
      {
        at: 90,
        cry: 'Hatches open in its flanks.',
        moves: [pounce, quake, smelt],
        do: { call: ['whelp', 'whelp', 'mason'] },
      },
      {
        at: 65,
        cry: 'The Dragon glows a dull red, and starts to lose its rivets.',
        moves: [rivet, pounce, smelt, tail, quake, smelt],
        do: { call: ['whelp', 'ogre', 'keg-goblin'] },
      },
      {
        at: 35,
        cry: 'Something inside the Dragon has begun to whistle.',
        moves: [pounce, tail, smelt, rivet, pounce, smelt],
        do: { call: ['whelp', 'netter', 'keg-goblin', 'whelp'] },
      },
    ],
  },
  {
    id: 'whelp',
    name: 'whelp',
    role: 'summoned',
    letter: 'x',
    colour: 209,
    hp: 20,
    impact: 16,
    traits: { fireproof: true, flies: true, fast: true },
    gist: 'flies; spiny: 16 if bumped',
    about:
      'It flies fast, and its bite is quick. Its spines do {impact} to whatever it is pushed into, even its mother.',
    moves: [move('bite', 'bites', 'line', 13, { quick: true })],
  },
  {
    id: 'shadow',
    name: "Dragon's shadow",
    role: 'thing',
    letter: 'D',
    colour: 244,
    hp: 1,
    traits: { unbreakable: true, fixed: true, flies: true, fireproof: true },
    gist: 'the Dragon will burn this lane',
    about: 'The Dragon is overhead, and will burn this lane for {damage}.',
    moves: [{ ...breath('swath', 10, { ignite: true }), after: { expire: true } }],
  },
];
