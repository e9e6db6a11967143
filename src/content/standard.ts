import type { Content } from '../rules/tables';
import { HEROES } from './heroes';
import { LOCATIONS, MONSTERS } from './monsters';
import { ANIMALS, HUMAN, PLANTS } from './wildlife';

/** The tables that a new game is played with. */
export const STANDARD_CONTENT: Content = {
  species: [HUMAN, ...ANIMALS, ...PLANTS, ...MONSTERS],
  heroes: HEROES,
  locations: LOCATIONS,
  ecology: {
    spreadChance: 10,
    area: { classic: 320, living: 2560 },
    mateSight: 12,
    distraction: 12,
    biteRest: 40,
    powerFadesEvery: 20,
    seedBankArea: 2560,
    newcomersEvery: 80,
  },
  burn: { lasts: 5, cools: 5, damage: 5 },
  wounds: { perPower: 2, most: 30 },
  duel: {
    heavyMp: 5,
    heal: { hp: 10, mp: 10 },
    opening: 150,
    armour: 25,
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
    rest: { hp: 3, mp: 3, armour: 1 },
  },
  score: { kill: 10, key: 100, victory: 1000 },
};
