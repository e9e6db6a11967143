// Judges a saga's achievements, once after each of the hero's commands.
import type { GameEvent } from '../round/events';
import { row } from '../tables/registry';
import { champion, type World } from '../world/world';
import type { TallyName } from './feat-names';
import { DEEDS, TALLIES } from './feats';
import type { Achievement, Saga } from './tables';
import { isFed } from './year/larders';

/** What must be noted before a command, since a duel's end takes it away. */
interface Standing {
  duels: number;
  starved: boolean;
}

type Win = Saga['duels'][number] & { starved: boolean };
type Condition = Achievement['when'];

/** Null in a game without achievements. */
export function standingOf(world: World): Standing | null {
  const { saga, duel } = world;
  if (!saga?.achievements) return null;
  const starved = duel?.enemy.species.larder !== undefined && !isFed(world, duel.enemy);
  return { duels: saga.duels.length, starved };
}

function winFits(world: World, win: Win, wanted: NonNullable<Condition['duel']>): boolean {
  const enemy = row(world.content.species, win.enemy);
  const { hp, maxHp } = champion(world).vitals;
  return (
    (!wanted.role || (enemy.kind === 'monster' && (enemy.role ?? 'common') === wanted.role)) &&
    (!wanted.champion || win.mutation !== null) &&
    (!wanted.starved || win.starved) &&
    (!wanted.unhurt || win.hpLost === 0) &&
    (wanted.hpBelow === undefined || hp * 100 < maxHp * wanted.hpBelow)
  );
}

function holds(
  world: World,
  { deed, duel, atLeast }: Condition,
  events: readonly GameEvent[],
  win: Win | undefined,
): boolean {
  if (duel && !(win && winFits(world, win, duel))) return false;
  if (deed && !events.some((event) => DEEDS[deed](event, world))) return false;
  for (const key in atLeast) {
    const tally = key as TallyName;
    if (TALLIES[tally](world) < atLeast[tally]!) return false;
  }
  return true;
}

/** `events` are all that the command has led to. Each achievement that it earns is added to them. */
export function awardAchievements(world: World, before: Standing, events: GameEvent[]): void {
  const saga = world.saga!;
  const fought = saga.duels[before.duels];
  const win = fought?.won ? { ...fought, starved: before.starved } : undefined;
  for (const { id, when } of world.content.achievements ?? []) {
    if (saga.achievements!.includes(id) || !holds(world, when, events, win)) continue;
    saga.achievements!.push(id);
    events.push({ type: 'achieved', achievement: id });
  }
}
