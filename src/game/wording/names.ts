import { listed } from '../../core/words';
import type { Good } from '../../rules/hero/pack';
import { row } from '../../rules/registry';
import type { Content } from '../../rules/tables';
import { HOME, LAIR } from '../../rules/world';

export const GOOD_NAMES: Record<Good | 'kit', string> = {
  chivalry: 'Chivalry crop',
  health: 'Health crop',
  shell: 'shell',
  boomerang: 'boomerang',
  mushroom: 'mushroom',
  star: 'star',
  kit: 'repair kit',
};

/** How sentences speak of species and places. */
export class Names {
  constructor(readonly content: Content) {}

  isHero(id: string | null): boolean {
    return id !== null && row(this.content.species, id).kind === 'human';
  }

  title(id: string): string {
    return row(this.content.species, id).name;
  }

  /** "the goblin", "the Dragon", "you". */
  the(id: string): string {
    const species = row(this.content.species, id);
    if (species.kind === 'human') return 'you';
    const unique = species.kind === 'monster' && species.guardsLair;
    return `the ${unique ? species.name : species.name.toLowerCase()}`;
  }

  /** "a wolf", "an antelope", "borsch", "the Dragon", "you". */
  a(id: string): string {
    const species = row(this.content.species, id);
    const name = species.name.toLowerCase();
    if (species.kind === 'plant') return name;
    return this.the(id) === `the ${name}`
      ? `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`
      : this.the(id);
  }

  plural(id: string): string {
    return row(this.content.species, id).plural.toLowerCase();
  }

  /** "the goblin and vampire keys". */
  keys(ids: readonly string[]): string {
    const names = listed(ids.map((id) => this.title(id).toLowerCase()));
    return `the ${names} ${ids.length === 1 ? 'key' : 'keys'}`;
  }

  place(id: string | null): string {
    if (id === null) return 'Valley';
    if (id === HOME) return 'Homestead';
    return id === LAIR ? "Dragon's Lair" : row(this.content.locations, id).name;
  }
}
