import type { Content } from '../rules/tables/tables';
import { DISCOVERIES, GUARDS } from './discoveries';
import { HEROES } from './heroes';
import { HOMESTEAD, INSURERS, TREES } from './homestead';
import { ITEMS } from './items';
import { RELEASED } from './lifeforms';
import { LOCATIONS, MONSTERS } from './monsters';
import { ANIMALS, ECOLOGY, HUMAN, PLANTS } from './wildlife';

/** Rules 1. It is released, and a test pins its fingerprint. */
export const STANDARD_CONTENT: Content = {
  species: [HUMAN, ...ANIMALS, ...PLANTS, ...MONSTERS, ...INSURERS, ...TREES],
  heroes: HEROES,
  locations: LOCATIONS,
  discoveries: DISCOVERIES,
  guards: GUARDS,
  ecology: ECOLOGY,
  burn: { lasts: 5, cools: 5, damage: 5 },
  wounds: { perPower: 2, most: 30 },
  duel: {
    heavyMp: 5,
    heal: { hp: 10, mp: 10 },
    opening: 150,
    armour: 10,
    flaskCharges: 3,
    repairKits: 2,
    powerBonus: { per: 3, most: 3 },
    flee: { chance: 50, monsterStands: 3 },
    xpPerLevel: 100,
    topLevel: 10,
  },
  valley: {
    sight: 8,
    grace: 5,
    notices: 6,
    chase: 10,
    patience: 16,
    monstersHeal: 1,
    replacedAfter: 60,
    cellsPerDiscovery: 800,
    followsFor: 200,
    oneUps: 1,
  },
  homestead: HOMESTEAD,
  items: ITEMS,
  lifeforms: RELEASED,
  pedlar: {
    location: 'village',
    stock: { shell: 6, boomerang: 3, mushroom: 4, star: 2, kit: 2 },
    kitPrice: 2,
    throwRange: 4,
  },
  score: { kill: 10, key: 100, wave: 25, victory: 1000 },
};
