// What the hero sees, hears and remembers.
import { NOWHERE, type Cell } from '../../core/grid';
import { isPrizeOf } from './hero/finds';
import { heroOf, isChaser, isHero, isObject } from './model/actors';
import { groundAt, inLineOfSight, sees } from './model/board';
import {
  copyActor,
  HOME,
  NO_CAMP,
  type Actor,
  type CampState,
  type Find,
  type Region,
  type State,
} from './model/state';
import { cellsIn, isIn, regionAt } from './model/year';
import { flamesOf, isLitFor } from './physics/light';
import { marksOf } from './physics/shapes';

/** Chasers are heard through the trees. So, from further off, is anybody who winds up a blow. */
export const EARSHOT = { chaser: 10, blow: 11 };
/** All that is this near is known, since a push may take him there. */
const ELBOW_ROOM = 2;
/** A camp of which he has seen only the smoke. */
export const UNKNOWN_CAMP = 'smoke';
/** A site that he has not found, which gives no sign. It only keeps the other camps' indexes. */
const UNFOUND: CampState = { id: UNKNOWN_CAMP, sign: NOWHERE, size: 0, met: false, cleared: false };
/** Ids in a preview start here, since the true next one would count those whom he has not met. */
const FIRST_IMAGINED_ID = 1_000_000;

function isHeard(state: State, actor: Actor): boolean {
  const isWithin = (range: number): boolean =>
    state.grid.range(heroOf(state).cell, actor.cell) <= range;
  if (isChaser(actor) && actor.species.role === 'dragon') return true;
  if (actor.intent && isWithin(EARSHOT.blow)) return true;
  return (isChaser(actor) || actor.mind === 'follows') && isWithin(EARSHOT.chaser);
}

/** The cells that he would see if nothing stood in the way. */
function cellsInRange(state: State, eye: Cell): Cell[] {
  const { grid } = state;
  // A Dragon lights its whole arena.
  const ablaze = state.actors.some((actor) => isChaser(actor) && actor.species.role === 'dragon');
  const sight = state.content.range.sight * (ablaze ? 2 : 1);
  let flames: Cell[] | undefined;
  // Only a flame that he sees counts, so that his view knows of all the light in it.
  const seenFlames = (): Cell[] =>
    (flames ??= flamesOf(state).filter((cell) => sees(state, eye, cell, sight)));
  return grid.disc(eye, sight).filter((cell) => isLitFor(state, eye, cell, sight, seenFlames));
}

/** The cells whose ground and occupants he knows right now. */
export function sensedCells(state: State): Set<Cell> {
  const { grid } = state;
  const eye = heroOf(state).cell;
  // He knows every inch of his own garden.
  const region = regionAt(state, eye);
  if (region?.id === HOME) return new Set(cellsIn(state, region));
  const disc = cellsInRange(state, eye);
  const sensed = new Set<Cell>();
  // He sees all that he sees through, so that a line is as clear in his view as in truth.
  const between: Cell[] = [];
  for (const cell of disc) {
    if (!inLineOfSight(state, eye, cell, between)) continue;
    sensed.add(cell);
    for (const seen of between) sensed.add(seen);
  }
  const isTall = (cell: Cell): boolean => groundAt(state, cell).height === 'tall';
  // A wall is seen with the ground at its foot, or glades would have ragged edges.
  for (const cell of [...sensed])
    if (!isTall(cell)) for (const next of grid.neighbours(cell)) if (isTall(next)) sensed.add(next);
  // One cell in the lee of a lone trunk would look like a hole in the ground.
  const isHole = (cell: Cell): boolean =>
    !sensed.has(cell) &&
    grid.neighbours(cell).filter((next) => !isTall(next) && sensed.has(next)).length >= 3;
  for (const cell of disc.filter(isHole)) sensed.add(cell);
  for (const cell of grid.square(eye, ELBOW_ROOM)) sensed.add(cell);
  for (const { cell } of state.arrivals)
    if (grid.range(eye, cell) <= EARSHOT.blow) sensed.add(cell);
  for (const actor of state.actors) {
    if (!isHeard(state, actor)) continue;
    for (const cell of [actor.cell, ...marksOf(state, actor)]) sensed.add(cell);
    // A lord's larder is heard too, since it is what he will do next.
    const { larder } = actor.species;
    for (const { species, cell } of larder ? state.actors : [])
      if (species.id === larder?.of && grid.range(eye, cell) <= EARSHOT.blow) sensed.add(cell);
  }
  for (const { cell, girth } of state.actors) {
    if (girth === 0) continue;
    const body = grid.square(cell, girth);
    if (body.some((part) => sensed.has(part))) for (const part of body) sensed.add(part);
  }
  return sensed;
}

/** A relic in a camp is seen from anywhere in its location, so that he can choose his fights. */
function glints(state: State, region: Region | undefined, find: Find): boolean {
  if (find.kind !== 'relic' || !region || !isIn(state, region, find.cell)) return false;
  return state.camps.some((camp) => isPrizeOf(state, camp, find));
}

/** Adds what he senses to what he remembers. */
export function remember(state: State, sensed: ReadonlySet<Cell>): void {
  const memory = state.memory.slice();
  for (const cell of sensed) memory[cell] = state.ground[cell]!;
  state.memory = memory;
  const region = regionAt(state, heroOf(state).cell);
  state.finds = state.finds.map((find) =>
    !find.seen && (sensed.has(find.cell) || glints(state, region, find))
      ? { ...find, seen: true }
      : find,
  );
  const present = state.actors.filter(({ cell }) => sensed.has(cell));
  for (const actor of present) actor.met = true;
  const things = present.filter((actor) => isObject(actor) && !actor.intent && actor.girth === 0);
  state.sighted = [
    ...state.sighted.filter(({ cell }) => !sensed.has(cell)),
    ...things.map(({ cell, species }) => ({ cell, species: species.id })),
  ];
  for (const { met, camp } of state.actors)
    if (met && camp !== NO_CAMP && state.camps[camp]?.met === false)
      state.camps = state.camps.with(camp, { ...state.camps[camp], met: true });
}

function knownCamp({ content }: State, { id, sign, met, cleared }: CampState): CampState {
  const site = content.sites.find((row) => row.id === id);
  if (met || cleared || site?.lord) return { id, sign, size: 0, met, cleared };
  return site ? UNFOUND : { id: UNKNOWN_CAMP, sign, size: 0, met, cleared };
}

/** A state that holds only what he knows. `resolve` is exact on it for all that he senses. */
export function knownState(state: State, sensed: ReadonlySet<Cell>): State {
  const actors = state.actors
    .filter((actor) => isHero(actor) || sensed.has(actor.cell))
    .map((actor) => Object.assign(copyActor(actor), { post: actor.cell, goal: actor.cell }));
  return {
    ...state,
    ground: state.memory,
    fires: new Map([...state.fires].filter(([cell]) => sensed.has(cell))),
    actors,
    hero: { ...state.hero },
    finds: state.finds.filter(({ seen }) => seen),
    arrivals: state.arrivals.filter(({ cell }) => sensed.has(cell)),
    camps: state.camps.map((camp) => knownCamp(state, camp)),
    nextId: FIRST_IMAGINED_ID,
    deck: [],
    year: state.year && { ...state.year, standIns: {} },
    mushrooms: Object.fromEntries(state.tried.map((colour) => [colour, state.mushrooms[colour]!])),
  };
}
