import type { Effect } from '../../rules/effects/effect';
import type { Season } from '../../rules/old-saga/year/tables';
import type { Content } from '../../rules/tables/tables';

const hitting = (percent: number): Effect[] => [{ on: 'strike', do: { scale: percent } }];

const MILD = { growth: 1, crops: 1, hungerEvery: 1, frozen: false, bold: false };

export const SEASONS: Season[] = [
  {
    ...MILD,
    id: 'spring',
    name: 'Spring',
    growth: 2,
    fireRuns: 0,
    hp: 100,
    effects: [],
    about: 'Plants race, and nothing is dry enough to catch fire.',
  },
  {
    ...MILD,
    id: 'summer',
    name: 'Summer',
    fireRuns: 9,
    hp: 112,
    effects: hitting(106),
    about: 'The grass is dry: Burn now starts wildfires. Roads, rock and water stop them.',
  },
  {
    ...MILD,
    id: 'autumn',
    name: 'Autumn',
    fireRuns: 16,
    hp: 124,
    effects: hitting(112),
    about: 'Fire runs further still. Harvest what you will need, for nothing grows in winter.',
  },
  {
    id: 'winter',
    name: 'Winter',
    growth: 0,
    crops: 0,
    hungerEvery: 8,
    fireRuns: 0,
    frozen: true,
    bold: true,
    hp: 136,
    effects: hitting(120),
    about: 'Nothing grows, the water bears your weight, and wolves no longer keep off the roads.',
  },
];

export const YEAR: Content['year'] = {
  seasonRounds: 290,
  waking: { name: 'Awake', hp: 152, effects: hitting(130) },
  hasteScore: 60,
};

export const WILDFIRE: Content['wildfire'] = {
  burns: 2,
  ash: 80,
  regrows: 3,
  sprouts: 'grass',
  inflicts: { burning: 2 },
  cottageDamage: 15,
};

export const FIELDCRAFT: Content['fieldcraft'] = {
  holds: 3,
  goods: {
    meat: {
      about: 'Thrown, it draws wolves from afar and hungry guards from their posts.',
      do: { heal: 15 },
      duelOnly: false,
    },
    guarana: {
      about: 'It keeps for the duel that needs it.',
      do: { gain: { fury: 4 } },
      duelOnly: true,
    },
    berries: {
      about: 'For throwing, not for eating.',
      do: { inflict: { poison: 6 } },
      duelOnly: true,
    },
    bell: { about: 'It rings once a season.', do: { recall: true }, duelOnly: false },
  },
  bait: { hunters: 30, guards: 10, lasts: 45, biteEvery: 4 },
  herding: { reach: 5, rounds: 14 },
};
