import { bearing, type Cell } from '../../core/grid';
import { capitalised, listed } from '../../core/words';
import type { Good } from '../../rules/hero/goods';
import { isBoss, isUnique } from '../../rules/monsters/nature';
import { ofKind, row } from '../../rules/tables/registry';
import type { Content, Species } from '../../rules/tables/tables';
import { HOME, LAIR } from '../../rules/world/place-names';
import type { View } from '../view/view';

export const GOOD_NAMES: Record<Good | 'kit', string> = {
  chivalry: 'Chivalry crop',
  health: 'Health crop',
  shell: 'shell',
  boomerang: 'boomerang',
  mushroom: 'mushroom',
  star: 'star',
  kit: 'repair kit',
  meat: 'piece of meat',
  guarana: 'guarana pod',
  berries: 'berry cluster',
  bell: 'hand bell',
};

/** "shells", "pieces of meat". */
export function goodsName(good: Good): string {
  return GOOD_NAMES[good].replace(/ of |$/, 's$&');
}

/** How sentences speak of species and places. */
export class Names {
  constructor(readonly content: Content) {}

  isHero(id: string | null): boolean {
    return id !== null && row(this.content.species, id).kind === 'human';
  }

  title(id: string): string {
    return row(this.content.species, id).name;
  }

  /** "the goblin", "the Dragon", "you"; with a mutation, "the huge goblin". */
  the(id: string, mutation?: string): string {
    const species = row(this.content.species, id);
    if (species.kind === 'human') return 'you';
    const unique = species.kind === 'monster' && isUnique(species);
    const trait = mutation ? `${row(this.content.mutations!, mutation).name.toLowerCase()} ` : '';
    return `the ${trait}${unique ? species.name : species.name.toLowerCase()}`;
  }

  /** "a wolf", "an antelope", "borsch", "the Dragon", "you". */
  a(id: string, mutation?: string): string {
    const species = row(this.content.species, id);
    const name = species.name.toLowerCase();
    if (species.kind === 'plant') return name;
    const definite = this.the(id, mutation);
    if (this.the(id) !== `the ${name}`) return definite;
    const noun = definite.slice('the '.length);
    return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
  }

  /** Whether even one of it takes a plural verb: berries do, but grass and sonchus do not. */
  isPlural(id: string): boolean {
    const { name, plural } = row(this.content.species, id);
    return name === plural && /[^isu]s$/.test(name);
  }

  plural(id: string): string {
    return row(this.content.species, id).plural.toLowerCase();
  }

  /** "the goblin and vampire keys". */
  keys(ids: readonly string[]): string {
    const names = listed(ids.map((id) => this.the(id).slice('the '.length)));
    return `the ${names} ${ids.length === 1 ? 'key' : 'keys'}`;
  }

  /** What waits in the lair: "Dragon", also where that is the family of several. */
  get boss(): string {
    const bosses = ofKind(this.content, 'monster').filter(isBoss);
    const [kind, ...others] = new Set(
      bosses.map(({ name, family }) => (family && bosses.length > 1 ? capitalised(family) : name)),
    );
    return kind === undefined || others.length > 0 ? 'Enemy' : kind;
  }

  place(id: string | null): string {
    if (id === null) return 'Valley';
    if (id === HOME) return 'Homestead';
    return id === LAIR
      ? `${this.boss}'s Lair`
      : row([...this.content.locations, ...(this.content.sites ?? [])], id).name;
  }
}

/** "Goblin bruiser", "Huge goblin bruiser". */
export function monsterTitle(
  content: Content,
  { name }: Species,
  mutation?: string | null,
): string {
  return mutation ? `${row(content.mutations!, mutation).name} ${name.toLowerCase()}` : name;
}

/** " (SW)", or nothing on the spot. */
export function whichWay({ map, hero }: View, cell: Cell): string {
  const way = hero && bearing(map.grid.point(hero.cell), map.grid.point(cell));
  return way ? ` (${way})` : '';
}
