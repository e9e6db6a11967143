import type { Monster, MonsterMove } from '../../rules/combat/tables';
import type { Effect } from '../../rules/effects/effect';
import {
  bold,
  chant,
  charge,
  dodge,
  flurry,
  guard,
  hit,
  immuneTo,
  laced,
  onHit,
  smash,
  temper,
  windup,
} from './moves';

const DRAGON = {
  kind: 'monster',
  role: 'dragon',
  family: 'dragon',
  letter: 'D',
  power: 20,
  initiative: 3,
  mp: 120,
  damage: 14,
  xp: 0,
  coins: 0,
  carriesKey: false,
  guardsLair: true,
  immune: false,
  special: { name: 'Fire Breath' },
} satisfies Partial<Monster>;

/** No shield keeps it out, so its duel is a race however well it is fought. */
const heat: Effect = { on: 'turn', do: { damage: 5 } };

/** Its throat is open as it draws breath. */
const inhale = windup('Inhale', {
  on: 'suffer',
  if: { how: ['shell', 'boomerang'] },
  do: { scale: 300 },
});

const breath = (damage: number): MonsterMove =>
  smash('Fire Breath', damage, onHit({ inflict: { burning: 2 } }), { on: 'act', do: { raze: 2 } });

export const DRAGONS: Monster[] = [
  {
    ...DRAGON,
    id: 'dragon',
    name: 'Red Dragon',
    plural: 'Red Dragons',
    colour: 196,
    hp: 550,
    about: 'A furnace with opinions. It will not burn, but water lays it open.',
    effects: [
      heat,
      temper(26),
      immuneTo('burning'),
      { on: 'suffer', if: { how: ['burn'] }, do: { set: 0 } },
      { on: 'struck', if: { has: 'soaked' }, do: { scale: 200 } },
    ],
    moves: [hit('Claw', 14), inhale, breath(40), charge('Tail sweep', 20)],
    phases: [
      {
        name: 'On the wing',
        about: 'It beats up to the roof of smoke.',
        below: 66,
        moves: [dodge('Strafe', 14), charge('Dive', 31), inhale, breath(44)],
      },
      {
        name: 'White heat',
        about: 'Its scales crack, and the light comes through.',
        below: 33,
        effects: [{ on: 'struck', do: { add: 3 } }],
        moves: [inhale, breath(48), flurry('Frenzy', 3, 8)],
      },
    ],
  },
  {
    ...DRAGON,
    id: 'marsh-dragon',
    name: 'Marsh Dragon',
    plural: 'Marsh Dragons',
    colour: 71,
    hp: 465,
    about: 'Full of marsh gas, and proof against poison. Keep a flame near it.',
    effects: [
      heat,
      temper(26),
      immuneTo('poison'),
      { on: 'suffer', if: { how: ['burn'] }, do: { scale: 200 } },
      { on: 'suffer', if: { status: 'burning' }, do: { scale: 200 } },
    ],
    moves: [
      laced('venom', 'Foul bite', 11, { inflict: { poison: 5 } }),
      guard('Coil', 14),
      inhale,
      breath(37),
    ],
    phases: [
      {
        name: 'Sloughing',
        about: 'It splits down the back, and a wetter one climbs out.',
        below: 66,
        moves: [
          laced('acid', 'Bile', 11, { armour: -5 }),
          bold(chant('Wallow', 22, { heal: 28 })),
          inhale,
          breath(42),
        ],
      },
      {
        name: 'Thrashing',
        about: 'It has stopped aiming.',
        below: 33,
        moves: [flurry('Thrash', 4, 7), charge('Slither', 26), inhale, breath(44)],
      },
    ],
  },
  {
    ...DRAGON,
    id: 'iron-dragon',
    name: 'Iron Dragon',
    plural: 'Iron Dragons',
    colour: 110,
    hp: 535,
    about:
      'Has slept on armour until it took. Blades skid off it, but it rings like a bell: shout, or drive it into things.',
    effects: [
      heat,
      temper(26),
      immuneTo('bleeding'),
      { on: 'struck', if: { nerve: true }, do: { add: -4 } },
      { on: 'suffer', if: { how: ['toll'] }, do: { scale: 300 } },
    ],
    mp: 80,
    moves: [guard('Lock plates', 15), charge('Ram', 29), inhale, breath(37)],
    phases: [
      {
        name: 'Overheating',
        about: 'Rivets fly.',
        below: 66,
        moves: [
          chant('Stoke', 20, { gain: { fury: 3 } }),
          flurry('Rivets', 3, 6),
          inhale,
          breath(40),
        ],
      },
      {
        name: 'Meltdown',
        about: 'It drips.',
        below: 33,
        moves: [
          laced('acid', 'Slag', 14, { armour: -5 }),
          charge('Topple', 31),
          inhale,
          breath(42),
        ],
      },
    ],
  },
];
