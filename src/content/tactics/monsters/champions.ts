// They come with the keys. Each shrugs off one of the answers that the first season has taught.
import type { Species } from '../../../rules/tactics/model/tables';
import { move } from '../moves';

/** It plays no part, so every valley has it. */
const champion = (family: string): Pick<Species, 'role' | 'family' | 'colour'> => ({
  role: 'common',
  family,
  colour: 220,
});

export const CHAMPIONS: Species[] = [
  {
    ...champion('goblin'),
    id: 'ogre',
    name: 'ogre',
    letter: 'Ö',
    hp: 56,
    traits: { champion: true, massive: true, climbs: true },
    gist: 'quick and massive; hurls you',
    about:
      'Its quick backhand hurls you two cells. Heavy cannot push it, and it climbs out of pits.',
    moves: [move('backhand', 'backhands', 'line', 15, { quick: true, onHit: { hurl: 2 } })],
  },
  {
    ...champion('goblin'),
    id: 'fire-eater',
    name: 'fire-eater',
    letter: 'Þ',
    hp: 38,
    traits: { champion: true, fireproof: true },
    gist: 'breathes a cone of fire',
    about: 'Breathes a cone of fire for {damage}, a round late, and never rests.',
    moves: [
      move('belch', 'belches fire at', 'cone', 22, {
        reach: 4,
        slow: true,
        onCell: { ignite: true },
      }),
    ],
  },
  {
    ...champion('skeleton'),
    id: 'headsman',
    name: 'headsman',
    letter: 'Ħ',
    hp: 50,
    traits: { champion: true, fixed: true, fast: true },
    gist: 'no Defend stops his axe',
    about:
      'His axe does {damage} on three cells, and Defend does not stop it. He can be moved only once it has missed.',
    moves: [move('axe', 'chops at', 'arc', 36, { pierces: true, opensOnMiss: 1 })],
  },
  {
    ...champion('skeleton'),
    id: 'gaoler',
    name: 'gaoler',
    letter: 'Ĵ',
    hp: 42,
    traits: { champion: true },
    gist: 'quick; his grip holds you',
    about: 'Whoever his quick chain catches cannot step in the next round, whatever is marked.',
    moves: [move('chain', 'chains', 'line', 11, { quick: true, onHit: { hold: 1 } })],
  },
  {
    ...champion('vampire'),
    id: 'banshee',
    name: 'banshee',
    letter: 'Š',
    hp: 36,
    traits: { champion: true, flies: true },
    gist: 'wails 2 cells round; drinks MP',
    about: 'Her wail does {damage} to all within two cells, and drinks 8 MP. Then she is open.',
    moves: [move('wail', 'wails at', 'ring', 13, { reach: 2, opens: 1, onHit: { sap: 8 } })],
  },
  {
    ...champion('vampire'),
    id: 'revenant',
    name: 'revenant',
    letter: 'Ŕ',
    hp: 46,
    traits: { champion: true, fixed: true },
    gist: 'quick; fixed until you Defend',
    about: 'Its sword is quick, and nothing moves it unless it is open. Defend leaves it open.',
    moves: [move('cut', 'cuts', 'line', 16, { quick: true })],
  },
];
