import type { Species } from '../../../rules/tactics/model/tables';
import { move } from '../moves';

const sweep = move('sweep', 'sweeps', 'ring', 26, { opensOnMiss: 2, onHit: { hurl: 1 } });
const cuff = move('cuff', 'cuffs', 'line', 17, { quick: true, onHit: { hurl: 2 } });
const tankard = move('tankard', 'pelts', 'shot', 17, { reach: 7 });
const charge = move('belly-charge', 'charges', 'charge', 29, {
  reach: 7,
  opensOnMiss: 2,
  onHit: { hurl: 2 },
});
const flop = move('belly-flop', 'flops on', 'square', 36, {
  reach: 6,
  slow: true,
  opensOnMiss: 2,
  onHit: { hurl: 1 },
  after: { leap: true },
});

const bomb = move('brew', 'tosses a keg at', 'spot', 6, {
  reach: 6,
  leads: true,
  after: { summon: 'lit-keg' },
});
const hex = move('hex', 'hexes', 'cross', 17, {
  reach: 6,
  slow: true,
  opensOnMiss: 2,
  onHit: { hold: 1 },
});
const broom = move('broom', 'flies at', 'charge', 22, {
  reach: 7,
  spare: true,
  opensOnMiss: 2,
  onHit: { hurl: 1 },
});
const ladle = move('ladle', 'whacks', 'line', 19, { quick: true, onHit: { push: 1 } });
const scald = move('scald', 'scalds', 'cone', 19, {
  reach: 4,
  slow: true,
  opensOnMiss: 2,
  onCell: { ignite: true },
});

const lance = move('lance', 'lances', 'line', 24, { reach: 3, spare: true, opensOnMiss: 3 });
const volley = move('volley', 'calls a volley on', 'swath', 26, {
  reach: 8,
  slow: true,
  opensOnMiss: 3,
});
const muster = move('muster', 'musters under', 'spot', 8, {
  reach: 6,
  leads: true,
  after: { summon: 'risen-skeleton' },
});
const pommel = move('pommel', 'pommels', 'line', 18, { quick: true, onHit: { hurl: 3 } });
const barrage = move('barrage', 'calls rocks on', 'square', 31, {
  reach: 8,
  slow: true,
  opensOnMiss: 3,
  after: { summon: 'block' },
});

const scythe = move('scythe', 'scythes', 'halo', 24, { reach: 3, slow: true, opensOnMiss: 2 });
const rake = move('rake', 'rakes', 'ring', 20, { opensOnMiss: 2, onHit: { hurl: 1 } });
const spade = move('spade', 'clouts', 'line', 15, { quick: true, onHit: { push: 1 } });
const grave = move('grave', 'digs a grave under', 'spot', 0, {
  reach: 7,
  after: { ground: 'pit' },
});
const hoe = move('hoe', 'hoes in', 'lines', 8, { reach: 6, onHit: { pull: 3 } });
const bed = move('bramble', 'sows poison on', 'cross', 10, {
  reach: 7,
  slow: true,
  onCell: { ground: 'berries' },
});

const kiss = move('kiss', 'kisses', 'line', 18, { quick: true, dogged: true, onHit: { drain: 8 } });
const beckon = move('beckon', 'beckons', 'shot', 6, { reach: 6, onHit: { pull: 4 } });
const fan = move('fan', 'fans', 'cone', 24, {
  reach: 3,
  slow: true,
  opensOnMiss: 2,
  onHit: { hurl: 2 },
});
const swoop = move('swoop', 'swoops on', 'cross', 26, {
  reach: 7,
  slow: true,
  spare: true,
  opensOnMiss: 2,
  after: { leap: true },
});
const flock = move('flock', 'looses a bat on', 'spot', 6, {
  reach: 6,
  leads: true,
  after: { summon: 'bat' },
});

const claw = move('claw', 'claws', 'arc', 23, { opensOnMiss: 2 });
const lunge = move('lunge', 'lunges at', 'charge', 20, {
  reach: 5,
  spare: true,
  opensOnMiss: 2,
  onHit: { hurl: 1 },
});
const worry = move('worry', 'worries', 'line', 11, { quick: true, onHit: { hold: 1 } });
const howl = move('howl', 'howls at', 'lines', 8, {
  reach: 5,
  regardless: true,
  onHit: { hurl: 2 },
  after: { summon: 'wolf' },
});

const lord = {
  role: 'lord',
  traits: { fixed: true, climbs: true, relentless: true, clumsy: 100 },
} satisfies Partial<Species>;

function larder(of: string, verb: string): Species['larder'] {
  return { of, move: move('meal', verb, 'spot', 16, { reach: 2, onHit: { drain: 24 } }) };
}

export const LORDS: Species[] = [
  {
    ...lord,
    id: 'goblin-king',
    name: 'Goblin King',
    family: 'goblin',
    letter: 'G',
    colour: 226,
    hp: 120,
    gist: 'open if he misses: then push him',
    about: 'His cuff follows you, and hurls you into whatever is behind. He eats sheep to heal.',
    moves: [cuff, sweep, tankard],
    larder: larder('sheep', 'gobbles'),
    phases: [
      {
        at: 80,
        cry: '"To me, you maggots!" The King lowers his head, and will charge.',
        moves: [charge, cuff, sweep, tankard],
        do: { horn: 4, call: ['goblin'] },
      },
      {
        at: 40,
        cry: '"MUMMY!" The King flings off his robe, and starts to leap. His mother is coming.',
        moves: [flop, cuff, charge, sweep],
        do: { call: ['ogre'] },
      },
    ],
  },
  {
    ...lord,
    id: 'hedge-witch',
    name: 'Hedge Witch',
    family: 'goblin',
    letter: 'W',
    colour: 156,
    hp: 115,
    gist: 'her own kegs hurt her',
    about:
      'She tosses lit kegs where you would step. Push them back at her. She stews sheep to heal.',
    moves: [bomb, hex, broom, ladle],
    larder: larder('sheep', 'stews'),
    phases: [
      {
        at: 80,
        cry: '"Stir it, stir it!" The Witch lifts her cauldron, and will pour it.',
        moves: [scald, bomb, broom, ladle],
        do: { horn: 4, call: ['goblin'] },
      },
      {
        at: 40,
        cry: '"Then we ALL go up!" She whistles for her apprentices, and their kegs.',
        moves: [bomb, bomb, broom, scald, ladle],
        do: { call: ['keg-goblin', 'keg-goblin', 'keg-goblin'] },
      },
    ],
  },
  {
    ...lord,
    id: 'barrow-marshal',
    name: 'Barrow Marshal',
    family: 'skeleton',
    letter: 'Z',
    colour: 195,
    hp: 125,
    traits: { ...lord.traits, shield: 50 },
    gist: 'shielded while he marks you',
    about:
      'His shield halves your weapon while he marks you, but no cart. He slaughters antelopes to heal.',
    moves: [volley, lance, muster, pommel],
    larder: larder('antelope', 'slaughters'),
    phases: [
      {
        at: 80,
        cry: '"Close ranks!" The Marshal signals to the cliffs above.',
        moves: [barrage, lance, muster, pommel],
        do: { horn: 4, call: ['shieldbearer'] },
      },
      {
        at: 40,
        cry: '"No retreat. I have tried being dead." He calls up his catapults.',
        moves: [volley, muster, barrage, lance, pommel],
        do: { call: ['catapult', 'shieldbearer', 'catapult'] },
      },
    ],
  },
  {
    ...lord,
    id: 'bone-gardener',
    name: 'Bone Gardener',
    family: 'skeleton',
    letter: 'N',
    colour: 151,
    hp: 120,
    gist: 'his scythe spares those beside him',
    about:
      'His scythe misses those beside him, and his rake hits only them. He mulches antelopes to heal.',
    moves: [scythe, rake, spade, grave],
    larder: larder('antelope', 'mulches'),
    phases: [
      {
        at: 80,
        cry: '"Weeds, weeds, weeds." The Gardener takes up his hoe.',
        moves: [hoe, rake, spade, grave, scythe],
        do: { horn: 4, call: ['bone-jackal'] },
      },
      {
        at: 40,
        cry: '"You will come up lovely in the spring." Last year\'s crop is coming up now.',
        moves: [bed, scythe, spade, rake, hoe, grave],
        do: { call: ['bone-jackal', 'risen-skeleton', 'risen-skeleton'] },
      },
    ],
  },
  {
    ...lord,
    id: 'countess',
    name: 'Countess',
    family: 'vampire',
    letter: 'Q',
    colour: 205,
    hp: 170,
    traits: { ...lord.traits, flies: true },
    gist: 'struck, she swaps with you',
    about:
      'Each blow of yours makes her change places with you, marks and all. She drains sheep to heal.',
    moves: [fan, kiss, swoop],
    effects: [{ on: 'struck', do: { swap: true } }],
    larder: larder('sheep', 'drains'),
    phases: [
      {
        at: 80,
        cry: '"You lead like a ploughman." The Countess opens her cloak.',
        moves: [flock, beckon, kiss, fan, swoop],
        do: { horn: 4, call: ['bat'] },
      },
      {
        at: 40,
        cry: '"The last dance is mine." She steps out of every mirror at once.',
        moves: [swoop, kiss, flock, fan],
        do: { call: ['reflection', 'reflection', 'reflection'] },
      },
    ],
  },
  {
    id: 'reflection',
    name: 'reflection',
    role: 'summoned',
    family: 'vampire',
    letter: 'Q',
    colour: 250,
    hp: 1,
    traits: { flies: true },
    gist: 'swoops as she does; 1 HP',
    about: 'It swoops as the Countess does, and any knock shatters it.',
    moves: [{ ...swoop, damage: 16, opensOnMiss: 1 }],
  },
  {
    ...lord,
    id: 'wolf-baron',
    name: 'Wolf Baron',
    family: 'vampire',
    letter: 'B',
    colour: 167,
    hp: 130,
    traits: { ...lord.traits, fast: true },
    gist: 'his wolves eat whoever weakens',
    about:
      'He howls up wolves, who turn on anybody under half HP: you, or him. He devours antelopes to heal.',
    moves: [lunge, claw, howl, worry],
    larder: larder('antelope', 'devours'),
    phases: [
      {
        at: 80,
        cry: '"Heel!" The Baron drops to all fours.',
        moves: [howl, lunge, worry, claw],
        do: { horn: 4, call: ['leech'] },
      },
      {
        at: 45,
        cry: '"Not ME, you curs!" The pack has smelled his blood.',
        moves: [lunge, claw, worry],
        do: { summon: 'wolf' },
      },
    ],
  },
];
