import type { Gift } from '../../rules/old-saga/tables';

/** What a camp without a relic has to offer. */
export const SUPPLIES: Gift[] = [
  { id: 'purse', name: 'Purse', about: 'Nobody here earned it either.', do: { coins: 8 } },
  {
    id: 'toolbag',
    name: 'Tool bag',
    about: 'Rivets, straps and a small anvil.',
    do: { armour: 10, kits: 2 },
  },
  { id: 'seed-sack', name: 'Seed sack', about: 'A harvest, or a few trees.', do: { seeds: 6 } },
  {
    id: 'rations',
    name: 'Rations',
    about: 'Enough Chivalry to put off the walk home.',
    do: { stow: { chivalry: 3 } },
  },
  { id: 'keg', name: 'Keg', about: 'Fills you, and the flask.', do: { heal: 60, flask: 3 } },
  {
    id: 'ammunition',
    name: 'Ammunition',
    about: 'Best saved for something that opens its mouth.',
    do: { stow: { shell: 4 } },
  },
  {
    id: 'fallen-stars',
    name: 'Fallen stars',
    about: 'They go on the next two hits that you take. Mushrooms grew where they fell.',
    do: { stow: { star: 2, mushroom: 2 } },
  },
];

/** What is on offer at meetings. Each has its price. */
export const BARGAINS: Gift[] = [
  {
    id: 'hard-lesson',
    name: 'Hard lesson',
    about: 'He teaches with a stick. You will not be quite the same.',
    do: { vigour: -12 },
    then: 'talent',
  },
  {
    id: 'nettle-tea',
    name: 'Nettle tea',
    about: 'It is free, and tastes it.',
    do: { heal: 200, mp: 200, flask: 3 },
  },
  {
    id: 'lucky-dip',
    name: 'Lucky dip',
    about: 'Three things from under the tarpaulin, and you keep one.',
    price: 12,
    do: {},
    then: 'relic',
  },
  {
    id: 'spare-parts',
    name: 'Spare parts',
    about: 'She fixes what you have on, and throws in a kit.',
    price: 3,
    do: { armour: 12, kits: 1 },
  },
  {
    id: 'odd-jobs',
    name: 'Odd jobs',
    about: 'Hold this. No, the hot end.',
    do: { suffer: 25, coins: 9 },
  },
  {
    id: 'blood-wish',
    name: 'Wish in blood',
    about: 'Something comes up in the bucket.',
    do: { vigour: -18 },
    then: 'relic',
  },
  {
    id: 'silver-wish',
    name: 'Wish in silver',
    about: 'You wish to be harder to kill. It is a common one.',
    price: 8,
    do: { vigour: 18 },
  },
  {
    id: 'severance',
    name: 'His severance pay',
    about: 'He would give anything for a bite of real food.',
    do: { seeds: -3, coins: 12 },
  },
  {
    id: 'free-samples',
    name: 'His free samples',
    about: 'He has to tell you about them first.',
    do: { mp: -30, stow: { star: 2, shell: 2 } },
  },
];
