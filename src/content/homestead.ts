import type { HomesteadTable, Insurer, Tree } from '../rules/homestead/tables';

const INSURER = { kind: 'insurer', power: 1, initiative: 2, breaks: 5 } satisfies Partial<Insurer>;
const TREE = {
  kind: 'tree',
  power: 0,
  initiative: 0,
  reach: 2,
  strikes: null,
  drowses: null,
} satisfies Partial<Tree>;

/** A wave takes one of each in turn. */
export const INSURERS: Insurer[] = [
  {
    ...INSURER,
    id: 'assessor',
    name: 'Assessor',
    plural: 'Assessors',
    about: 'Walks to your cottage and finds fault with it, using a crowbar.',
    letter: 'I',
    colour: 209,
    resolve: 24,
    calls: 'cottage',
    takes: 2,
  },
  {
    ...INSURER,
    id: 'broker',
    name: 'Broker',
    plural: 'Brokers',
    about: 'Walks up to you and explains his policies until your Chivalry is gone.',
    letter: 'i',
    colour: 117,
    resolve: 16,
    calls: 'hero',
    takes: 3,
  },
];

export const TREES: Tree[] = [
  {
    ...TREE,
    id: 'thorn',
    name: 'Thorn tree',
    plural: 'Thorn trees',
    about: 'Lashes the insurers and hunting monsters around it, even during a duel.',
    letter: 'Y',
    colour: 168,
    hp: 20,
    seeds: 3,
    strikes: { every: 2, damage: 4 },
  },
  {
    ...TREE,
    id: 'spore',
    name: 'Spore tree',
    plural: 'Spore trees',
    about: 'Enemies in its cloud act only every other round, even during a duel.',
    letter: 'O',
    colour: 141,
    hp: 15,
    seeds: 2,
    drowses: 2,
  },
  {
    ...TREE,
    id: 'barrier',
    name: 'Barrier tree',
    plural: 'Barrier trees',
    about: 'Must be walked round, or hacked through.',
    letter: 'X',
    colour: 143,
    hp: 30,
    seeds: 1,
    reach: 0,
  },
];

export const HOMESTEAD: HomesteadTable = {
  cottageHp: 100,
  seeds: 4,
  crops: { stageRounds: 4, yields: [5, 10, 20], packHolds: 5 },
  rest: { hp: 3, armour: 1, cottage: 1 },
  shout: { mp: 5, reach: 2, resolve: 8, stuns: 1, nerve: 20 },
  strikesPerTarget: 2,
  warning: 30,
  waves: {
    campaign: { first: 110, every: 200, size: 2, grows: 1, toughens: 20 },
    homestead: { first: 35, every: 65, size: 2, grows: 1, toughens: 40 },
  },
  cellsPerInsurer: 40,
  forage: { chance: 8, seeds: 2, health: 15 },
};
