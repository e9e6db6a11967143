// Whether a valley that has just been made can be finished.
import { distanceMap, UNREACHABLE } from '../../../core/distances';
import type { Cell } from '../../../core/grid';
import { isMonster, isObject } from '../../../rules/tactics/model/actors';
import { groundAt, isFlat, sees } from '../../../rules/tactics/model/board';
import type { State } from '../../../rules/tactics/model/state';
import { locationAt } from '../../../rules/tactics/model/year';

/** Every gate, camp and lord can be walked to. What a small site holds may take fire or a blow. */
export function isSound(state: State): boolean {
  const { grid, content, actors, finds, camps } = state;
  const gates = state
    .year!.regions.map(({ gate }) => gate)
    .filter((gate) => locationAt(state, gate));
  const things = new Set(actors.filter(isObject).map(({ cell }) => cell));
  const reach = (passes: (cell: Cell) => boolean): Int32Array =>
    distanceMap(grid, [gates[0]!], passes);
  const onFoot = reach(
    (cell) => isFlat(state, cell) && !things.has(cell) && !groundAt(state, cell).onEnter?.damage,
  );
  const byForce = reach((cell) => isFlat(state, cell) || groundAt(state, cell).burns === true);
  const inSite = (camp: number): boolean =>
    content.sites.some(({ id, lord }) => id === camps[camp]?.id && !lord);
  const monsters = actors.filter((actor) => isMonster(actor) && locationAt(state, actor.cell));
  const walked = [
    ...gates,
    ...monsters.filter(({ camp }) => !inSite(camp)).map(({ cell }) => cell),
  ];
  return (
    walked.every((cell) => onFoot[cell] !== UNREACHABLE) &&
    [...monsters, ...finds].every(({ cell }) => byForce[cell] !== UNREACHABLE) &&
    monsters.every(({ cell }) =>
      gates.every((gate) => !sees(state, cell, gate, content.range.watch)),
    )
  );
}
