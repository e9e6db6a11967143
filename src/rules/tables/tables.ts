import { z } from 'zod';
import { duelTable, heroClass, monster, mutation, toll } from '../combat/tables';
import { animal, ecologyTable, human, plant } from '../ecology/tables';
import { statusRow } from '../effects/tables';
import { relic, talent } from '../hero/tables';
import { building, homesteadTable, insurer, policy, tree } from '../homestead/tables';
import { itemTable, pedlarTable } from '../items/tables';
import { lifeform, releasedTable } from '../lifeforms/released-tables';
import { achievement, gift, ordeal, sagaTable, site } from '../old-saga/tables';
import { fieldcraftTable, seasons, wildfireTable, yearTable } from '../old-saga/year/tables';
import { discovery, guard, location, valleyTable } from '../quest/tables';
import { amount, positive } from './fields';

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
  species: z
    .array(species)
    .describe(
      'Everything that stands on a cell: the human, animals, plants, monsters, insurers and trees.',
    ),
  heroes: z.array(heroClass).min(1).describe('The classes that a player chooses among.'),
  locations: z.array(location).min(1).describe("The valley's regions, and the monsters of each."),
  discoveries: z.array(discovery).describe('The caches that a valley may hide.'),
  guards: z
    .array(guard)
    .describe(
      'Groups of species, by id. Each group may be posted on one road of a short campaign.',
    ),
  ecology: ecologyTable.describe('The numbers that all wildlife shares.'),
  burn: z
    .strictObject({
      lasts: positive.describe('Rounds for which it burns.'),
      cools: amount.describe('Rounds after that in which it cannot be lit.'),
      damage: amount.describe('What it takes in a round from a creature with hit points.'),
    })
    .describe("The hero's fire."),
  wounds: z
    .strictObject({
      perPower: amount.describe("HP for each point of the killer's power."),
      most: amount.describe('The most HP that one wound takes.'),
    })
    .describe('What a creature with hit points loses where a plain organism would die.'),
  duel: duelTable.describe('Costs, armour and levels, for every hero.'),
  valley: valleyTable.describe('Sight, how monsters hunt, and the one-up.'),
  homestead: homesteadTable.describe('The cottage, crops, rest, shouts and waves.'),
  items: itemTable.describe("Prices and strengths of the pedlar's wares."),
  lifeforms: releasedTable.describe('How lifeforms live once they are released into a world.'),
  pedlar: pedlarTable.describe('Where the pedlar stands, and what he has.'),
  score: z
    .strictObject({
      kill: amount.describe('For each kill in classic mode, and for a win in duel mode.'),
      key: amount.describe('For each key.'),
      wave: amount.describe('For each wave survived, in a campaign or a saga.'),
      victory: amount.describe('For winning a campaign or a saga.'),
    })
    .describe('The points for each deed.'),
  statuses: z
    .array(statusRow)
    .optional()
    .describe('What stacks up on a creature and fades, such as poison.'),
  tolls: z
    .array(toll)
    .optional()
    .describe(
      'What obstacles take from a fighter who is driven into them, each once a duel. Without this table nobody drives or circles.',
    ),
  mutations: z.array(mutation).optional().describe('What makes a champion of a monster.'),
  relics: z
    .array(relic)
    .optional()
    .describe('Prizes that work for as long as the hero carries them.'),
  talents: z.array(talent).optional().describe('What a hero can learn with each level.'),
  gifts: z
    .array(gift)
    .optional()
    .describe('Prizes that are used at once. Camps offer those that no meeting does.'),
  sites: z
    .array(site)
    .optional()
    .describe("The camps, dens, lairs, vaults and meetings that a saga's valley draws from."),
  saga: sagaTable
    .optional()
    .describe(
      "What a saga's valley draws, and its offers. With it, a kind of monster gives XP only once.",
    ),
  seasons: seasons.optional().describe('The seasons in order. The last one never ends.'),
  year: yearTable.optional().describe("The length of a season, and the year's end."),
  wildfire: wildfireTable.optional().describe('Fire that runs from plant to plant.'),
  fieldcraft: fieldcraftTable.optional().describe('Provisions, bait and herding.'),
  policies: z.array(policy).optional().describe('What the hero can sign to be rid of a wave.'),
  buildings: z.array(building).optional().describe('What the hero can build at the cottage.'),
  ordeals: z
    .array(ordeal)
    .optional()
    .describe('Changes of these tables, each on top of those before it. A new row comes last.'),
  achievements: z.array(achievement).optional().describe('The feats that the chronicle records.'),
});

export type Species = z.infer<typeof species>;
export type Content = z.infer<typeof content>;
