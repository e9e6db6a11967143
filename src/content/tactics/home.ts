// The cottage, its crops, and those who come to insure them.
import type { Content, Relic, Species } from '../../rules/tactics/model/tables';
import { action } from './heroes';
import { move } from './moves';

const CROPS = ['health-crop', 'chivalry-crop'];
const crop = {
  role: 'thing',
  hp: 1,
  traits: { fixed: true, sturdy: true },
  moves: [],
} satisfies Partial<Species>;
const insurer = {
  role: 'insurer',
  covets: CROPS,
  traits: { fast: true, relentless: true },
} satisfies Partial<Species>;

export const HOUSEHOLD: Species[] = [
  {
    id: 'cottage',
    name: 'cottage',
    role: 'thing',
    letter: 'H',
    colour: 223,
    hp: 3,
    traits: { fixed: true, sturdy: true },
    picture: [' /\\/\\ ', '/____\\', '|▫||▫|'],
    gist: 'three blows condemn it',
    about: 'Three blows condemn it: you lose the crops, and are only half healed.',
    moves: [],
  },
  {
    ...crop,
    id: 'health-crop',
    name: 'Health crop',
    letter: 'q',
    glyph: '♥',
    colour: 204,
    gist: 'HP for next season',
    about: 'HP to carry next season.',
  },
  {
    ...crop,
    id: 'chivalry-crop',
    name: 'Chivalry crop',
    letter: 'q',
    glyph: '♦',
    colour: 81,
    gist: 'MP for next season',
    about: 'MP to carry next season, or to eat now.',
  },
  {
    ...insurer,
    id: 'insurer',
    name: 'salesman',
    letter: 'i',
    colour: 153,
    hp: 18,
    gist: 'seizes the crop beside him',
    about: 'He seizes the crop beside him, a round late, and goes on to the next.',
    moves: [move('stamp', 'stamps', 'line', 12, { slow: true })],
  },
  {
    ...insurer,
    id: 'surveyor',
    name: 'surveyor',
    letter: 'J',
    colour: 222,
    hp: 18,
    gist: 'seizes the first thing in line',
    about:
      'His tape takes the first thing in line, a round late. Stand in its way, and he is mortified.',
    moves: [move('tape', 'measures', 'shot', 12, { reach: 4, slow: true })],
  },
  {
    ...insurer,
    id: 'assessor',
    name: 'assessor',
    letter: 'L',
    colour: 183,
    hp: 24,
    gist: 'audits 5 cells from afar',
    about: 'He audits five cells from afar, a round late. Push him, and his aim moves too.',
    moves: [move('audit', 'audits', 'cross', 12, { reach: 4, slow: true })],
  },
  {
    ...insurer,
    id: 'director',
    name: 'director',
    letter: 'I',
    colour: 203,
    hp: 46,
    effects: [{ on: 'kill', do: { damage: 10 } }],
    covets: ['cottage'],
    traits: { relentless: true, massive: true, leader: true },
    gist: 'condemns the cottage',
    about:
      'He walks up to strike the cottage each round. Each colleague who flees costs him 10 nerve, and if he flees they all do, and he drops a relic. He is massive, so shout.',
    moves: [move('notice', 'condemns', 'line', 18)],
  },
];

export const HOME: Content['home'] = {
  site: 'garden',
  plot: 'plot',
  cottage: 'cottage',
  toys: ['borsch', 'borsch', 'borsch', 'borsch', 'water', 'pit', 'keg', 'cart'],
  crops: [
    { id: 'health', name: 'Health', species: 'health-crop', hp: 12, mp: 0 },
    { id: 'chivalry', name: 'Chivalry', species: 'chivalry-crop', hp: 0, mp: 8 },
  ],
  sieges: [
    {
      season: 'summer',
      rounds: 7,
      waves: [['insurer', 'assessor'], ['director'], [], [], ['surveyor']],
    },
  ],
  strides: 4,
  usher: action(['usher', 'Push', 'push'], 'shot', 0, {
    about: 'It does no damage, and costs no MP.',
    onHit: { push: 1 },
  }),
  shout: action(['shout', 'Shout', 'shout at'], 'lines', 0, {
    about: 'Hurls everybody in line within {reach} by two cells, even the director.',
    reach: 2,
    mp: 5,
    onHit: { hurl: 2 },
  }),
  mortification: 10,
};

const policy = (id: string, name: string, about: string, does: Partial<Relic>): Relic => ({
  id,
  name,
  family: 'policy',
  about,
  ...does,
});

export const POLICIES: Relic[] = [
  policy(
    'fire-policy',
    'Fire policy',
    'Burning ground does not hurt you, and whoever does is set alight. Small print: you have no armour.',
    {
      traits: { fireproof: true, unarmoured: true },
      effects: [{ on: 'hurt', do: { ignite: true } }],
    },
  ),
  policy(
    'life-policy',
    'Life policy',
    'Each camp that falls heals you 20. Small print: you cannot Heal.',
    {
      traits: { unhealing: true },
      effects: [{ on: 'clear', do: { drain: 20 } }],
    },
  ),
  policy(
    'collision-policy',
    'Collision policy',
    'Each monster in a collision pays you 2 MP. Small print: kills pay nothing.',
    {
      traits: { unimpressed: true },
      effects: [{ on: 'collide', do: { mp: 2 } }],
    },
  ),
  policy(
    'travel-policy',
    'Travel policy',
    'Your blows make no noise. Small print: each alarm brings the hunters another 15 rounds nearer.',
    {
      traits: { muffled: true },
      effects: [{ on: 'alarm', do: { hasten: 15 } }],
    },
  ),
  policy(
    'injury-policy',
    'Injury policy',
    'Each blow that hurts you pays 4 MP. Small print: the last of a camp never flees, and home does not fill your flask.',
    {
      traits: { hated: true, thirsty: true },
      effects: [{ on: 'hurt', do: { mp: 4 } }],
    },
  ),
  policy(
    'contents-policy',
    'Contents policy',
    'Each camp that falls mends your armour and gives a seed. Small print: you choose from two relics, not three.',
    {
      traits: { pinched: true },
      effects: [{ on: 'clear', do: { armour: 9, seeds: 1 } }],
    },
  ),
];
