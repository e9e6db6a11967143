import { canReach } from '../../game/advisor/paths';
import type { View } from '../../game/view/view';
import type { Stop } from '../../game/wording/stops';
import type { Happening } from '../happenings';
import { Composure } from './composure';
import type { Errand } from './orders';

/** A hunting animal further off than this is not yet worth stopping for. */
const TOO_CLOSE = 4;
/** A saga's valley is full of wolves, and two steps still leave him a round to burn or shout. */
const TOO_CLOSE_IN_SAGA = 2;

function callerInEarshot({ map, hero, content }: View): string | undefined {
  return map
    .sightings(hero!.cell, content.homestead.shout.reach)
    .find(({ aim }) => aim === 'calling')?.species.id;
}

/** The one judge of what interrupts an errand. Each threat stops it once. */
export class Lookout {
  private readonly known = new Set<number>();

  private readonly cottageKnown: boolean;

  /** Chores at home give way to every insurer at work or within earshot, and not only to a new one. */
  private readonly atChores: boolean;

  private readonly composure: Composure | null;

  constructor(view: View, errand: Errand, composed: boolean) {
    this.atChores = errand.type === 'rest' || errand.type === 'tend';
    this.composure = composed ? new Composure(errand, this.atChores) : null;
    this.cottageKnown = view.homestead?.assessed ?? false;
    this.newThreat(view);
  }

  private newThreat(view: View): string | undefined {
    const { map, hero, content, saga } = view;
    if (!hero) return undefined;
    const tooClose = saga ? TOO_CLOSE_IN_SAGA : TOO_CLOSE;
    let nearest: string | undefined;
    for (const sighting of map.sightings(hero.cell, content.valley.sight)) {
      const { id, species, cell, aim, danger } = sighting;
      if ((danger !== 'attacks' && aim !== 'calling') || this.known.has(id)) continue;
      if (this.composure?.ignoresThreat(view, sighting)) continue;
      if (aim === null && !canReach(map, cell, hero.cell, tooClose)) continue;
      this.known.add(id);
      nearest ??= species.id;
    }
    return nearest;
  }

  disturbance(view: View, happenings: readonly Happening[]): Stop | null {
    const isHero = (id: string): boolean =>
      view.content.species.some((species) => species.id === id && species.kind === 'human');
    for (const happening of happenings) {
      if (this.composure?.ignores(view, happening)) continue;
      if (happening.type === 'duel-opened') return { why: 'duel', species: happening.enemy };
      if (happening.type === 'wave-announced' || happening.type === 'wave-arrived')
        return { why: 'wave' };
      // Only as it begins, or he could never walk home to stop it.
      if (happening.type === 'cottage-damaged' && (this.atChores || !this.cottageKnown))
        return { why: 'cottage' };
      if (happening.type === 'season' || happening.type === 'woke') return { why: 'season' };
      if (happening.type === 'discovered') return { why: 'discovery' };
      if (happening.type === 'hurt' && happening.by && isHero(happening.species)) {
        return { why: 'hurt', species: happening.by };
      }
    }
    const species = this.newThreat(view) ?? (this.atChores ? callerInEarshot(view) : undefined);
    return species ? { why: 'threat', species } : null;
  }
}
