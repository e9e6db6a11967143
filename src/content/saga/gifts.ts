import type { Gift } from '../../rules/saga/tables';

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
    about: 'They go on the next two hits, so pick your next fight well.',
    do: { stow: { star: 2, mushroom: 2 } },
  },
];
