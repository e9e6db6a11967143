// What an errand may pass over, because it needs no answer from the player.
import type { Sighting } from '../../game/view/map-view';
import type { View } from '../../game/view/view';
import { row } from '../../rules/registry';
import { HOME } from '../../rules/world';
import type { Happening } from '../happenings';
import type { Errand } from './orders';

/** More bites than this in one errand are a siege, however well he is. */
const MOST_NIPS = 2;

export class Composure {
  private nips = 0;
  private readonly homeward: boolean;

  constructor(
    private readonly errand: Errand,
    private readonly atChores: boolean,
  ) {
    this.homeward = errand.type === 'travel' && errand.place === HOME;
  }

  /** A nip leaves him half his HP. One who rests is hurt already, and minds only a large bite. */
  private isNip({ champion }: View, harm: number): boolean {
    if (!champion) return false;
    const { hp, maxHp } = champion;
    return 2 * (hp - harm) >= maxHp || (this.errand.type === 'rest' && 4 * harm <= hp);
  }

  /** An insurer can be answered only within earshot, and a beast need not be if it can only nip. */
  ignoresThreat(view: View, { aim, cell, wound }: Sighting): boolean {
    if (aim === null) return view.saga?.sheltered === true || this.isNip(view, wound);
    const { map, hero, content } = view;
    return aim === 'calling' && map.grid.range(hero!.cell, cell) > content.homestead.shout.reach;
  }

  /** Call it once for each happening, since it counts the bites. */
  ignores(view: View, happening: Happening): boolean {
    switch (happening.type) {
      case 'discovered':
        // To find something is what one explores for.
        return this.errand.type !== 'explore' && this.errand.type !== 'run';
      case 'wave-announced':
        // A letter with policies is a question, wherever he is going.
        return this.homeward && !view.saga?.policies.length;
      case 'wave-arrived':
        return !this.atChores;
      case 'cottage-damaged':
        return this.homeward;
      case 'hurt': {
        const kindOf = (id: string): string => row(view.content.species, id).kind;
        const { species, by, amount } = happening;
        if (!by || kindOf(species) !== 'human' || kindOf(by) !== 'animal') return false;
        return ++this.nips <= MOST_NIPS && this.isNip(view, amount);
      }
      default:
        return false;
    }
  }
}
