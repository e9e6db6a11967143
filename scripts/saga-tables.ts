// The content of rules 2, as tables for docs/saga-tables.md.
import { SAGA_CONTENT as content } from '../src/content/saga/saga';
import { capitalised, counted } from '../src/core/words';
import { times } from '../src/game/wording/abilities';
import { cardOf, homeCard } from '../src/game/wording/build';
import {
  describeAid,
  describeEffects,
  describeLarder,
  describeMoves,
  describeStacks,
  describeStatus,
} from '../src/game/wording/effects';
import { describeGood } from '../src/game/wording/goods';
import { describeToll } from '../src/game/wording/lore';
import { Names } from '../src/game/wording/names';
import { speciesFacts } from '../src/game/wording/species-facts';
import { MOVE_KINDS } from '../src/rules/combat/kinds';
import type { Monster } from '../src/rules/combat/tables';
import { PROVISIONS, WARES } from '../src/rules/items/items';
import { priceOf } from '../src/rules/items/pedlar';
import { ofKind, row } from '../src/rules/registry';
import type { Choice } from '../src/rules/saga/tables';
import type { Row } from './vocabulary-tables';

const names = new Names(content);
const { duel, homestead, pedlar, valley } = content;
const { saga, year, seasons, wildfire, fieldcraft } = content as Required<typeof content>;
const monsters = ofKind(content, 'monster');

const titled = ({ id, name }: { id: string; name: string }): string => `${name} (\`${id}\`)`;
const lines = (parts: (string | undefined)[]): string => parts.filter(Boolean).join('<br>');
const exactly = (kind: Choice['kind'], id: string): string =>
  cardOf({ content, champion: null }, { kind, id }).exact;
const withRole = (wanted: Monster['role']): Monster[] =>
  monsters.filter(({ role }) => role === wanted);

function moveKindRows(): Row[] {
  const examples = monsters.flatMap(({ name, moves = [], phases = [] }) =>
    [moves, ...phases.map((phase) => phase.moves)].flatMap((list) =>
      describeMoves(content, list).map((words, index) => ({ name, words, move: list[index]! })),
    ),
  );
  return MOVE_KINDS.flatMap((kind) => {
    const example = examples.find(({ move }) => move.kind === kind);
    return example ? [[`\`${kind}\``, example.name, example.words]] : [];
  });
}

function repertoire({ moves = [], phases = [] }: Monster): string {
  return lines([
    moves.some(({ weight }) => weight) ? '_In any order:_' : '',
    ...describeMoves(content, moves),
    ...phases.flatMap((phase) => [
      `_Under ${phase.below}% HP, ${phase.name}:_ ${describeEffects(content, phase, 'monster')}`.trim(),
      ...describeMoves(content, phase.moves),
    ]),
  ]);
}

const monsterRows = (role: Monster['role']): Row[] => [
  ['Monster', 'Letter', 'HP', 'Nerve', 'Moves', 'Besides'],
  ...withRole(role).map((one) => [
    titled(one),
    `\`${one.letter}\``,
    one.hp,
    one.mp,
    repertoire(one),
    lines([
      describeEffects(content, one, 'monster'),
      one.aid && `As a friend: ${describeAid(content, one.aid)}.`,
      one.hungry ? 'Meat draws it.' : '',
    ]),
  ]),
];

function waveRule(pace: keyof typeof homestead.waves): string {
  const { first, every, size, grows, toughens, pays = 0 } = homestead.waves[pace];
  return `In round ${first}, then every ${every}; ${size} insurers, then ${grows} more and +${toughens}% resolve each time; ${counted(pays, 'coin')} for seeing one off`;
}

export const SAGA_TABLES: Record<string, Row[]> = {
  sagaNumbers: [
    ['Rule', 'Value'],
    ['A season', `${year.seasonRounds} rounds`],
    ['A monster notices the hero within', `${valley.notices} cells`],
    ['Friends help', `From ${duel.friends!.range} cells, every ${duel.friends!.every} exchanges`],
    ['Heal', `${duel.heal.hp} HP for ${duel.heal.mp} MP`],
    [
      'What would kill a plain organism costs',
      `${content.wounds.perPower} × the killer's power in HP, ${content.wounds.most} at most`,
    ],
    ['Armour points; blows without any', `${duel.armour}; ${times(duel.unarmoured!)}`],
    [
      'Burn',
      `${content.burn.damage} damage a round for ${content.burn.lasts} rounds, then ${content.burn.cools} to cool`,
    ],
    [
      'A round of rest',
      `${homestead.rest.anywhere} HP; at the cottage ${homestead.rest.hp} HP, ${homestead.rest.armour} armour and ${counted(homestead.rest.flask!, 'flask charge')}`,
    ],
    ['A level', `Each ${duel.xpPerLevel} XP, up to level ${duel.topLevel}`],
    ['Clearing a camp, den or vault', `${saga.siteXp} XP`],
    ['An offer; room for relics', `${saga.offerSize} choices at most; ${saga.relicRoom}`],
    [
      'A valley draws',
      `${saga.commons} kinds of common, ${saga.camps.length} camps, ${saga.vaults} vaults and ${saga.meetings} meetings, as far as they fit`,
    ],
    [
      'Wildfire',
      `${describeStacks(content, wildfire.inflicts)} to whoever stands in it, and ${wildfire.cottageDamage} a round to a cottage beside it; ash lies for ${wildfire.ash} rounds`,
    ],
    [
      'Bait',
      `Draws hunting animals from ${fieldcraft.bait.hunters} cells and guards from ${fieldcraft.bait.guards}, for up to ${fieldcraft.bait.lasts} rounds`,
    ],
    [
      'Animals run from a shout',
      `Within ${fieldcraft.herding.reach} cells, for ${fieldcraft.herding.rounds} rounds`,
    ],
    ['Seeds at the start; kept for trees', `${homestead.seeds}; ${homestead.keepsForTrees}`],
    ["A wave's letter", `${homestead.warning} rounds ahead, with ${saga.policiesOffered} policies`],
    ['Waves in the saga', waveRule('campaign')],
    ['Waves in homestead mode', waveRule('homestead')],
    ['Score', `As in the campaign, and ${year.hasteScore} for each 100 rounds that a win spares`],
  ],
  seasons: [
    ['Season', 'Plants', 'Crops', 'Fire runs', "Monsters' HP", 'Monsters', 'In short'],
    ...seasons.map((season) => [
      season.name,
      `×${season.growth}`,
      `×${season.crops}`,
      counted(season.fireRuns, 'cell'),
      `${season.hp}%`,
      describeEffects(content, season, 'monster'),
      season.about,
    ]),
    [
      ...[year.waking.name, '', '', '', `${year.waking.hp}%`],
      ...[describeEffects(content, year.waking, 'monster'), 'The Dragon, once the year is over.'],
    ],
  ],
  moveKinds: [['Kind', 'Such as', 'Its move'], ...moveKindRows()],
  statuses: [
    ['Status', 'Most stacks', 'Effect'],
    ...content.statuses!.map((one) => [titled(one), one.most, describeStatus(content, one)]),
  ],
  tolls: [
    ['Driven into', 'Toll'],
    ...content.tolls!.map((toll) => [toll.name, describeToll(content, toll)]),
  ],
  commons: monsterRows('common'),
  lords: monsterRows('lord'),
  dragons: monsterRows('dragon'),
  larders: [
    ['Lord', 'Larder'],
    ...withRole('lord').map((lord) => [lord.name, describeLarder(names, lord)]),
  ],
  mutations: [
    ['Mutation', 'HP', 'Effect'],
    ...content.mutations!.map((one) => [
      titled(one),
      times(one.hp),
      describeEffects(content, one, 'monster'),
    ]),
  ],
  relics: [
    ['Relic', 'Tags', 'Effect'],
    ...content.relics!.map((one) => [titled(one), one.tags.join(', '), exactly('relic', one.id)]),
  ],
  talents: [
    ['Hero', 'Talent', 'Tags', 'Effect'],
    ...content.talents!.map((one) => [
      row(content.heroes, one.hero).name,
      titled(one),
      one.tags.join(', '),
      exactly('talent', one.id),
    ]),
  ],
  gifts: [
    ['Gift', 'Where', 'Coins', 'Effect'],
    ...content.gifts!.map((one) => [
      titled(one),
      content.sites!.find(({ offers }) => offers?.includes(one.id))?.name ?? 'Camps',
      one.price ?? '',
      exactly('gift', one.id),
    ]),
  ],
  sites: [
    ['Site', 'Kind', 'What is there'],
    ...content.sites!.map((one) => [titled(one), one.kind, one.about]),
  ],
  provisions: [
    ['Good', 'Used', 'Effect'],
    ...PROVISIONS.map((good) => {
      const { duelOnly, do: deeds } = fieldcraft.goods[good];
      const where = duelOnly ? 'In a duel' : deeds.recall ? 'On the map' : 'Anywhere';
      return [`\`${good}\``, where, capitalised(describeGood(content, good))];
    }),
  ],
  stall: [
    ['Ware', 'Price', ...seasons.map(({ name }) => name)],
    ...WARES.map((ware) => [
      `\`${ware}\``,
      priceOf(content, ware),
      ...seasons.map((_, index) => pedlar.seasonal![index % pedlar.seasonal!.length]![ware]),
    ]),
    ['`relic`', pedlar.relicPrice!, ...seasons.map(() => 1)],
  ],
  insurers: [
    ['Insurer', 'Letter', 'What it does'],
    ...ofKind(content, 'insurer').map((one) => [
      one.name,
      `\`${one.letter}\``,
      capitalised(speciesFacts(one, names).join('; ')),
    ]),
  ],
  policies: [
    ['Policy', 'Cover', 'Small print', 'Exactly'],
    ...content.policies!.map((one) => [
      titled(one),
      one.about,
      one.smallPrint,
      homeCard(content, one).exact,
    ]),
  ],
  ordeals: [
    ['Ordeal', 'Name', 'The rule that it adds', 'Score'],
    ...content.ordeals!.map((one, index) => [index + 1, titled(one), one.about, `+${one.score}%`]),
  ],
  achievements: [
    ['Achievement', 'To earn it'],
    ...content.achievements!.map((one) => [titled(one), one.about]),
  ],
  buildings: [
    ['Building', 'Coins', 'What it is for', 'Exactly'],
    ...content.buildings!.map((one) => [
      titled(one),
      one.cost,
      one.about,
      homeCard(content, one).exact,
    ]),
  ],
};
