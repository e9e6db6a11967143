// Whether a valley can be finished. The walk here asks the rules of a step, and not the generator.
import type { Cell } from '../../../src/core/grid';
import { refuseStep } from '../../../src/rules/tactics/hero/attacks';
import { heroOf, isChaser, isMonster, isObject } from '../../../src/rules/tactics/model/actors';
import { groundAt, WAYS } from '../../../src/rules/tactics/model/board';
import type { State } from '../../../src/rules/tactics/model/state';
import { locationAt } from '../../../src/rules/tactics/model/year';
import { resolve } from '../../../src/rules/tactics/resolve';

/** Where he can walk once the monsters are gone: as it is, or after fire and blows. */
function reachOf(state: State, byForce: boolean): Set<Cell> {
  const walker = { ...heroOf(state) };
  const empty = { ...state, actors: [walker] };
  const things = new Set(byForce ? [] : state.actors.filter(isObject).map(({ cell }) => cell));
  const reached = new Set([walker.cell]);
  for (const cell of reached) {
    walker.cell = cell;
    for (const way of WAYS) {
      const next = state.grid.neighbour(cell, way);
      const { fall, burns } = groundAt(state, next);
      if ((byForce && burns) || (!fall && !things.has(next) && !refuseStep(empty, way)))
        reached.add(next);
    }
  }
  return reached;
}

export function faultsOf(atHome: State): string[] {
  const starts = atHome.content.locations.map(
    ({ id }) => resolve(atHome, { type: 'go', place: id }).state!,
  );
  const state = starts[0]!;
  const { actors, finds, camps, content, grid } = state;
  const [onFoot, byForce] = [reachOf(state, false), reachOf(state, true)];
  const monsters = actors.filter((actor) => isMonster(actor) && locationAt(state, actor.cell));
  const lords = monsters.filter(({ species }) => species.role === 'lord');
  const campers = monsters.filter(({ camp }) =>
    content.camps.some(({ id }) => id === camps[camp]!.id),
  );
  const faults = {
    'it has not a lord in each location':
      new Set(lords.map(({ cell }) => locationAt(state, cell))).size !== 3,
    'it has not one Dragon': actors.filter(({ species }) => species.role === 'dragon').length !== 1,
    'there is no walk to a lord': lords.some(({ cell }) => !onFoot.has(cell)),
    'there is no walk to a camp': campers.some(({ cell }) => !onFoot.has(cell)),
    'there is no pass to a location': starts.some((start) => !onFoot.has(heroOf(start).cell)),
    'something is walled in': [...monsters, ...finds].some(({ cell }) => !byForce.has(cell)),
    'it is open to the edge': [...onFoot].some((cell) => grid.onEdge(cell)),
    'there is a walk home': onFoot.has(heroOf(atHome).cell),
    'two share a cell': new Set(actors.map(({ cell }) => cell)).size < actors.length,
    'something is off flat ground': [...actors, ...finds].some(
      ({ cell }) => groundAt(state, cell).height !== 'flat',
    ),
    'he is seen before he has moved': starts.some((start) =>
      resolve(start, { type: 'wait' }).state!.actors.some(isChaser),
    ),
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? fault : []));
}
