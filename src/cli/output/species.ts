// What `species` tells of each.
import { capitalised, printable } from '../../core/words';
import { allMovesOf } from '../../game/tactics/snapshot';
import { aboutRow } from '../../game/tactics/wording/names';
import { Names } from '../../game/wording/names';
import { speciesFacts } from '../../game/wording/species-facts';
import type { Content } from '../../rules/tables/tables';
import type { Move, Content as TacticsContent } from '../../rules/tactics/model/tables';
import type { Ink } from './for-people';

interface Listing {
  /** As --json prints it. */
  row: { id: string; letter: string; about: string; facts: string[] };
  colour: number;
  brief: string;
}

export function worldListings(content: Content): Listing[] {
  const names = new Names(content);
  return content.species.map((species) => {
    const { id, name, kind, letter, power, initiative, about, colour } = species;
    const facts = speciesFacts(species, names);
    return {
      row: { id, name, kind, letter, power, initiative, about, facts },
      colour,
      brief: `${kind}, power ${power}, initiative ${initiative}`,
    };
  });
}

function describeMove({ name, shape, reach, damage, quick, slow }: Move): string {
  const notes = [shape, `reach ${reach}`, quick && 'quick', slow && 'slow'].filter(Boolean);
  return `${name}${damage > 0 ? ` for ${damage}` : ''} (${notes.join(', ')})`;
}

export function tacticsListings(content: TacticsContent): Listing[] {
  return content.species.map((species) => {
    const { id, name, role, letter, colour } = species;
    // The hero's is that of his class.
    const hp = role === 'hero' ? null : species.hp;
    const facts = [...new Set(allMovesOf(species).map(describeMove))];
    return {
      row: { id, name, role, letter, hp, about: aboutRow(species), facts },
      colour,
      brief: hp === null ? role : `${role}, ${hp} HP`,
    };
  });
}

export function listingText({ row, colour, brief }: Listing, ink: Ink): string {
  const { id, letter, about, facts } = row;
  const head = ink.ansi256(colour).bold(`${letter} ${id}`);
  const lines = [about, ...(facts.length > 0 ? [`${capitalised(facts.join('; '))}.`] : [])];
  return `${head} (${brief})\n${lines.map((line) => `  ${printable(line)}\n`).join('')}`;
}
