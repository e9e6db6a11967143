// The words that an achievement's condition is made of.
import { buildOf } from '../hero/build';
import { questWonBy } from '../quest/keys';
import type { EventType, GameEvent } from '../round/events';
import { row } from '../tables/registry';
import { champion, heroOf, type World } from '../world/world';
import type { DeedName, TallyName } from './feat-names';
import { hasYear, yearLength } from './year/calendar';

type Deed = (event: GameEvent, world: World) => boolean;

function deed<T extends EventType>(
  type: T,
  fits: (event: GameEvent<T>, world: World) => boolean = () => true,
): Deed {
  return (event, world) => event.type === type && fits(event as GameEvent<T>, world);
}

const ofMonster = ({ species }: { species: string }, { content }: World): boolean =>
  row(content.species, species).kind === 'monster';

/** Each is told by one event. */
export const DEEDS: Record<DeedName, Deed> = {
  sow: deed('sown'),
  harvest: deed('harvested', ({ stage }) => stage === 'grown'),
  plant: deed('planted'),
  repel: deed('wave-repelled'),
  sign: deed('signed'),
  toll: deed('tolled', ofMonster),
  'toll-kill': deed('died', (event, world) => event.how === 'toll' && ofMonster(event, world)),
  sidestep: deed('overshot'),
  bait: deed('baited'),
  wildfire: deed('fire-caught'),
};

function largestSet(world: World): number {
  const tags = buildOf(world.content, champion(world).sheet).flatMap((held) => held.tags);
  return Math.max(0, ...tags.map((tag) => tags.filter((other) => other === tag).length));
}

/** Each is a number that the state of a game tells. */
export const TALLIES: Record<TallyName, (world: World) => number> = {
  relics: (world) => champion(world).sheet.relics?.length ?? 0,
  /** The most relics and talents that have one tag. */
  sharedTag: largestSet,
  buildings: (world) => champion(world).sheet.buildings?.length ?? 0,
  burningCells: ({ saga }) => saga?.fires?.length ?? 0,
  victories: (world) => (!heroOf(world).fall && questWonBy(world) ? 1 : 0),
  /** Whole seasons, until the year ends. */
  seasonsLeft: (world) =>
    hasYear(world)
      ? Math.floor((yearLength(world.content) - world.round) / world.content.year!.seasonRounds)
      : 0,
  ordeal: ({ saga }) => saga?.ordeal ?? 0,
};
