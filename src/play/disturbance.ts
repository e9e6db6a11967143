import type { View } from '../game/view/view';
import type { Stop } from '../game/wording/stops';
import type { Happening } from './happenings';

/** A hunting animal further off than this is not yet worth stopping for. */
const TOO_CLOSE = 5;

/** The one judge of what interrupts an errand. Each threat stops it once. */
export class Lookout {
  private readonly known = new Set<string>();

  constructor(view: View) {
    this.newThreat(view);
  }

  private newThreat({ map, hero, content }: View): string | undefined {
    if (!hero) return undefined;
    let nearest: string | undefined;
    for (const { id, species, cell, aim, danger } of map.sightings(
      hero.cell,
      content.valley.sight,
    )) {
      const prowls = species.kind === 'monster' && !species.guardsLair && danger === 'attacks';
      const stalks = danger === 'attacks' && map.grid.steps(hero.cell, cell) <= TOO_CLOSE;
      const key = `${id}:${aim}`;
      if (!(prowls || stalks) || this.known.has(key)) continue;
      this.known.add(key);
      nearest ??= species.id;
    }
    return nearest;
  }

  disturbance(view: View, happenings: readonly Happening[]): Stop | null {
    const isHero = (id: string): boolean =>
      view.content.species.some((species) => species.id === id && species.kind === 'human');
    for (const happening of happenings) {
      if (happening.type === 'duel-opened') return { why: 'duel', species: happening.enemy };
      if (happening.type === 'hurt' && happening.by && isHero(happening.species)) {
        return { why: 'hurt', species: happening.by };
      }
    }
    const species = this.newThreat(view);
    return species ? { why: 'threat', species } : null;
  }
}
