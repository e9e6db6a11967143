// A monster alone on open ground, with one of its moves marked.
import { Grid } from '../../../core/grid';
import { addActor, heroOf } from '../../../rules/tactics/model/actors';
import { NOBODY, type State } from '../../../rules/tactics/model/state';
import type { Content, Move, Species } from '../../../rules/tactics/model/tables';
import { aimAlong, SHAPES } from '../../../rules/tactics/physics/shapes';
import { emptyState } from './empty';
import { OPEN_GROUND } from './legend';

export const DIAGRAM = { width: 9, height: 7 };
const LONGEST_THROW = 5;

export function diagramOf(content: Content, species: Species, move: Move): State {
  const grid = new Grid(DIAGRAM.width, DIAGRAM.height);
  const state = emptyState(
    { seed: '', content, hero: content.heroes[0]!, ordeal: 0 },
    grid,
    OPEN_GROUND,
  );
  const x = SHAPES[move.shape].aimed === 'round' ? grid.width >> 1 : 1;
  const actor = addActor(state, species, grid.cell(x, grid.height >> 1));
  actor.intent = {
    ...aimAlong(1, Math.min(move.reach, LONGEST_THROW)),
    move,
    in: move.slow ? 2 : 1,
    target: NOBODY,
  };
  heroOf(state).cell = actor.cell;
  return state;
}
