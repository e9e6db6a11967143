import { counted, listed } from '../../core/words';
import type { Animal, Plant } from '../../rules/ecology/tables';
import type { Species } from '../../rules/tables';
import { describeTrick } from './abilities';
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

function plantFacts({ spreads, aura, poisonous, strengthens }: Plant): Facts {
  return [
    `has ${counted(spreads, 'try', 'tries')} a round to spread`,
    aura && 'kills the animals beside it',
    poisonous && 'kills its eater',
    strengthens && `gives its eater ${strengthens} power`,
  ];
}

function factsByKind(species: Species, names: Names): Facts {
  switch (species.kind) {
    case 'animal':
      return animalFacts(species, names);
    case 'plant':
      return plantFacts(species);
    case 'monster':
      return [
        `has ${species.hp} HP and ${species.mp} MP`,
        `hits for ${species.damage}`,
        `${species.special.name}: ${describeTrick(species)}`,
        species.carriesKey && 'carries a key',
      ];
    case 'insurer':
      return [
        `has ${species.resolve} resolve in the first wave`,
        `takes ${species.takes} ${species.calls === 'hero' ? 'MP' : 'cottage HP'} a round`,
      ];
    case 'tree':
      return [
        `costs ${counted(species.seeds, 'seed')}`,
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
