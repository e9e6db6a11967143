import type { Species } from '../../rules/tactics/model/tables';
import { move } from './moves';

const sweep = move('sweep', 'sweeps', 'ring', 20, { opensOnMiss: 2, onHit: { hurl: 1 } });
const cuff = move('cuff', 'cuffs', 'line', 11, { quick: true, onHit: { hurl: 2 } });
const tankard = move('tankard', 'pelts', 'shot', 14, { reach: 7 });
const charge = move('belly-charge', 'charges', 'charge', 24, {
  reach: 7,
  opensOnMiss: 3,
  onHit: { hurl: 2 },
});
const flop = move('belly-flop', 'flops on', 'square', 30, {
  reach: 6,
  slow: true,
  opensOnMiss: 2,
  onHit: { hurl: 1 },
  after: { leap: true },
});

export const LORDS: Species[] = [
  {
    id: 'goblin-king',
    name: 'Goblin King',
    role: 'lord',
    family: 'goblin',
    letter: 'G',
    colour: 226,
    hp: 150,
    traits: { fixed: true, climbs: true, relentless: true },
    gist: 'unpushable; open if he misses',
    about: 'Nothing pushes him, but a big miss leaves him open. He eats sheep to heal.',
    moves: [cuff, sweep, tankard],
    larder: {
      of: 'sheep',
      move: move('gobble', 'gobbles', 'spot', 16, { reach: 2, onHit: { drain: 24 } }),
    },
    phases: [
      {
        at: 67,
        cry: '"To me, you maggots!" The King lowers his head, and will charge.',
        moves: [charge, cuff, sweep, tankard],
        do: { horn: 3 },
      },
      {
        at: 34,
        cry: '"MY key! MINE!" The King flings off his robe, and starts to leap.',
        moves: [flop, cuff, charge, sweep],
        do: { horn: 3 },
      },
    ],
  },
];
