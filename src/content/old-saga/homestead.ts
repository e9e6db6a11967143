import type { Effect } from '../../rules/effects/effect';
import type { Building, Insurer, Policy } from '../../rules/homestead/tables';

const INSURER = { kind: 'insurer', power: 1, initiative: 2, breaks: 5 } satisfies Partial<Insurer>;

export const MORE_INSURERS: Insurer[] = [
  {
    ...INSURER,
    id: 'loss-adjuster',
    name: 'Loss adjuster',
    plural: 'Loss adjusters',
    letter: 'A',
    colour: 173,
    about: 'Adjusts your trees to the ground, and then starts on the cottage. Meet him early.',
    resolve: 24,
    calls: 'cottage',
    takes: 1,
    breaks: 12,
    fellsTrees: true,
  },
  {
    ...INSURER,
    id: 'actuary',
    name: 'Actuary',
    plural: 'Actuaries',
    letter: 'u',
    colour: 147,
    about:
      'Has calculated that you do not mean it. Shouts do nothing to his colleagues until he is gone.',
    resolve: 14,
    calls: 'cottage',
    takes: 1,
    shields: 3,
  },
  {
    ...INSURER,
    id: 'director',
    name: 'Regional director',
    plural: 'Regional directors',
    letter: 'B',
    colour: 221,
    power: 5,
    about: 'While he stays, the others take heart in every round. When he goes, they all go.',
    resolve: 44,
    calls: 'cottage',
    takes: 4,
    rallies: 3,
  },
];

export const SAGA_WAVES: string[][] = [
  ['assessor', 'broker', 'assessor'],
  ['loss-adjuster', 'assessor', 'broker', 'assessor'],
  ['actuary', 'assessor', 'loss-adjuster', 'broker', 'assessor'],
  ['director', 'actuary', 'assessor', 'loss-adjuster', 'broker', 'assessor'],
];

export const ENDLESS_WAVES: string[][] = [
  ['assessor', 'broker'],
  ['loss-adjuster', 'assessor', 'broker'],
  ['actuary', 'assessor', 'broker', 'assessor'],
  ['director', 'assessor', 'broker', 'loss-adjuster', 'actuary', 'assessor', 'broker'],
];

const policy = (
  id: string,
  name: string,
  about: string,
  smallPrint: string,
  effects: Effect[],
  gives?: Effect['do'],
): Policy => ({ id, name, about, smallPrint, effects, ...(gives && { do: gives }) });

export const POLICIES: Policy[] = [
  policy(
    'fire-cover',
    'Fire cover',
    'You cannot be set alight.',
    'Fires that you start yourself are excluded from doing damage.',
    [
      { on: 'receive', if: { status: 'burning' }, do: { set: 0 } },
      { on: 'harm', if: { how: ['burn'] }, do: { set: 0 } },
    ],
  ),
  policy(
    'life-assurance',
    'Life assurance',
    'You have more life.',
    'The premium is taken from your winnings.',
    [{ on: 'loot', do: { add: -2 } }],
    { vigour: 25 },
  ),
  policy(
    'new-for-old',
    'New for old',
    'Your armour is made good after each win.',
    'All purchases must be made at list price, doubled.',
    [
      { on: 'win', do: { armour: 4 } },
      { on: 'price', do: { scale: 200 } },
    ],
  ),
  policy(
    'legal-expenses',
    'Legal expenses',
    'Shouting costs you nothing, and carries weight.',
    'Your whereabouts are a matter of public record.',
    [
      { on: 'cost', if: { action: ['shout'] }, do: { set: 0 } },
      { on: 'nerve', do: { add: 10 } },
      { on: 'notice', do: { add: 3 } },
    ],
  ),
  policy(
    'health-plan',
    'Health plan',
    'Heal does twice as much.',
    'Rest is not an approved treatment.',
    [
      { on: 'restore', if: { how: ['heal'] }, do: { scale: 200 } },
      { on: 'rest', do: { add: -1 } },
    ],
  ),
  policy(
    'crop-cover',
    'Crop cover',
    'Crops grow in any weather, and each win pays out a seed.',
    'The insurer keeps a third of the goodness.',
    [
      { on: 'growth', do: { add: 1 } },
      { on: 'win', do: { seeds: 1 } },
      { on: 'restore', if: { how: ['crop'] }, do: { scale: 67 } },
    ],
  ),
  policy(
    'third-party',
    'Third party',
    'Nothing drives you, and charges land softly.',
    'Nor may you drive anybody.',
    [
      { on: 'driven', do: { set: 0 } },
      { on: 'struck', if: { against: ['charge'] }, do: { scale: 60 } },
      { on: 'drive', do: { set: 0 } },
    ],
  ),
  policy(
    'annuity',
    'Reverse annuity',
    'A lump sum, today.',
    'An administration charge applies to each duel.',
    [{ on: 'start', do: { mp: -4 } }],
    { coins: 20 },
  ),
];

export const BUILDINGS: Building[] = [
  {
    id: 'well',
    name: 'Well',
    cost: 11,
    about: 'Resting at home gives back MP too, with no farming and in any season.',
    effects: [{ on: 'home', do: { mp: 2 } }],
  },
  {
    id: 'forge',
    name: 'Forge',
    cost: 24,
    about: 'A better edge, for the rest of the year.',
    effects: [{ on: 'strike', do: { add: 2 } }],
  },
  {
    id: 'greenhouse',
    name: 'Greenhouse',
    cost: 8,
    about: 'Crops grow twice as fast, and all winter.',
    effects: [{ on: 'growth', do: { add: 1 } }],
  },
  {
    id: 'bell-tower',
    name: 'Bell tower',
    cost: 12,
    about: 'Its hand bell brings you home at once, from anywhere, once a season.',
    do: { stow: { bell: 1 } },
    effects: [{ on: 'season', do: { stow: { bell: 1 } } }],
  },
  {
    id: 'goose-pen',
    name: 'Goose pen',
    cost: 11,
    about: 'The geese see to any insurer who reaches the cottage, whether you are in or not.',
    effects: [{ on: 'watchdog', do: { add: 4 } }],
  },
  {
    id: 'stone-walls',
    name: 'Stone walls',
    cost: 6,
    about: 'Crowbars and fire do a quarter as much.',
    effects: [{ on: 'assess', do: { scale: 25 } }],
  },
  {
    id: 'still',
    name: 'Still',
    cost: 18,
    about: 'What goes in the flask is twice as strong.',
    effects: [{ on: 'restore', if: { how: ['flask'] }, do: { scale: 200 } }],
  },
  {
    id: 'tilting-yard',
    name: 'Tilting yard',
    cost: 20,
    about: 'An afternoon at the quintain teaches you a talent.',
    then: 'talent',
    effects: [],
  },
];
