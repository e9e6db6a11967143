import { ordealsUpTo } from '../../content/old-saga/under-ordeals';
import type { Cell } from '../../core/grid';
import type { Monster } from '../../rules/combat/tables';
import { isSheltered } from '../../rules/ecology/needs';
import { policiesOffered } from '../../rules/homestead/policies';
import type { Policy } from '../../rules/homestead/tables';
import { openOffer, type Offer } from '../../rules/old-saga/offers';
import type { Choice, Ordeal, Saga, Site } from '../../rules/old-saga/tables';
import { hasYear, seasonIndex, yearIsOver, yearLength } from '../../rules/old-saga/year/calendar';
import { isFed, larderCount } from '../../rules/old-saga/year/larders';
import type { Season } from '../../rules/old-saga/year/tables';
import { bossesOf } from '../../rules/quest/keys';
import { row } from '../../rules/tables/registry';
import { fullVitals, isMonster, type Creature } from '../../rules/world/organism';
import type { World } from '../../rules/world/world';
import type { Opponent } from '../view/duel-view';

export interface SiteView {
  id: string;
  row: Site;
  centre: Cell;
  clearedIn: number | null;
  /** Who is left there, the lord or the champion first. Rumour tells that much, and the kind of prize. */
  guards: Opponent[];
  prize: Choice['kind'] | null;
  /** How many of its lord's larder are in his land. */
  larder: number | null;
  /** The middle of that land. */
  post: Cell;
}

export interface Calendar {
  season: Season;
  /** Undefined in the last. */
  next: Season | undefined;
  /** Until the season turns, and until the year ends. */
  roundsLeft: number;
  yearLeft: number;
  /** How many turns of the season the boss has seen. */
  grown: number;
}

export interface SagaView {
  calendar: Calendar | null;
  /** Those in force. */
  ordeals: Ordeal[];
  achievements: string[];
  policies: Policy[];
  dragon: Monster | undefined;
  lords: Monster[];
  offer: Offer | null;
  /** The offers behind that one. */
  waiting: number;
  duels: Saga['duels'];
  /** How many lords have died fed, and so left the boss the larger. */
  tributes: number;
  /** Whether beasts leave him alone where he stands. */
  sheltered: boolean;
  sites(): SiteView[];
}

function sitesOf(world: World, { sites, prizes }: Saga): SiteView[] {
  const monsters = world.board.creatures().filter(isMonster);
  return sites.map(({ id, centre, clearedIn }) => {
    const rank = ({ species, mind }: Creature<Monster>): number =>
      species.role === 'lord' ? 0 : mind.mutation ? 1 : 2;
    const posted = monsters
      .filter(({ mind }) => mind.site === id)
      .sort((a, b) => rank(a) - rank(b));
    const guards = posted.map((one): Opponent => ({
      species: one.species,
      mutation: one.mind.mutation,
      grown: one.mind.grown,
      fed: isFed(world, one),
      vitals: fullVitals(one.vitals.maxHp, one.vitals.maxMp),
    }));
    const larder = posted[0]?.species.larder ? larderCount(world, posted[0]) : null;
    const prize = (prizes[id] ?? prizes[guards[0]?.species.id ?? ''])?.[0]?.kind ?? null;
    return {
      id,
      row: row(world.content.sites!, id),
      centre,
      clearedIn,
      guards,
      prize,
      larder,
      post: posted[0]?.mind.home ?? centre,
    };
  });
}

function calendarOf(world: World): Calendar {
  const { content, round } = world;
  const index = seasonIndex(world);
  return {
    season: content.seasons![index]!,
    next: content.seasons![index + 1],
    roundsLeft: Math.max(0, (index + 1) * content.year!.seasonRounds - round),
    yearLeft: Math.max(0, yearLength(content) - round),
    grown: index + Number(yearIsOver(world)),
  };
}

export function sagaView(world: World): SagaView | null {
  const { saga, quest, content } = world;
  if (!saga) return null;
  let sites: SiteView[] | undefined;
  return {
    calendar: hasYear(world) ? calendarOf(world) : null,
    ordeals: ordealsUpTo(content, saga.ordeal),
    achievements: [...(saga.achievements ?? [])],
    policies: policiesOffered(world),
    dragon: quest ? bossesOf(world)[0] : undefined,
    lords: (quest?.keys ?? []).map((id) => row(content.species, id) as Monster),
    offer: structuredClone(openOffer(world)),
    waiting: Math.max(0, saga.offers.length - 1),
    duels: [...saga.duels],
    tributes: saga.tributes ?? 0,
    sheltered: isSheltered(world),
    sites: () => (sites ??= sitesOf(world, saga)),
  };
}
