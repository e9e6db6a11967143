import type { Effect } from '../../rules/effects/effect';
import type { Tree } from '../../rules/homestead/tables';
import { idsOf, ofKind } from '../../rules/registry';
import type { Content } from '../../rules/tables';
import { STANDARD_CONTENT } from '../standard';
import { COMMONS } from './commons';
import { DRAGONS } from './dragons';
import { SUPPLIES } from './gifts';
import { LORDS } from './lords';
import { RELICS } from './relics';
import { SITES } from './sites';
import { MUTATIONS, STATUSES, TOLLS } from './statuses';
import { TALENTS } from './talents';

const BRAZIER: Tree = {
  ...{ kind: 'tree', id: 'brazier', name: 'Brazier', plural: 'Braziers', letter: '^', colour: 208 },
  about: 'Warm to sit by, and worse to sit in.',
  ...{
    power: 0,
    initiative: 0,
    hp: 40,
    seeds: 0,
    reach: 0,
    strikes: null,
    drowses: null,
    wild: true,
  },
};

const MONSTERS = [...COMMONS, ...LORDS, ...DRAGONS];

const familiesOf = (...families: (string | undefined)[]): string[] =>
  idsOf(MONSTERS.filter(({ family, role }) => families.includes(family) && role !== 'dragon'));

const CANCELS: Effect = { on: 'act', if: { action: ['special'] }, do: { cancel: true } };

const base = STANDARD_CONTENT;

/** Rules 2, as its differences from rules 1. */
export const SAGA_CONTENT: Content = {
  ...base,
  edition: 2,
  species: [
    ...ofKind(base, 'human', 'animal'),
    ...ofKind(base, 'plant').map((plant) =>
      plant.aura ? { ...plant, inflicts: { poison: 2 } } : plant,
    ),
    ...MONSTERS,
    ...ofKind(base, 'insurer', 'tree'),
    BRAZIER,
  ],
  heroes: base.heroes.map((hero) =>
    hero.id === 'knight' ? { ...hero, effects: [CANCELS] } : hero,
  ),
  // The families keep to the locations that their namesakes haunt under rules 1.
  locations: base.locations.map((location) => ({
    ...location,
    monsters: familiesOf(...location.monsters),
  })),
  burn: { lasts: 4, cools: 10, damage: 3 },
  guards: [],
  duel: {
    ...base.duel,
    heal: { ...base.duel.heal, cleanses: true },
    armour: 12,
    unarmoured: 150,
    quickRepair: true,
    friends: { range: 3, every: 2 },
  },
  valley: { ...base.valley, notices: 4, chase: 6, cellsPerDiscovery: 1500 },
  homestead: {
    ...base.homestead,
    seeds: 6,
    rest: { ...base.homestead.rest, anywhere: 1, flask: 1 },
    waves: {
      ...base.homestead.waves,
      campaign: { first: 250, every: 350, size: 2, grows: 1, toughens: 20 },
    },
  },
  pedlar: { ...base.pedlar, stock: { ...base.pedlar.stock, kit: 5 } },
  statuses: STATUSES,
  tolls: TOLLS,
  mutations: MUTATIONS,
  relics: RELICS,
  talents: TALENTS,
  gifts: SUPPLIES,
  sites: SITES,
  saga: {
    commons: 12,
    offerSize: 3,
    relicRoom: 5,
    siteXp: 20,
    championCoins: 3,
    camps: [
      { guards: 1, champion: false, prize: 'relic' },
      { guards: 1, champion: false, prize: 'supplies' },
      { guards: 1, champion: false, prize: 'relic' },
      { guards: 2, champion: false, prize: 'supplies' },
      { guards: 2, champion: false, prize: 'relic' },
      { guards: 1, champion: true, prize: 'relic' },
      { guards: 2, champion: false, prize: 'supplies' },
      { guards: 2, champion: true, prize: 'relic' },
      { guards: 3, champion: false, prize: 'relic' },
      { guards: 2, champion: true, prize: 'relic' },
    ],
  },
};
