import type { Cell } from '../../core/grid';
import type { Monster } from '../../rules/combat/tables';
import { fullVitals, isMonster, type Creature } from '../../rules/organism';
import { bossesOf } from '../../rules/quest/keys';
import { row } from '../../rules/registry';
import { openOffer, type Offer } from '../../rules/saga/offers';
import type { Choice, Saga, Site } from '../../rules/saga/tables';
import type { World } from '../../rules/world';
import type { Opponent } from './duel-view';

export interface SiteView {
  id: string;
  row: Site;
  centre: Cell;
  clearedIn: number | null;
  /** Who is left there, the lord or the champion first. Rumour tells that much, and the kind of prize. */
  guards: Opponent[];
  prize: Choice['kind'] | null;
}

export interface SagaView {
  dragon: Monster | undefined;
  lords: Monster[];
  offer: Offer | null;
  /** The offers behind that one. */
  waiting: number;
  duels: Saga['duels'];
  sites(): SiteView[];
}

function sitesOf(world: World, { sites, prizes }: Saga): SiteView[] {
  const monsters = world.board.creatures().filter(isMonster);
  return sites.map(({ id, centre, clearedIn }) => {
    const rank = ({ species, mind }: Creature<Monster>): number =>
      species.role === 'lord' ? 0 : mind.mutation ? 1 : 2;
    const guards = monsters
      .filter(({ mind }) => mind.site === id)
      .sort((a, b) => rank(a) - rank(b))
      .map(({ species, vitals, mind }) => ({
        species,
        mutation: mind.mutation,
        vitals: fullVitals(vitals.maxHp, vitals.maxMp),
      }));
    const prize = (prizes[id] ?? prizes[guards[0]?.species.id ?? ''])?.[0]?.kind ?? null;
    return { id, row: row(world.content.sites!, id), centre, clearedIn, guards, prize };
  });
}

export function sagaView(world: World): SagaView | null {
  const { saga, quest, content } = world;
  if (!saga) return null;
  let sites: SiteView[] | undefined;
  return {
    dragon: quest ? bossesOf(world)[0] : undefined,
    lords: (quest?.keys ?? []).map((id) => row(content.species, id) as Monster),
    offer: structuredClone(openOffer(world)),
    waiting: Math.max(0, saga.offers.length - 1),
    duels: [...saga.duels],
    sites: () => (sites ??= sitesOf(world, saga)),
  };
}
