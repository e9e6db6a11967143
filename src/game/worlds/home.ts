// Moving in: what every generated world with a cottage needs once its land is shaped.
import type { Dice } from '../../core/dice';
import { distanceMap, UNREACHABLE } from '../../core/distances';
import type { Cell } from '../../core/grid';
import { scheduleWave, type Pace } from '../../rules/homestead/waves';
import { newSight, UNSEEN } from '../../rules/world/sight';
import type { Homestead, Place } from '../../rules/world/state';
import { TERRAIN, type Terrain } from '../../rules/world/terrain';
import { onHomestead, type World } from '../../rules/world/world';
import { placeHero } from './empty';
import type { Plan } from './plan';

/** Forage lies within this many steps of the door. */
const FORAGING_WALK = 18;

/** How many spots of each kind lie beside each kind of terrain: under trees, at springs and camps. */
const SPOTS: [kind: 'seeds' | 'health', beside: Terrain, count: number][] = [
  ['seeds', 'oldTree', 5],
  ['seeds', 'ground', 1],
  ['health', 'water', 1],
  ['health', 'road', 1],
];

export function newHomestead({ content }: World, cottage: Cell): Homestead {
  const hp = content.homestead.cottageHp;
  return {
    cottage,
    hp,
    condemned: false,
    wave: 0,
    besieged: false,
    wavesLost: 0,
    next: null,
    spots: [],
  };
}

function forageSpots(world: World, dice: Dice, walk: Int32Array): Homestead['spots'] {
  const { grid, terrain } = world.board;
  const near = dice.shuffled(
    [...terrain.keys()].filter(
      (cell) => terrain[cell] === 'ground' && walk[cell]! > 0 && walk[cell]! <= FORAGING_WALK,
    ),
  );
  // The yard comes last, for a board that has nowhere else.
  const free = [
    ...near.filter((cell) => !onHomestead(world, cell)),
    ...near.filter((cell) => onHomestead(world, cell)),
  ];
  return SPOTS.flatMap(([kind, beside, count]) =>
    Array.from({ length: count }).flatMap(() => {
      const fitting = free.findIndex((cell) =>
        grid.neighbours(cell).some((next) => terrain[next] === beside),
      );
      return free.splice(Math.max(0, fitting), 1).map((cell) => ({ cell, kind }));
    }),
  );
}

export function moveIn(
  world: World,
  plan: Plan,
  home: Place,
  doorstep: Cell,
  pace: Pace,
  dice: Dice,
): void {
  const { board, content } = world;
  const walk = distanceMap(board.grid, [doorstep], (cell) => board.passable(cell));
  world.places.unshift(home);
  world.homestead = { ...newHomestead(world, home.centre), spots: forageSpots(world, dice, walk) };
  scheduleWave(world, world.homestead, content.homestead.waves[pace].first);
  placeHero(world, plan, doorstep);
  if (!world.hero) return;
  world.hero.safeUntil = content.valley.grace;
  // He has lived here all his life: he knows where the roads run, and who waits at their ends.
  const known = (ground: Terrain, cell: Cell): boolean =>
    ground === 'gate' || ground === 'pedlar' || (ground === 'road' && walk[cell] !== UNREACHABLE);
  world.sight = newSight(
    board.terrain.map((ground, cell) => (known(ground, cell) ? TERRAIN[ground].letter : UNSEEN)),
  );
}
