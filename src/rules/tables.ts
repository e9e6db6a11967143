import { z } from 'zod';
import { duelTable, heroClass, monster, mutation, toll } from './combat/tables';
import { animal, ecologyTable, human, plant } from './ecology/tables';
import { statusRow } from './effects/tables';
import { amount, positive } from './fields';
import { relic, talent } from './hero/tables';
import { building, homesteadTable, insurer, policy, tree } from './homestead/tables';
import { itemTable, pedlarTable } from './items/tables';
import { lifeform, releasedTable } from './lifeforms/released-tables';
import { discovery, guard, location, valleyTable } from './quest/tables';
import { achievement, gift, ordeal, sagaTable, site } from './saga/tables';
import { fieldcraftTable, seasons, wildfireTable, yearTable } from './year/tables';

const species = z.discriminatedUnion('kind', [
  human,
  animal,
  plant,
  monster,
  insurer,
  tree,
  lifeform,
]);

/** Everything that the rules read and never change. A save carries its own copy. */
export const content = z.strictObject({
  /** Only a label, which rules 1 lacks: no rule asks for it. */
  edition: positive.optional(),
  species: z.array(species),
  heroes: z.array(heroClass).min(1),
  locations: z.array(location).min(1),
  discoveries: z.array(discovery),
  guards: z.array(guard),
  ecology: ecologyTable,
  burn: z.strictObject({ lasts: positive, cools: amount, damage: amount }),
  /** What would kill a plain organism costs one with hit points this much. */
  wounds: z.strictObject({ perPower: amount, most: amount }),
  duel: duelTable,
  valley: valleyTable,
  homestead: homesteadTable,
  items: itemTable,
  lifeforms: releasedTable,
  pedlar: pedlarTable,
  score: z.strictObject({ kill: amount, key: amount, wave: amount, victory: amount }),
  statuses: z.array(statusRow).optional(),
  /** With tolls, heavy attacks and charges drive, and the hero can circle. */
  tolls: z.array(toll).optional(),
  mutations: z.array(mutation).optional(),
  relics: z.array(relic).optional(),
  talents: z.array(talent).optional(),
  gifts: z.array(gift).optional(),
  sites: z.array(site).optional(),
  saga: sagaTable.optional(),
  seasons: seasons.optional(),
  year: yearTable.optional(),
  wildfire: wildfireTable.optional(),
  fieldcraft: fieldcraftTable.optional(),
  policies: z.array(policy).optional(),
  buildings: z.array(building).optional(),
  ordeals: z.array(ordeal).optional(),
  achievements: z.array(achievement).optional(),
});

export type Species = z.infer<typeof species>;
export type Content = z.infer<typeof content>;
