import { counted, listed } from '../../core/words';
import type { Monster, MonsterMove } from '../../rules/combat/tables';
import type { Animal, Plant } from '../../rules/ecology/tables';
import type { Source } from '../../rules/effects/effect';
import type { Species } from '../../rules/tables/tables';
import { describeTrick } from './abilities';
import {
  describeAid,
  describeEffects,
  describeLarder,
  describeMoves,
  describeStacks,
} from './effects';
import type { Names } from './names';

type Facts = (string | false | 0 | null)[];

function animalFacts(
  { moves, idles, seeks, immuneTo, shell, escapes, needs }: Animal,
  names: Names,
): Facts {
  return [
    moves === 'cautious' && 'never steps onto anything stronger',
    moves === 'leaps' && 'leaps 2 cells',
    seeks && `walks toward ${names.plural(seeks)}`,
    idles && `stays put in ${idles}% of rounds`,
    shell && `turns back attackers with power under ${shell}`,
    escapes && `escapes ${escapes}% of its fights`,
    immuneTo.length && `is immune to ${listed(immuneTo.map((id) => names.plural(id)))}`,
    needs.eats.length &&
      `goes after ${listed(needs.eats.map((id) => names.plural(id)))} when hungry`,
  ];
}

function plantFacts(
  { spreads, aura, poisonous, strengthens, inflicts }: Plant,
  { content }: Names,
): Facts {
  return [
    `has ${counted(spreads, 'try', 'tries')} a round to spread`,
    aura && 'kills the animals beside it',
    inflicts !== undefined &&
      `gives ${describeStacks(content, inflicts)} a round to whatever has hit points beside it`,
    poisonous && 'kills its eater',
    strengthens && `gives its eater ${strengthens} power`,
  ];
}

/** A fact is a phrase, and whoever shows it adds the full stop. */
const phrase = (sentence: string): string => sentence.replace(/\.$/, '');

function movesFacts(moves: readonly MonsterMove[], { content }: Names): string[] {
  const rolled = moves.some(({ weight }) => weight);
  return describeMoves(content, moves).map(
    (words, index) => `${rolled ? 'At random' : `Move ${index + 1}`}: ${phrase(words)}`,
  );
}

function monsterFacts(monster: Monster, names: Names): Facts {
  const { hp, mp, damage, special, moves, phases = [], aid, carriesKey } = monster;
  const { content } = names;
  const own = (source: Source): string => phrase(describeEffects(content, source, 'monster'));
  const daunted = moves?.some(({ needsNerve }) => needsNerve);
  return [
    `has ${hp} HP and ${mp} ${content.saga ? 'nerve' : 'MP'}`,
    ...(moves ? movesFacts(moves, names) : [`hits for ${damage}`]),
    daunted === true &&
      `if it loses its nerve for a move that it has announced, it hits for ${damage}`,
    describeTrick(monster) && `${special.name}: ${describeTrick(monster)}`,
    own(monster),
    ...phases.flatMap((phase) => [
      `under ${phase.below}% HP: ${phase.name}`,
      own(phase),
      ...movesFacts(phase.moves, names),
    ]),
    monster.larder !== undefined && phrase(describeLarder(names, monster)),
    aid !== undefined && `for a friend in a duel: ${describeAid(content, aid)}`,
    carriesKey && 'carries a key',
  ];
}

function factsByKind(species: Species, names: Names): Facts {
  switch (species.kind) {
    case 'animal':
      return animalFacts(species, names);
    case 'plant':
      return plantFacts(species, names);
    case 'monster':
      return monsterFacts(species, names);
    case 'insurer':
      return [
        `has ${species.resolve} resolve in the first wave`,
        `takes ${species.takes} ${species.calls === 'hero' ? 'MP' : 'cottage HP'} a round`,
        species.fellsTrees === true && 'fells your trees first',
        species.shields !== undefined &&
          `keeps shouts off its colleagues within ${counted(species.shields, 'cell')}`,
        species.rallies !== undefined &&
          `gives its colleagues ${species.rallies} resolve a round, and takes them with it when it goes`,
      ];
    case 'tree':
      return [
        !species.wild && `costs ${counted(species.seeds, 'seed')}`,
        `has ${species.hp} HP`,
        species.strikes && `deals ${species.strikes.damage} every ${species.strikes.every} rounds`,
        species.drowses !== null && 'makes enemies act every other round',
        species.reach && `reaches ${counted(species.reach, 'cell')}`,
      ];
    default:
      return [];
  }
}

/** What a species does, a phrase at a time, read from its row. */
export function speciesFacts(species: Species, names: Names): string[] {
  return factsByKind(species, names).filter((fact): fact is string => Boolean(fact));
}
