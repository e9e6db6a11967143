// Every seed's wood can be finished. The walk here asks the rules of a step, and not the generator.
import type { Cell } from '../../../src/core/grid';
import { newGame } from '../../../src/game/tactics/new-game';
import { hashOf } from '../../../src/game/tactics/snapshot';
import { refuseStep } from '../../../src/rules/tactics/hero/attacks';
import { heroOf, isChaser, isMonster, isObject } from '../../../src/rules/tactics/model/actors';
import { groundAt, WAYS } from '../../../src/rules/tactics/model/board';
import type { State } from '../../../src/rules/tactics/model/state';
import { resolve } from '../../../src/rules/tactics/resolve';
import { runs } from '../support/random-games';

/** Where he can walk unhurt once the monsters are gone: as it is, or after a fire. */
function reachOf(state: State, afterFire: boolean): Set<Cell> {
  const walker = { ...heroOf(state) };
  const empty = { ...state, actors: [walker, ...state.actors.filter(isObject)] };
  const reached = new Set([walker.cell]);
  for (const cell of reached) {
    walker.cell = cell;
    for (const way of WAYS) {
      const next = state.grid.neighbour(cell, way);
      const { fall, burns } = groundAt(state, next);
      if ((afterFire && burns) || (!fall && !refuseStep(empty, way))) reached.add(next);
    }
  }
  return reached;
}

function faultsOf(state: State): string[] {
  const { actors, finds, camps, content, grid } = state;
  const [onFoot, afterFire] = [reachOf(state, false), reachOf(state, true)];
  const monsters = actors.filter(isMonster);
  const lords = monsters.filter(({ species }) => species.role === 'lord');
  const campers = monsters.filter(({ camp }) =>
    content.camps.some(({ id }) => id === camps[camp]!.id),
  );
  const faults = {
    'it has not one lord': lords.length !== 1,
    'there is no walk to the lord': lords.some(({ cell }) => !onFoot.has(cell)),
    'there is no walk to a camp': campers.some(({ cell }) => !onFoot.has(cell)),
    'something is walled in': [...monsters, ...finds].some(({ cell }) => !afterFire.has(cell)),
    'it is open to the edge': [...onFoot].some((cell) => grid.onEdge(cell)),
    'two share a cell': new Set(actors.map(({ cell }) => cell)).size < actors.length,
    'something is off flat ground': [...actors, ...finds].some(
      ({ cell }) => groundAt(state, cell).height !== 'flat',
    ),
    'he is seen before he has moved': resolve(state, { type: 'wait' }).state!.actors.some(isChaser),
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? fault : []));
}

test('every wood can be finished, and starts in peace', () => {
  const faults = runs(150).flatMap((run) =>
    faultsOf(newGame({ mode: 'saga', seed: `${run}` }).state).map((fault) => `${run}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test('a seed always makes the same wood, and another seed another', () => {
  const woodOf = (seed: string): string => hashOf({ ...newGame({ mode: 'saga', seed }), seed: '' });
  expect(woodOf('1')).toBe(woodOf('1'));
  expect(woodOf('1')).not.toBe(woodOf('2'));
});
