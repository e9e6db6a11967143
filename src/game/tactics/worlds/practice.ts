// A practice fight: one monster, camp, lord or Dragon on fitting ground, or the siege.
import { BadInput } from '../../../core/bad-input';
import { Dice } from '../../../core/dice';
import { Grid, type Cell } from '../../../core/grid';
import { heroOf, isMonster } from '../../../rules/tactics/model/actors';
import { stepsFrom, walkable } from '../../../rules/tactics/model/board';
import { roundOn } from '../../../rules/tactics/model/round';
import { rowOf } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';
import type { Camp, Content, Site } from '../../../rules/tactics/model/tables';
import { changeYear } from '../../../rules/tactics/model/year';
import { sowTheRest } from '../../../rules/tactics/year/crops';
import { beginSiege } from '../../../rules/tactics/year/siege';
import { addScenery, clear, isVacant, pitchCamp, spotNear, stampSite } from './clearing';
import { emptyState, type Plan } from './empty';
import { buildHome, MOST_TRIES, newYear } from './valley';

export const SIEGE = 'siege';
/** How far from the way in he may start, to be clear of a large camp. */
const STARTS_WITHIN = 3;

export function practiceEnemies({ species, camps }: Content): string[] {
  const monsters = species.filter(
    ({ role }) => role === 'common' || role === 'lord' || role === 'dragon',
  );
  return [...[...monsters, ...camps].map(({ id }) => id), SIEGE];
}

/** A lone monster gets the ground of the first camp that it belongs to. */
function campOf({ camps }: Content, enemy: string): Camp {
  const home = camps.find(({ members }) => members.includes(enemy)) ?? camps[0]!;
  return camps.find(({ id }) => id === enemy) ?? { ...home, members: [enemy] };
}

const gridFor = ({ drawing }: Site): Grid => new Grid(drawing[0]!.length + 2, drawing.length + 2);

function siegeWorld(plan: Plan, dice: Dice): State {
  const { sites, home, locations, species } = plan.content;
  const [grid, location] = [gridFor(rowOf(sites, home.site)), locations[0]!];
  const state = emptyState(plan, grid, location.wall);
  state.year = {
    ...newYear(species.find(({ role }) => role === 'dragon')!.id),
    season: home.sieges[0]!.season,
  };
  changeYear(state, { regions: [buildHome({ state, dice, location }, 0, grid.size - 1)] });
  sowTheRest(roundOn(state));
  beginSiege(roundOn(state), plan.seed);
  return state;
}

export function practiceWorld(plan: Plan, enemy: string): State {
  const { content, seed } = plan;
  const dice = Dice.seeded(seed, 'practice');
  if (enemy === SIEGE) return siegeWorld(plan, dice);
  const [hall, camp] = [content.sites.find(({ lord }) => lord === enemy), campOf(content, enemy)];
  const location = rowOf(content.locations, hall?.location ?? camp.location);
  const grid = hall ? gridFor(hall) : new Grid(15, 11);
  const centre = grid.cell(grid.width >> 1, grid.height >> 1);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const state = emptyState(plan, grid, location.wall);
    const works = { state, dice, location };
    const [door = grid.cell(4, grid.y(centre))] = hall
      ? stampSite(works, centre, hall, { flipped: dice.chance(50) }).sort(
          (a, b) => grid.steps(a, centre) - grid.steps(b, centre),
        )
      : [];
    if (!hall) {
      clear(works, centre);
      addScenery(works, centre);
      pitchCamp(works, centre, camp);
    }
    const monsters = state.actors.filter(isMonster);
    const suits = (from: Cell): boolean => {
      const reach = stepsFrom(state, from, grid.size, walkable);
      const inTheOpen =
        hall !== undefined || grid.neighbours(from).every((cell) => reach.has(cell));
      return inTheOpen && monsters.every(({ cell }) => (reach.get(cell) ?? 0) > 2);
    };
    const first = spotNear(works, hall ? door + 2 : door, 0, 1);
    const start = [...stepsFrom(state, first, STARTS_WITHIN, walkable).keys()].find(
      (cell) => isVacant(state, cell) && suits(cell),
    );
    if (start === undefined) continue;
    heroOf(state).cell = start;
    state.trail = { cell: start, round: 0 };
    for (const monster of monsters) Object.assign(monster, { mind: 'chases', called: true });
    return state;
  }
  throw new BadInput(`These tables make no ground on which "${enemy}" can be reached and fought.`);
}
