import type { HeroClass } from '../../rules/combat/tables';
import type { Animal, Plant } from '../../rules/ecology/tables';
import type { Effect } from '../../rules/effects/effect';
import type { Tree } from '../../rules/homestead/tables';
import { idsOf, ofKind } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import type { Pedlar } from '../../rules/world/state';
import { withPortrait } from '../monster-portraits';
import { STANDARD_CONTENT } from '../standard';
import { ACHIEVEMENTS } from './achievements';
import { COMMONS } from './commons';
import { DRAGONS } from './dragons';
import { BARGAINS, SUPPLIES } from './gifts';
import { BUILDINGS, ENDLESS_WAVES, MORE_INSURERS, POLICIES, SAGA_WAVES } from './homestead';
import { LORDS } from './lords';
import { ORDEALS } from './ordeals';
import { RELICS } from './relics';
import { SITES } from './sites';
import { MUTATIONS, STATUSES, TOLLS } from './statuses';
import { TALENTS } from './talents';
import { FIELDCRAFT, SEASONS, WILDFIRE, YEAR } from './year';

const BRAZIER: Tree = {
  kind: 'tree',
  id: 'brazier',
  name: 'Brazier',
  plural: 'Braziers',
  letter: '^',
  colour: 208,
  about: 'Warm to sit by, and worse to sit in.',
  power: 0,
  initiative: 0,
  hp: 40,
  seeds: 0,
  reach: 0,
  strikes: null,
  drowses: null,
  wild: true,
  glows: true,
};

const MONSTERS = [...COMMONS, ...LORDS, ...DRAGONS].map(withPortrait);

const familiesOf = (...families: (string | undefined)[]): string[] =>
  idsOf(MONSTERS.filter(({ family, role }) => families.includes(family) && role !== 'dragon'));

const CANCELS: Effect = { on: 'act', if: { action: ['special'] }, do: { cancel: true } };

const HERO_CHANGES: Record<string, Partial<HeroClass>> = {
  // Less of his strength is in stolen turns, which only an expert uses well.
  assassin: { weapon: { name: 'Dagger', damage: 9 }, perLevel: { hp: 10, mp: 7 } },
  knight: {
    weapon: { name: 'Sword', damage: 13 },
    perLevel: { hp: 12, mp: 7 },
    effects: [CANCELS],
  },
  wizard: { hp: 66, perLevel: { hp: 12, mp: 4 } },
};

const PLANT_CHANGES: Record<string, Partial<Plant>> = {
  borsch: { inflicts: { poison: 2 } },
  berries: { yields: 'berries' },
  guarana: { yields: 'guarana' },
};

const stall = (
  shell: number,
  boomerang: number,
  mushroom: number,
  star: number,
  kit: number,
): Pedlar['stock'] => ({ shell, boomerang, mushroom, star, kit });

const base = STANDARD_CONTENT;

/** Rules 2, as its differences from rules 1. It is released, and a test pins its fingerprint. */
export const SAGA_CONTENT: Content = {
  ...base,
  edition: 2,
  species: [
    ...ofKind(base, 'human'),
    ...ofKind(base, 'animal').map((animal): Animal =>
      animal.id === 'cyber-sheep' ? animal : { ...animal, yields: 'meat' },
    ),
    ...ofKind(base, 'plant').map((plant): Plant => ({ ...plant, ...PLANT_CHANGES[plant.id] })),
    ...MONSTERS,
    ...ofKind(base, 'insurer'),
    ...MORE_INSURERS,
    ...ofKind(base, 'tree'),
    BRAZIER,
  ],
  heroes: base.heroes.map((hero) => ({ ...hero, ...HERO_CHANGES[hero.id] })),
  // The families keep to the locations that their namesakes haunt under rules 1.
  locations: base.locations.map((location) => ({
    ...location,
    monsters: familiesOf(...location.monsters),
  })),
  burn: { lasts: 4, cools: 10, damage: 3 },
  wounds: { perPower: 1, most: 20 },
  guards: [],
  duel: {
    ...base.duel,
    heal: { ...base.duel.heal, hp: 14, cleanses: true },
    armour: 12,
    unarmoured: 150,
    quickRepair: true,
    shoutWinds: true,
    friends: { range: 3, every: 2 },
    yardHazards: ['borsch', 'berries', 'brazier'],
  },
  valley: { ...base.valley, notices: 4, chase: 6, cellsPerDiscovery: 1500 },
  homestead: {
    ...base.homestead,
    seeds: 7,
    keepsForTrees: 3,
    warning: 50,
    rest: { ...base.homestead.rest, anywhere: 1, flask: 1 },
    waves: {
      campaign: {
        first: 220,
        every: 290,
        size: 3,
        grows: 1,
        toughens: 10,
        rosters: SAGA_WAVES,
        pays: 5,
      },
      homestead: {
        ...base.homestead.waves.homestead,
        first: 60,
        every: 90,
        rosters: ENDLESS_WAVES,
        pays: 6,
        offers: ['wild', 'shout'],
      },
    },
  },
  items: {
    shell: { ...base.items.shell, price: 2 },
    boomerang: { ...base.items.boomerang, price: 3 },
    mushroom: { ...base.items.mushroom, price: 2 },
    star: { ...base.items.star, price: 3 },
  },
  pedlar: {
    ...base.pedlar,
    kitPrice: 3,
    relicPrice: 16,
    seasonal: [
      stall(3, 0, 4, 0, 3),
      stall(4, 2, 0, 1, 2),
      stall(0, 2, 5, 2, 3),
      stall(6, 0, 2, 2, 1),
    ],
  },
  seasons: SEASONS,
  year: YEAR,
  wildfire: WILDFIRE,
  fieldcraft: FIELDCRAFT,
  policies: POLICIES,
  buildings: BUILDINGS,
  statuses: STATUSES,
  tolls: TOLLS,
  mutations: MUTATIONS,
  relics: RELICS,
  talents: TALENTS,
  gifts: [...SUPPLIES, ...BARGAINS],
  sites: SITES,
  ordeals: ORDEALS,
  achievements: ACHIEVEMENTS,
  saga: {
    commons: 12,
    offerSize: 3,
    relicRoom: 5,
    siteXp: 20,
    tribute: 25,
    championCoins: 3,
    policiesOffered: 2,
    vaults: 3,
    meetings: 3,
    camps: [
      { guards: 1, champion: false, prize: 'relic' },
      { guards: 1, champion: false, prize: 'supplies' },
      { guards: 2, champion: false, prize: 'relic' },
      { guards: 1, champion: true, prize: 'supplies' },
      { guards: 2, champion: false, prize: 'supplies' },
      { guards: 1, champion: true, prize: 'supplies' },
      { guards: 2, champion: true, prize: 'relic' },
      { guards: 2, champion: false, prize: 'supplies' },
      { guards: 3, champion: false, prize: 'supplies' },
      { guards: 3, champion: false, prize: 'relic' },
      { guards: 2, champion: true, prize: 'relic' },
      { guards: 3, champion: true, prize: 'relic' },
    ],
  },
};
