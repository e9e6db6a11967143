// What a season does to a location while the hero is elsewhere.
import { least } from '../../../core/arithmetic';
import type { Dice } from '../../../core/dice';
import type { Cell } from '../../../core/grid';
import { addActor, removeActor } from '../model/actors';
import { freeCellNear, groundAt, stepsFrom, walkable } from '../model/board';
import type { News } from '../model/events';
import { groundIndex, rowOf } from '../model/rows';
import type { Actor, Region, State } from '../model/state';
import { cellsIn, isIn } from '../model/year';

/** How many steps a beast goes for a season's food: prey, and pasture. */
const RANGE = { hunting: 30, grazing: 4 };
/** Beasts of one kind, this near each other, breed until they are this many. */
const HERD = { within: 4, most: 3 };

/** Nothing harmful grows this near to where he comes in. */
const PORCH = 3;

/** A beast this near to a lord is counted as of his pen. */
const PEN_WITHIN = 8;

interface Tally {
  what: 'bred' | 'starved' | 'eaten';
  actor: Actor;
}

function regrow(state: State, region: Region, dice: Dice): News[] {
  const grown: string[] = [];
  state.ground = state.ground.slice();
  for (const cell of cellsIn(state, region)) {
    const open = state.grid.range(cell, region.gate) > PORCH;
    const { becomes = [] } = groundAt(state, cell);
    const next = dice.pick(
      becomes.filter((id) => open || !rowOf(state.content.grounds, id).onEnter),
    );
    if (next === undefined) continue;
    state.ground[cell] = groundIndex(state.content, next);
    if (groundAt(state, cell).about) grown.push(next);
  }
  const commonest = least(new Set(grown), (id) => -grown.filter((other) => other === id).length);
  return commonest ? [{ what: 'regrew', as: commonest }] : [];
}

/** It takes the weakest of the nearest camp, but never the last, and makes its den there. */
function raid(state: State, wolf: Actor, reach: ReadonlyMap<Cell, number>): News[] {
  const commons = state.actors.filter(({ species }) => species.role === 'common');
  const spare = commons.filter(
    (actor) =>
      reach.has(actor.cell) && commons.filter(({ camp }) => camp === actor.camp).length > HERD.most,
  );
  const victim = least(spare, ({ cell, maxHp }) => reach.get(cell)! + maxHp / 4);
  if (!victim) return [];
  removeActor(state, victim);
  wolf.cell = wolf.post = victim.cell;
  return [{ what: 'raided', by: wolf.species.id, camp: state.camps[victim.camp]!.id }];
}

function feed(state: State, beast: Actor, tallies: Tally[]): News[] {
  const { hunts, eats } = beast.species;
  const reach = stepsFrom(state, beast.cell, hunts ? RANGE.hunting : RANGE.grazing, walkable);
  if (hunts) {
    const prey = least(
      state.actors.filter(({ species, cell }) => hunts.includes(species.id) && reach.has(cell)),
      ({ cell }) => reach.get(cell)!,
    );
    if (!prey) return raid(state, beast, reach);
    removeActor(state, prey);
    tallies.push({ what: 'eaten', actor: prey });
    return [];
  }
  if (!eats || beast.species.traits?.unbreakable) return [];
  if (![...reach.keys()].some((cell) => eats.includes(groundAt(state, cell).id))) {
    removeActor(state, beast);
    tallies.push({ what: 'starved', actor: beast });
    return [];
  }
  const herd = state.actors.filter(
    ({ species, cell }) =>
      species === beast.species && state.grid.range(cell, beast.cell) <= HERD.within,
  );
  const cell = herd.length < HERD.most ? freeCellNear(state, beast.cell) : undefined;
  if (cell !== undefined)
    tallies.push({
      what: 'bred',
      actor: Object.assign(addActor(state, beast.species, cell), { post: beast.post }),
    });
  return [];
}

/** The lords who still have a beast in their pens. */
function stockedLords(state: State, region: Region): Actor[] {
  return state.actors.filter(
    ({ species: { larder }, cell }) =>
      larder &&
      isIn(state, region, cell) &&
      state.actors.some(
        (beast) =>
          beast.species.id === larder.of && state.grid.range(beast.cell, cell) <= PEN_WITHIN,
      ),
  );
}

/** Beasts feed before the ground grows back, so a burned pasture starves its herd. */
export function passSeasonIn(state: State, region: Region, dice: Dice): News[] {
  const beasts = state.actors.filter(
    ({ species, cell, mind }) =>
      species.role === 'beast' && mind !== 'follows' && isIn(state, region, cell),
  );
  const tallies: Tally[] = [];
  const stocked = stockedLords(state, region);
  const raids = dice
    .shuffled(beasts)
    .flatMap((beast) => (beast.hp > 0 ? feed(state, beast, tallies) : []));
  const counts = new Map<string, News & { count: number }>();
  for (const {
    what,
    actor: {
      species: { id },
    },
  } of tallies)
    counts.set(what + id, { what, species: id, count: (counts.get(what + id)?.count ?? 0) + 1 });
  const left = stockedLords(state, region);
  const larders = stocked
    .filter((lord) => !left.includes(lord))
    .map(({ species }): News => ({
      what: 'larder-gone',
      lord: species.id,
      species: species.larder!.of,
    }));
  return [...larders, ...regrow(state, region, dice), ...raids.slice(0, 1), ...counts.values()];
}
