import { canReach } from '../../game/advisor/paths';
import type { Sighting } from '../../game/view/map-view';
import type { View } from '../../game/view/view';
import type { Stop } from '../../game/wording/stops';
import { row } from '../../rules/tables/registry';
import { HOME } from '../../rules/world/place-names';
import type { Happening } from '../sessions/happenings';
import type { Errand } from './orders';

/** A beast that is this many steps off still leaves him a round to burn or shout. */
const TOO_CLOSE = 3;

/** A monster that hunts him, an insurer whom he could answer, or a beast that could soon bite. */
function isThreat({ map, hero, content, saga }: View, { cell, aim, danger }: Sighting): boolean {
  if (aim === 'calling') return map.grid.range(hero!.cell, cell) <= content.homestead.shout.reach;
  if (danger !== 'attacks') return false;
  return aim !== null || (!saga?.sheltered && canReach(map, cell, hero!.cell, TOO_CLOSE));
}

function threatsIn(view: View): Sighting[] {
  const { map, hero, content } = view;
  return hero
    ? map.sightings(hero.cell, content.valley.sight).filter((one) => isThreat(view, one))
    : [];
}

/** The one judge of what interrupts an errand outside a duel: any harm, a new threat, and some news. */
export class Lookout {
  /** Each threat stops it once, so that asking again presses on. */
  private readonly known: Set<number>;
  private readonly cottageKnown: boolean;
  private readonly homeward: boolean;
  /** Chores at home give way to every insurer at work or within earshot, and not only to a new one. */
  private readonly atChores: boolean;

  constructor(
    view: View,
    private readonly errand: Errand,
  ) {
    this.known = new Set(threatsIn(view).map(({ id }) => id));
    this.cottageKnown = view.homestead?.assessed ?? false;
    this.homeward = errand.type === 'travel' && errand.place === HOME;
    this.atChores = errand.type === 'rest' || errand.type === 'tend';
  }

  /** Call it after each step that began on the map. */
  disturbance(view: View, happenings: readonly Happening[]): Stop | null {
    for (const happening of happenings) {
      if (happening.type === 'duel-opened')
        return this.errand.type === 'fight' ? null : { why: 'duel', species: happening.enemy };
      if (
        happening.type === 'hurt' &&
        row(view.content.species, happening.species).kind === 'human'
      )
        return {
          why: 'hurt',
          species: happening.by,
          ailment: happening.by ? undefined : happening.move,
        };
    }
    const news = happenings.map((one) => this.news(view, one)).find((stop) => stop !== null);
    return news ?? this.threat(view);
  }

  private threat(view: View): Stop | null {
    const threat = threatsIn(view).find(
      ({ id, aim }) => !this.known.has(id) || (this.atChores && aim === 'calling'),
    );
    return threat ? { why: 'threat', species: threat.species.id } : null;
  }

  /** Only what needs an answer from the player. */
  private news({ saga }: View, { type }: Happening): Stop | null {
    const { errand, homeward, atChores, cottageKnown } = this;
    switch (type) {
      case 'season':
      case 'woke':
        return { why: 'season' };
      case 'discovered':
        // To find something is what one explores for.
        return errand.type === 'explore' || errand.type === 'run' ? { why: 'discovery' } : null;
      case 'wave-announced':
        // A letter with policies is a question, wherever he is going.
        return !homeward || saga?.policies.length ? { why: 'wave' } : null;
      case 'wave-arrived':
        return atChores ? { why: 'wave' } : null;
      case 'cottage-damaged':
        return atChores || !(homeward || cottageKnown) ? { why: 'cottage' } : null;
      default:
        return null;
    }
  }
}
