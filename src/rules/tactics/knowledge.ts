// What the hero sees, hears and remembers.
import { NOWHERE, type Cell, type Grid } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { isPrizeOf } from './hero/finds';
import { heroOf, isChaser, isHero, isObject } from './model/actors';
import { groundAt, inLineOfSight, sees } from './model/board';
import {
  copyOf,
  HOME,
  NO_CAMP,
  UNKNOWN_CAMP,
  type Actor,
  type CampState,
  type Find,
  type Region,
  type State,
} from './model/state';
import type { Content } from './model/tables';
import { cellsIn, isIn, regionAt } from './model/year';
import { flamesOf, isLitFor } from './physics/light';
import { marksOf } from './physics/shapes';

/** Chasers are heard through the trees. So, from further off, are a lord and anybody who winds up a blow. */
export const EARSHOT = { chaser: 10, blow: 11, lord: 18 };
/** All that is this near is known, since a push may take him there. */
const ELBOW_ROOM = 2;
/** A site that he has not found, which gives no sign. It only keeps the other camps' indexes. */
const UNFOUND: CampState = { id: UNKNOWN_CAMP, sign: NOWHERE, size: 0, met: false, cleared: false };
/** Ids in a preview start here, since the true next one would count those whom he has not met. */
const FIRST_IMAGINED_ID = 1_000_000;

/** Whether he is fighting this lord, wherever in a hall each of them is. */
export const isLordNear = (state: State, actor: Actor): boolean =>
  isChaser(actor) &&
  actor.species.role === 'lord' &&
  state.grid.range(heroOf(state).cell, actor.cell) <= EARSHOT.lord;

function isHeard(state: State, eye: Cell, actor: Actor): boolean {
  const { grid } = state;
  if (isChaser(actor) && actor.species.role === 'dragon') return true;
  if (isLordNear(state, actor)) return true;
  if (actor.intent && grid.range(eye, actor.cell) <= EARSHOT.blow) return true;
  const near = isChaser(actor) || actor.mind === 'follows';
  return near && grid.range(eye, actor.cell) <= EARSHOT.chaser;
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

function addSeen(state: State, eye: Cell, disc: readonly Cell[], sensed: Set<Cell>): void {
  // He sees all that he sees through, so that a line is as clear in his view as in truth.
  const between: Cell[] = [];
  for (const cell of disc) {
    if (!inLineOfSight(state, eye, cell, between)) continue;
    sensed.add(cell);
    for (const seen of between) sensed.add(seen);
  }
}

const isTall = (state: State, cell: Cell): boolean => groundAt(state, cell).height === 'tall';

/** A wall is seen with the ground at its foot, or glades would have ragged edges. */
function addWalls(state: State, sensed: Set<Cell>): void {
  for (const cell of sensed) {
    if (isTall(state, cell)) continue;
    for (let way = 0; way < 4; way++) {
      const next = state.grid.neighbour(cell, way);
      if (next !== NOWHERE && isTall(state, next)) sensed.add(next);
    }
  }
}

/** One cell in the lee of a lone trunk would look like a hole in the ground. */
function isHole(state: State, cell: Cell, sensed: ReadonlySet<Cell>): boolean {
  if (sensed.has(cell)) return false;
  let open = 0;
  for (let way = 0; way < 4; way++) {
    const next = state.grid.neighbour(cell, way);
    if (!isTall(state, next) && sensed.has(next)) open++;
  }
  return open >= 3;
}

function addHeard(state: State, eye: Cell, sensed: Set<Cell>): void {
  const { grid, actors } = state;
  for (const { cell } of state.arrivals)
    if (grid.range(eye, cell) <= EARSHOT.blow) sensed.add(cell);
  for (const actor of actors) {
    if (!isHeard(state, eye, actor)) continue;
    sensed.add(actor.cell);
    for (const cell of marksOf(state, actor)) sensed.add(cell);
    // A lord's larder is heard too, since it is what he will do next.
    const { larder } = actor.species;
    if (!larder) continue;
    for (const { species, cell } of actors)
      if (species.id === larder.of && grid.range(eye, cell) <= EARSHOT.blow) sensed.add(cell);
  }
}

function addLargeBodies({ actors, grid }: State, sensed: Set<Cell>): void {
  for (const { cell, girth } of actors) {
    if (girth === 0) continue;
    const body = grid.square(cell, girth);
    if (body.some((part) => sensed.has(part))) for (const part of body) sensed.add(part);
  }
}

const wholeRegions = memoize((grid: Grid) =>
  memoize((region: Region) => new Set(cellsIn({ grid }, region))),
);

/** The cells whose ground and occupants he knows right now. */
export function sensedCells(state: State): ReadonlySet<Cell> {
  const eye = heroOf(state).cell;
  // He knows every inch of his own garden.
  const region = regionAt(state, eye);
  if (region?.id === HOME) return wholeRegions(state.grid)(region);
  const disc = cellsInRange(state, eye);
  const sensed = new Set<Cell>();
  addSeen(state, eye, disc, sensed);
  addWalls(state, sensed);
  for (const cell of disc.filter((each) => isHole(state, each, sensed))) sensed.add(cell);
  for (const cell of state.grid.square(eye, ELBOW_ROOM)) sensed.add(cell);
  addHeard(state, eye, sensed);
  addLargeBodies(state, sensed);
  return sensed;
}

/** A relic in a camp is seen from anywhere in its location, so that he can choose his fights. */
function glints(state: State, region: Region | undefined, find: Find): boolean {
  if (find.kind !== 'relic' || !region || !isIn(state, region, find.cell)) return false;
  return state.camps.some((camp) => isPrizeOf(state, camp, find));
}

function rememberGround(state: State, sensed: ReadonlySet<Cell>): void {
  const { ground, memory } = state;
  for (const cell of sensed) {
    if (memory[cell] === ground[cell]) continue;
    if (state.memory === memory) state.memory = memory.slice();
    state.memory[cell] = ground[cell]!;
  }
}

function rememberFinds(state: State, sensed: ReadonlySet<Cell>): void {
  const region = regionAt(state, heroOf(state).cell);
  const isNew = (find: Find): boolean =>
    !find.seen && (sensed.has(find.cell) || glints(state, region, find));
  if (state.finds.some(isNew))
    state.finds = state.finds.map((find) => (isNew(find) ? { ...find, seen: true } : find));
}

function rememberActors(state: State, sensed: ReadonlySet<Cell>): void {
  const sighted = state.sighted.filter(({ cell }) => !sensed.has(cell));
  for (const actor of state.actors) {
    const { cell, species, camp } = actor;
    if (sensed.has(cell)) {
      actor.met = true;
      if (isObject(actor) && !actor.intent && actor.girth === 0)
        sighted.push({ cell, species: species.id });
    }
    if (actor.met && camp !== NO_CAMP && state.camps[camp]?.met === false)
      state.camps = state.camps.with(camp, { ...state.camps[camp], met: true });
  }
  state.sighted = sighted;
}

/** Adds what he senses to what he remembers. */
export function remember(state: State, sensed: ReadonlySet<Cell>): void {
  rememberGround(state, sensed);
  rememberFinds(state, sensed);
  rememberActors(state, sensed);
}

/** Camps seldom change, so what he knows of them is kept. */
const knownCamps = memoize(({ sites }: Content) =>
  memoize((camps: State['camps']) =>
    camps.map(({ id, sign, met, cleared }): CampState => {
      const site = sites.find((row) => row.id === id);
      if (met || cleared || site?.lord) return { id, sign, size: 0, met, cleared };
      return site ? UNFOUND : { id: UNKNOWN_CAMP, sign, size: 0, met, cleared };
    }),
  ),
);

/** A state that holds only what he knows. `resolve` is exact on it for all that he senses. */
export function knownState(state: State, sensed: ReadonlySet<Cell>): State {
  const present = state.actors.filter((actor) => isHero(actor) || sensed.has(actor.cell));
  const known = copyOf(state, present);
  for (const actor of known.actors) actor.post = actor.goal = actor.cell;
  known.ground = state.memory;
  known.fires = new Map([...state.fires].filter(([cell]) => sensed.has(cell)));
  known.finds = state.finds.filter(({ seen }) => seen);
  known.arrivals = state.arrivals.filter(({ cell }) => sensed.has(cell));
  known.camps = knownCamps(state.content)(state.camps);
  known.nextId = FIRST_IMAGINED_ID;
  known.deck = [];
  known.year = state.year && { ...state.year, standIns: {} };
  known.mushrooms = Object.fromEntries(
    state.tried.map((colour) => [colour, state.mushrooms[colour]!]),
  );
  return known;
}
