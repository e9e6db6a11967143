// Writes the tables of the docs from the content: npm run docs
import fs from 'node:fs';
import path from 'node:path';
import { SAGA_CONTENT } from '../src/content/old-saga/saga';
import { STANDARD_CONTENT as content } from '../src/content/standard';
import { capitalised } from '../src/core/words';
import {
  describeArmour,
  describeBonus,
  describeFlask,
  describeSpecial,
  describeTrick,
  times,
} from '../src/game/wording/abilities';
import { describeGood, describeTreasure } from '../src/game/wording/goods';
import { Names } from '../src/game/wording/names';
import { speciesFacts } from '../src/game/wording/species-facts';
import type { HeroClass } from '../src/rules/combat/tables';
import { WARES } from '../src/rules/items/items';
import { priceOf } from '../src/rules/items/pedlar';
import { ofKind, type Kind } from '../src/rules/tables/registry';
import { AGENT_TABLES } from './agent-tables';
import { ECOLOGY_TABLES } from './ecology-tables';
import { VOCABULARY_TABLES, type Row } from './vocabulary-tables';

export const PAGES_WITH_TABLES = ['rules', 'ecology', 'mods-2', 'agents', 'scripting-2'].map(
  (page) => path.join(__dirname, `../docs/${page}.md`),
);

const names = new Names(content);
const { duel, valley, homestead, burn, wounds, score, pedlar } = content;

const speciesRows = (...kinds: Kind[]): Row[] => [
  ['Species', 'Letter', 'Power', 'Initiative', 'What it does'],
  ...ofKind(content, ...kinds).map((row) => [
    row.name,
    `\`${row.letter}\``,
    row.power,
    row.initiative,
    capitalised(speciesFacts(row, names).join('; ') || 'obeys you'),
  ]),
];

function heroRows(heroes: readonly HeroClass[]): Row[] {
  const heroRow = (label: string, cell: (hero: HeroClass) => string): Row => [
    label,
    ...heroes.map((hero) => capitalised(cell(hero))),
  ];
  return [
    heroRow('', ({ name }) => name),
    heroRow('HP / MP', ({ hp, mp }) => `${hp} / ${mp}`),
    heroRow('Gain a level', ({ perLevel }) => `${perLevel.hp} / ${perLevel.mp}`),
    heroRow('Weapon', ({ weapon }) => `${weapon.name}, ${weapon.damage}`),
    heroRow('Light bonus', describeBonus),
    heroRow('Heavy', ({ heavy }) => times(heavy)),
    heroRow('Defend', ({ defend }) => `${defend.mp} MP, blocks ${defend.blocks}%`),
    heroRow(
      'Special',
      (hero) => `${hero.special.name}, ${hero.special.mp} MP: ${describeSpecial(hero)}`,
    ),
    heroRow('Armour', describeArmour),
    heroRow('Flask', describeFlask),
  ];
}

const numbers = (...rows: Row[]): Row[] => [['Rule', 'Value'], ...rows];

const TABLES: Record<string, Row[]> = {
  ...VOCABULARY_TABLES,
  ...AGENT_TABLES,
  ...ECOLOGY_TABLES,
  wildlife: speciesRows('human', 'animal', 'plant'),
  valley: numbers(
    ['Sight', `${valley.sight} cells`],
    ['Nothing harms the hero for the first', `${valley.grace} rounds`],
    [
      'What would kill a plain organism costs',
      `${wounds.perPower} × the killer's power in HP, ${wounds.most} at most`,
    ],
    ['Burn costs a creature with hit points', `${burn.damage} a round`],
    ['A monster notices the hero within', `${valley.notices} cells`],
    ['It follows him beyond its location for', `${valley.chase} cells`],
    ['It gives up after', `${valley.patience} rounds without a duel`],
    ['It then heals', `${valley.monstersHeal} a round`],
    ['A slain monster is replaced after', `${valley.replacedAfter} rounds`],
    ['A led cyber-sheep follows for', `${valley.followsFor} rounds`],
  ),
  locations: [
    ['Location', 'Id', 'Monsters'],
    ...content.locations.map(({ name, id, monsters }) => [name, `\`${id}\``, monsters.join(', ')]),
  ],
  discoveries: [
    ['Discovery', 'What it is', 'What it gives'],
    ...content.discoveries.map((row) => [
      row.name,
      row.about,
      describeTreasure(row) || 'A follower',
    ]),
  ],
  heroes: heroRows(content.heroes),
  sagaHeroes: heroRows(SAGA_CONTENT.heroes),
  monsters: [
    ['Monster', 'Letter', 'HP', 'MP', 'Damage', 'Special', 'XP', 'Coins'],
    ...ofKind(content, 'monster').map((row) => [
      row.name,
      `\`${row.letter}\``,
      row.hp,
      row.mp,
      row.damage,
      `${row.special.name}: ${describeTrick(row)}`,
      row.xp,
      row.coins,
    ]),
  ],
  duel: numbers(
    ['A heavy attack costs', `${duel.heavyMp} MP`],
    ['Heal', `${duel.heal.hp} HP for ${duel.heal.mp} MP`],
    ['The attack after a blocked blow', times(duel.opening)],
    [
      'Armour points, flask charges, repair kits',
      `${duel.armour}, ${duel.flaskCharges}, ${duel.repairKits}`,
    ],
    ['Power above 5', `+1 damage for each ${duel.powerBonus.per}, ${duel.powerBonus.most} at most`],
    [
      'Flee',
      `Works ${duel.flee.chance}% of the time; the monster stands for ${duel.flee.monsterStands} rounds`,
    ],
    ['A level', `Each ${duel.xpPerLevel} XP, up to level ${duel.topLevel}`],
  ),
  homestead: numbers(
    ['Cottage HP, and seeds at the start', `${homestead.cottageHp}, ${homestead.seeds}`],
    [
      'A round of rest',
      `${homestead.rest.hp} HP and ${homestead.rest.armour} armour; or ${homestead.rest.cottage} HP for a condemned cottage`,
    ],
    ['A sprout, a sapling and a grown crop give', homestead.crops.yields.join(', ')],
    ['The pack holds', `${homestead.crops.packHolds} crops of each kind`],
    [
      'A shout',
      `${homestead.shout.mp} MP, within ${homestead.shout.reach} cells: insurers lose ${homestead.shout.resolve} resolve, monsters ${homestead.shout.nerve} MP`,
    ],
    ['Thorn trees that strike one target', `${homestead.strikesPerTarget} at most`],
    ['A wave is announced', `${homestead.warning} rounds ahead`],
    ...Object.entries(homestead.waves).map(([mode, { first, every, size, grows, toughens }]) => [
      `Waves in ${mode} mode`,
      `In round ${first}, then every ${every}; ${size} insurers, then ${grows} more and +${toughens}% resolve each time`,
    ]),
    [
      'Forage',
      `${homestead.forage.chance}% chance a round; ${homestead.forage.seeds} seeds or ${homestead.forage.health} HP`,
    ],
  ),
  siege: speciesRows('insurer', 'tree'),
  wares: [
    ['Ware', 'Price', 'Stock', 'Effect'],
    ...WARES.map((ware) => [
      `\`${ware}\``,
      priceOf(content, ware),
      pedlar.stock[ware],
      capitalised(describeGood(content, ware)),
    ]),
  ],
  score: [
    ['Mode', 'Score'],
    [
      'Campaign',
      `XP, ${score.key} a key, ${score.wave} a wave survived and ${score.victory} for the Dragon; halved by a one-up`,
    ],
    ['Classic', `1 a round while any animal or lifeform lives, and ${score.kill} a kill`],
    ['Homestead', 'Waves that were routed, or outlasted until the next came'],
    ['Duel', `${score.kill} for a win`],
  ],
};

function markdown([head = [], ...rows]: Row[]): string {
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
}

/** The page, with the table after each `<!-- table: NAME -->` written afresh. */
export function withTables(page: string): string {
  return page.replace(
    /<!-- table: (\w+) -->\n(?:<!-- prettier-ignore -->\n(?:\|.*\n)+)?/g,
    (_, name: string) =>
      `<!-- table: ${name} -->\n<!-- prettier-ignore -->\n${markdown(TABLES[name]!)}`,
  );
}

if (require.main === module) {
  for (const page of PAGES_WITH_TABLES)
    fs.writeFileSync(page, withTables(fs.readFileSync(page, 'utf8')));
}
