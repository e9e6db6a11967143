// A sentence may name a field of the row, or of its first move, in braces.
import type { Species } from '../../../rules/tactics/model/tables';
import { commonOf, move } from '../moves';

const skeleton = commonOf('skeleton');
const thrust = move('thrust', 'thrusts at', 'line', 18, { reach: 2, opensOnMiss: 1 });

export const SKELETONS: Species[] = [
  {
    ...skeleton('area'),
    id: 'spear-skeleton',
    name: 'skeleton',
    letter: 'z',
    colour: 230,
    hp: 22,
    gist: 'spears 2 cells; rises once',
    about: 'Thrusts through two cells. It rises once, unless its bones are trodden on.',
    moves: [thrust],
    effects: [{ on: 'death', do: { raise: 'risen-skeleton' } }],
  },
  {
    id: 'risen-skeleton',
    role: 'summoned',
    family: 'skeleton',
    name: 'risen one',
    letter: 'z',
    colour: 250,
    hp: 12,
    gist: 'spears 2 cells',
    about: 'A skeleton on its second life, and its last.',
    moves: [thrust],
  },
  {
    ...skeleton('shooter'),
    id: 'bone-archer',
    name: 'archer',
    letter: 'A',
    colour: 229,
    hp: 18,
    gist: 'shoots where you would step',
    about: 'Shoots where you would step. The arrow hits the first body in its lane.',
    moves: [move('arrow', 'shoots', 'shot', 15, { reach: 7, opens: 1, leads: true })],
  },
  {
    ...skeleton('chaser'),
    id: 'shieldbearer',
    name: 'shieldman',
    letter: 'h',
    colour: 153,
    hp: 20,
    traits: { shield: 75 },
    gist: 'shield turns your weapon',
    about:
      'While it marks you, your weapon barely hurts it, so use the ground. Its quick bash pushes.',
    moves: [move('bash', 'bashes', 'line', 10, { quick: true, onHit: { push: 1 } })],
  },
  {
    ...skeleton('chaser'),
    id: 'bone-jackal',
    name: 'jackal',
    letter: 'j',
    colour: 223,
    hp: 30,
    traits: { fast: true, brittle: true },
    gist: 'fast; shatters on any crash',
    about: 'Fast, and its bite is quick. Push it into anything at all, and it shatters.',
    moves: [move('snap', 'snaps at', 'line', 13, { quick: true })],
  },
  {
    ...skeleton('area'),
    id: 'bellman',
    name: 'bellman',
    letter: 'l',
    colour: 220,
    hp: 28,
    gist: 'rings down all four lines',
    about:
      'Its peal runs {reach} cells all four ways, for {damage} and a push. The diagonals are safe.',
    moves: [move('peal', 'rings at', 'lines', 14, { reach: 4, opens: 1, onHit: { push: 1 } })],
  },
  {
    ...skeleton('shooter'),
    id: 'catapult',
    name: 'catapult',
    letter: 'C',
    colour: 179,
    hp: 30,
    traits: { rooted: true, slides: true },
    impact: 16,
    gist: 'lobs on 9 cells; rolls if pushed',
    about:
      'It never walks, and lobs {damage} on nine cells, a round late. Pushed, it rolls, and so does its aim.',
    moves: [move('boulder', 'lobs a rock at', 'square', 20, { reach: 8, slow: true, opens: 1 })],
  },
  {
    ...skeleton('spoiler'),
    id: 'drummer',
    name: 'drummer',
    letter: 'R',
    colour: 217,
    hp: 20,
    gist: 'raises one where you would step',
    about: 'It raises a skeleton on the cell that it marks, unless somebody is standing there.',
    moves: [
      move('roll', 'drums under', 'spot', 6, {
        name: 'drum roll',
        reach: 5,
        leads: true,
        opens: 1,
        after: { summon: 'risen-skeleton' },
      }),
    ],
  },
  {
    ...skeleton('spoiler'),
    id: 'mason',
    name: 'mason',
    letter: 'm',
    colour: 146,
    hp: 22,
    gist: 'walls off your way out',
    about:
      'It drops a block for {damage} where you would step. The block stays, and you can push it or push into it.',
    moves: [
      move('block', 'drops a block on', 'spot', 14, {
        reach: 4,
        leads: true,
        opens: 1,
        after: { summon: 'block' },
      }),
    ],
  },
];
