import type { Discovery, Guard } from '../rules/quest/tables';

const NOTHING: Discovery['gives'] = {
  coins: 0,
  seeds: 0,
  xp: 0,
  refills: false,
  pack: {},
  follower: null,
};
const DISCOVERY = { near: 'wilds', needsFire: false } satisfies Partial<Discovery>;

/** Each valley has a few. A drawing is in map letters, with `$` for the cache. */
export const DISCOVERIES: Discovery[] = [
  {
    ...DISCOVERY,
    id: 'cache',
    name: "Smuggler's cache",
    about: 'Somebody planted borsch round it. Fire would clear a way in.',
    drawing: ['.&.', '&$&', '.&.'],
    gives: { ...NOTHING, coins: 4, pack: { star: 1 } },
  },
  {
    ...DISCOVERY,
    id: 'den',
    name: 'Wolf den',
    about: 'The pack lies on the pack of a less lucky hero. Wolves fear nothing, but they burn.',
    drawing: ['w.w', '.$.', '.w.'],
    gives: { ...NOTHING, coins: 2, pack: { shell: 2, mushroom: 1 } },
  },
  {
    ...DISCOVERY,
    id: 'shrine',
    name: 'Cold shrine',
    about: 'Its brazier went out long ago. Stand on it while you burn, and it makes you whole.',
    drawing: ['*.*', '.$.', '*.*'],
    needsFire: true,
    gives: { ...NOTHING, xp: 20, refills: true },
  },
  {
    ...DISCOVERY,
    id: 'grove',
    name: 'Guarana grove',
    about: 'Strength for the next duel, and seeds, behind a hedge of berries with one gap.',
    drawing: ['%%%%%', '%!$!%', '%!!!%', '%%.%%'],
    gives: { ...NOTHING, seeds: 2 },
  },
  {
    ...DISCOVERY,
    id: 'orchard',
    name: "Hermit's orchard",
    about: 'Thorns and spores, at the edge of monster country. A good place to be chased to.',
    drawing: ['Y..', '.$.', '..O'],
    near: 'location',
    gives: { ...NOTHING, seeds: 3 },
  },
  {
    ...DISCOVERY,
    id: 'whistle',
    name: "Shepherd's whistle",
    about: 'The nearest cyber-sheep follows whoever blows it, and butts wolves and insurers.',
    drawing: ['c..', '.$.', '...'],
    gives: { ...NOTHING, follower: 'cyber-sheep' },
  },
];

/** What may sit on the road to a place. An empty list leaves a road clear. */
export const GUARDS: Guard[] = [
  [],
  ['borsch', 'borsch'],
  ['wolf', 'wolf'],
  ['goblin'],
  ['berries', 'berries', 'berries'],
];
