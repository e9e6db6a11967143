import type { Monster } from '../rules/combat/tables';
import type { Location } from '../rules/quest/tables';

const MONSTER = {
  kind: 'monster',
  power: 8,
  initiative: 3,
  xp: 100,
  carriesKey: true,
  guardsLair: false,
} satisfies Partial<Monster>;

export const MONSTERS: Monster[] = [
  {
    ...MONSTER,
    id: 'goblin',
    name: 'Goblin',
    plural: 'Goblins',
    about: 'All temper and no plan. Without its nerve it is a feeble thing.',
    letter: 'g',
    colour: 118,
    hp: 80,
    mp: 100,
    damage: 6,
    special: { name: 'Frenzy', frenzy: 180 },
    coins: 3,
  },
  {
    ...MONSTER,
    id: 'skeleton',
    name: 'Skeleton',
    plural: 'Skeletons',
    about: 'Has died before, and sees no reason to take it seriously.',
    letter: 'z',
    colour: 230,
    hp: 70,
    mp: 100,
    damage: 9,
    special: { name: 'Undying', risesWith: 35 },
    coins: 4,
  },
  {
    ...MONSTER,
    id: 'vampire',
    name: 'Vampire',
    plural: 'Vampires',
    about: 'Feeds as it fights, so a long duel is its kind of duel.',
    letter: 'V',
    colour: 199,
    hp: 90,
    mp: 90,
    damage: 11,
    special: { name: 'Blood Drain', drains: 30 },
    coins: 5,
  },
  {
    ...MONSTER,
    id: 'dragon',
    name: 'Dragon',
    plural: 'Dragons',
    about: 'Waits behind a gate with three locks. Nobody flees from it.',
    letter: 'D',
    colour: 196,
    hp: 200,
    mp: 150,
    damage: 18,
    special: { name: 'Fire Breath', breath: { every: 3, percent: 200 } },
    xp: 0,
    coins: 0,
    carriesKey: false,
    guardsLair: true,
  },
];

export const LOCATIONS: Location[] = [
  {
    id: 'forest',
    name: 'Dark Forest',
    scenery: 'forest',
    monsters: ['goblin', 'skeleton', 'vampire'],
  },
  { id: 'village', name: 'Mountain Village', scenery: 'village', monsters: ['goblin', 'skeleton'] },
  { id: 'ruins', name: 'Ancient Ruins', scenery: 'ruins', monsters: ['skeleton', 'vampire'] },
];
