// The insurers' visit.
import { Dice } from '../../../core/dice';
import type { Cell } from '../../../core/grid';
import { BLOCKED, findPath } from '../../../core/paths';
import { gainRelic, makeOffer } from '../hero/relics';
import { markInPlace } from '../minds/thinking';
import { addActor, heroOf, isInsurer, removeActor } from '../model/actors';
import { actorAt, freeCellNear, isFree, stepsTo, WAYS } from '../model/board';
import { tell, type SiegeEnd } from '../model/events';
import type { Round } from '../model/round';
import { rowOf } from '../model/rows';
import { NO_CAMP, type Actor, type State } from '../model/state';
import type { Content } from '../model/tables';
import { changeYear } from '../model/year';
import { lane } from '../physics/shapes';
import { standingCrops } from './crops';
import { endSeason } from './seasons';

const POLICIES_OFFERED = 2;
/** A wave is announced this many rounds before it comes. */
const NOTICE = 2;
/** How far from a plot the later ones appear, and how long a walk the director has to the cottage. */
const ARRIVE_AT = 2;
const DIRECTOR_WALKS = 2;

const rowOfSiege = ({ content, year }: State): Content['home']['sieges'][number] =>
  content.home.sieges.find(({ season }) => season === year!.season)!;

export const cottageOf = ({ actors, content }: State): Actor | undefined =>
  actors.find(({ species }) => species.id === content.home.cottage);

export const roundsLeftInSiege = (state: State): number =>
  state.year!.siege!.began + rowOfSiege(state).rounds - state.round;

/** They are on offer until the first round has been played. */
export function policiesOnOffer({ year, round }: State): readonly string[] {
  return year?.siege?.began === round ? year.siege.policies : [];
}

/** A free cell at some distance from another. */
function spotAt(state: State, dice: Dice, centre: Cell, range: number): Cell | undefined {
  const { grid } = state;
  return dice.pick(
    grid
      .square(centre, range)
      .filter((cell) => grid.range(cell, centre) === range && isFree(state, cell)),
  );
}

/** In front of the cottage, and by a clear way, or he could be walking for the whole siege. */
function directorSpot(state: State, dice: Dice): Cell | undefined {
  const { grid } = state;
  const cottage = cottageOf(state);
  // A preview from afar knows of no cottage.
  if (!cottage) return undefined;
  const door = cottage.cell + 2 * grid.width;
  const isClear = (cell: Cell): boolean => isFree(state, cell) && grid.y(cell) >= grid.y(door);
  const hasClearWay = (from: Cell): boolean =>
    findPath(grid, {
      from,
      isGoal: (cell) => stepsTo(grid, cell, cottage) === 1,
      budget: DIRECTOR_WALKS,
      cost: (cell) => (isFree(state, cell) || cell === heroOf(state).cell ? 1 : BLOCKED),
    })?.length === DIRECTOR_WALKS;
  return dice.pick(
    grid
      .square(door, DIRECTOR_WALKS + 1)
      .filter(isClear)
      .filter(hasClearWay),
  );
}

function announceWave(state: State, wave: number): void {
  const { plots, siege } = state.year!;
  const dice = Dice.seeded(`${siege!.policies.join()}:${state.round}`, 'wave');
  for (const species of rowOfSiege(state).waves[wave] ?? []) {
    const cell =
      (rowOf(state.content.species, species).traits?.leader
        ? directorSpot(state, dice)
        : undefined) ??
      spotAt(state, dice, dice.pick(plots)!, ARRIVE_AT) ??
      heroOf(state).cell;
    state.arrivals = [
      ...state.arrivals,
      { cell, species, due: siege!.began + wave, camp: NO_CAMP, bones: false },
    ];
  }
}

/** The first wave stands among the crops already, each beside a different one. */
export function beginSiege(round: Round, seed: string = `${round.state.round}`): void {
  const { state } = round;
  const { content, hero } = state;
  const dice = Dice.seeded(seed, 'siege');
  const unsigned = content.policies.filter((policy) => !hero.relics.includes(policy));
  const policies = dice
    .shuffled(unsigned)
    .slice(0, POLICIES_OFFERED)
    .map(({ id }) => id);
  changeYear(state, {
    stage: 'siege',
    siege: { began: state.round, from: heroOf(state).cell, policies },
  });
  hero.mp = hero.maxMp;
  tell(round, heroOf(state), { type: 'siege-began' });
  const plots = dice.shuffled(state.year!.plots);
  rowOfSiege(state).waves[0]!.forEach((id, index) => {
    const [species, plot] = [rowOf(content.species, id), plots[index % plots.length]!];
    const reach = Math.min(2, species.moves[0]?.reach ?? 1);
    const inLine = WAYS.flatMap((way) => {
      const cells = lane(state, plot, way, reach);
      return cells.length === reach && cells.every((cell) => isFree(state, cell))
        ? cells.at(-1)!
        : [];
    });
    const cell = dice.pick(inLine) ?? freeCellNear(state, plot);
    if (cell !== undefined) addActor(state, species, cell);
  });
  markInPlace(round);
  for (let wave = 1; wave <= NOTICE; wave++) announceWave(state, wave);
}

function endSiege(round: Round, how: SiegeEnd, signed: string | null = null): void {
  const { state } = round;
  const { content, year } = state;
  for (const actor of state.actors.filter(isInsurer)) removeActor(state, actor);
  state.arrivals = [];
  if (how === 'condemned') for (const crop of standingCrops(state)) removeActor(state, crop);
  const cottage = cottageOf(state) ?? rebuild(state, rowOf(content.species, content.home.cottage));
  cottage.hp = cottage.maxHp;
  const cropsSaved = standingCrops(state).length;
  changeYear(state, {
    sieges: [...year!.sieges, { rounds: state.round - year!.siege!.began, cropsSaved, signed }],
  });
  tell(round, heroOf(state), { type: 'siege-ended', how, crops: cropsSaved });
  if (how === 'routed') makeOffer(state);
  endSeason(round, how === 'condemned');
}

function rebuild(state: State, species: Actor['species']): Actor {
  const { cottage: centre } = state.year!;
  const squatters = state.grid.square(centre, 1).flatMap((cell) => actorAt(state, cell) ?? []);
  const cottage = addActor(state, species, centre);
  for (const actor of squatters) actor.cell = freeCellNear(state, actor.cell) ?? actor.cell;
  return cottage;
}

/** It costs every second crop. */
export function sign(round: Round, policy: string): void {
  const { state } = round;
  const crops = standingCrops(state).sort(
    (a, b) => Number(a.species.id > b.species.id) - Number(a.species.id < b.species.id),
  );
  for (const crop of crops.filter((_, index) => index % 2 === 0)) removeActor(state, crop);
  gainRelic(round, policy);
  endSiege(round, 'signed', policy);
}

/** After each command in it. */
export function siegeGoesOn(round: Round): void {
  const { state } = round;
  const directorFled = round.events.some(
    ({ type, species }) => type === 'died' && rowOf(state.content.species, species).traits?.leader,
  );
  if (!cottageOf(state)) endSiege(round, 'condemned');
  else if (directorFled) endSiege(round, 'routed');
  else if (roundsLeftInSiege(state) <= 0) endSiege(round, 'outlasted');
  else if (!round.free) announceWave(state, state.round - state.year!.siege!.began + NOTICE);
}
