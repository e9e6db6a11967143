// Tries every place to stand and every thing to do there, and looks at the round after too.
import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import { aimedCommands, legalCommands } from '../../game/tactics/legal';
import { stepAlong } from '../../game/tactics/routes';
import { heroOf, isHero, isInsurer } from '../../rules/tactics/model/actors';
import { actorAt } from '../../rules/tactics/model/board';
import type { Command } from '../../rules/tactics/model/commands';
import { rowOf } from '../../rules/tactics/model/rows';
import { copyOf, type State } from '../../rules/tactics/model/state';
import { resolve } from '../../rules/tactics/resolve';
import { standingCrops } from '../../rules/tactics/year/crops';
import { cottageOf } from '../../rules/tactics/year/siege';
import { stridesOf } from '../../rules/tactics/year/strides';
import { WAIT } from './common';

const WORTH = {
  crop: 30,
  /** By the blows that it has taken. */
  cottage: [0, -28, -90, -300],
  death: -2000,
  director: -60,
  /** For each step by which the director is out of easy reach. */
  distance: -12,
  insurer: -10,
  nerve: -0.6,
  mp: 0.8,
  seed: 12,
  later: 0.7,
};

function worthOf(state: State): number {
  const cottage = cottageOf(state);
  let worth =
    WORTH.crop * standingCrops(state).length +
    WORTH.cottage[cottage ? cottage.maxHp - cottage.hp : WORTH.cottage.length - 1]! +
    WORTH.mp * state.hero.mp +
    WORTH.seed * state.hero.seeds +
    (state.fall ? WORTH.death : 0);
  for (const { hp, maxHp, species } of state.actors.filter(isInsurer))
    worth +=
      WORTH.insurer +
      WORTH.nerve * hp +
      (species.traits?.leader ? (WORTH.director * hp) / maxHp : 0);
  const { grid, content, actors, arrivals } = state;
  const leads = (id: string): boolean => rowOf(content.species, id).traits?.leader === true;
  const director =
    actors.find(({ species }) => leads(species.id)) ??
    arrivals.find(({ species, due }) => leads(species) && due <= state.round + 1);
  const steps = director ? grid.steps(director.cell, heroOf(state).cell) : 0;
  return worth + WORTH.distance * Math.max(0, steps - content.home.strides);
}

interface Plan {
  cell: Cell;
  command: Command;
  worth: number;
}

function plansAt(known: State, cell: Cell, planting: boolean): Plan[] {
  const state = copyOf(known);
  heroOf(state).cell = cell;
  const ushers = (command: Command): boolean =>
    command.type === 'move' &&
    state.actors.some(
      (actor) => isInsurer(actor) && actor.cell === state.grid.toward(cell, command.direction),
    );
  const commands = legalCommands(state).filter(
    (command) => ushers(command) || command.type === 'shout' || command.type === 'wait',
  );
  return [...commands, ...(planting ? aimedCommands(state, isInsurer) : [])].flatMap((command) => {
    const next = resolve(state, command).state;
    if (!next) return [];
    const later = resolve(next, WAIT, 'blows').state ?? next;
    return { cell, command, worth: worthOf(next) + WORTH.later * worthOf(later) };
  });
}

/** The plan depends only on where he began the round, so he keeps to it as he walks. */
export function defendGarden(known: State): Command {
  const strides = stridesOf(known);
  const { from } = known.year!.siege!;
  const vacant = [...strides].filter((cell) => isHero(actorAt(known, cell) ?? heroOf(known)));
  const best = least(
    vacant.flatMap((cell) => plansAt(known, cell, cell === from)),
    ({ worth }) => -worth,
  );
  const way =
    best &&
    findPath(known.grid, {
      from: heroOf(known).cell,
      isGoal: (cell) => cell === best.cell,
      cost: (cell) => (vacant.includes(cell) ? 1 : BLOCKED),
    });
  return way ? (stepAlong(known, way) ?? best.command) : WAIT;
}
