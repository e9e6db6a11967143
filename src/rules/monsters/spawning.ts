import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import type { Monster } from '../combat/tables';
import { fullHp } from '../old-saga/year/calendar';
import { ofKind, row } from '../tables/registry';
import { freshMind, fullVitals, type Creature } from '../world/organism';
import { inSight } from '../world/sight';
import type { Place } from '../world/state';
import { placeAt, type World } from '../world/world';

/** The first of each kind to die yields its key, so no pick here can make a key scarce. */
export function orderReplacement(world: World, { mind }: Creature<Monster>): void {
  const place = world.places.find(({ centre }) => centre === mind.home);
  if (world.drawn || !place || !world.content.locations.some(({ id }) => id === place.id)) return;
  const due = world.round + world.content.valley.replacedAfter;
  world.quest?.replacements.push({ place: place.id, due });
}

/** A free cell of a place that the hero cannot see, or else the farthest from him. */
export function lurkingSpot(world: World, place: Place): Cell | undefined {
  const { board, dice, hero } = world;
  const free = board.grid
    .disc(place.centre, place.radius)
    .filter((cell) => board.free(cell) && placeAt(world, cell) === place);
  return (
    dice.monsters.pick(free.filter((cell) => !hero || !inSight(world, cell))) ??
    least(free, (cell) => -board.grid.steps(cell, hero?.body.cell ?? cell))
  );
}

export function replaceMonsters(world: World): void {
  const { quest, content, dice } = world;
  const next = quest?.replacements[0];
  if (!quest || !next || next.due > world.round) return;
  const place = row(world.places, next.place);
  const cell = lurkingSpot(world, place);
  if (cell === undefined) return;
  const kind = dice.monsters.pick(row(content.locations, place.id).monsters)!;
  summon(world, row(ofKind(content, 'monster'), kind), cell, place);
  quest.replacements.shift();
}

export function summon(
  world: World,
  species: Monster,
  cell: Cell,
  haunt: Omit<Place, 'id'>,
  mutation?: string,
): Creature<Monster> {
  const vitals = fullVitals(
    fullHp(world.content, species, mutation, undefined, world.saga?.tributes),
    species.mp,
  );
  const mind = freshMind('roaming', haunt.centre, haunt.radius);
  if (mutation) mind.mutation = mutation;
  return world.board.add(Object.assign(world.board.create(species, cell), { vitals, mind }));
}
