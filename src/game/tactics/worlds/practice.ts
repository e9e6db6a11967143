// A practice fight: one monster, camp or lord, on fitting ground.
import { Dice } from '../../../core/dice';
import { Grid } from '../../../core/grid';
import { heroOf, isMonster } from '../../../rules/tactics/model/actors';
import { stepsFrom, walkable } from '../../../rules/tactics/model/board';
import type { State } from '../../../rules/tactics/model/state';
import type { Camp, Content } from '../../../rules/tactics/model/tables';
import { emptyState, type Plan } from './empty';
import { addScenery, clearGlade, pitchCamp, spotNear, stampSite } from './glade';

export function practiceEnemies({ species, camps }: Content): string[] {
  const monsters = species.filter(({ role }) => role === 'common' || role === 'lord');
  return [...monsters, ...camps].map(({ id }) => id);
}

/** A lone monster gets the ground of the first camp that it belongs to. */
function campOf({ camps }: Content, enemy: string): Camp {
  const home = camps.find(({ members }) => members.includes(enemy)) ?? camps[0]!;
  return camps.find(({ id }) => id === enemy) ?? { ...home, members: [enemy] };
}

export function practiceWorld(plan: Plan, enemy: string): State {
  const dice = Dice.seeded(plan.seed, 'practice');
  const hall = plan.content.sites.find(({ lord }) => lord === enemy);
  const grid = hall
    ? new Grid(hall.drawing[0]!.length + 2, hall.drawing.length + 2)
    : new Grid(15, 11);
  const centre = grid.cell(grid.width >> 1, grid.height >> 1);
  for (;;) {
    const state = emptyState(plan, grid, 'tree');
    const works = { state, dice };
    if (hall) stampSite(works, centre, hall, centre);
    else {
      clearGlade(works, centre);
      addScenery(works, centre);
      pitchCamp(works, centre, campOf(plan.content, enemy));
    }
    const hero = heroOf(state);
    hero.cell = spotNear(works, grid.cell(hall ? 4 : 2, grid.y(centre)), 0, 1);
    state.trail = { cell: hero.cell, round: 0 };
    const monsters = state.actors.filter(isMonster);
    for (const monster of monsters) Object.assign(monster, { mind: 'chases', called: true });
    const reach = stepsFrom(state, hero.cell, grid.size, walkable);
    if (monsters.every(({ cell }) => (reach.get(cell) ?? 0) > 2)) return state;
  }
}
