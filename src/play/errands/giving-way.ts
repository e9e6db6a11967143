// A creature in a dead end can leave it only past the hero, so he backs out and lets it.
import type { Cell } from '../../core/grid';
import { harmful, stepTo } from '../../game/advisor/paths';
import type { View } from '../../game/view/view';
import type { Command } from '../../rules/round/commands';
import { rooted } from '../../rules/tables/registry';
import { TERRAIN } from '../../rules/world/terrain';

/** A beast that wants something beyond the dead end keeps going back in, until a whim takes it off. */
const MOST_ROUNDS = 20;

export interface Lane {
  /** From the dead end to the first cell that is wide enough to pass in. */
  cells: Cell[];
  /** Where he waits, beside the last of them. */
  aside: Cell;
  until: number;
}

function waysFrom({ map }: View, cell: Cell): Cell[] {
  return map.grid.neighbours(cell).filter((next) => {
    const species = map.species(next);
    const open = TERRAIN[map.terrain(next) ?? 'ground'].passable && species?.kind !== 'tree';
    return open && !(species?.kind === 'plant' && species.poisonous);
  });
}

/** The way out for the creature on a cell beside him. Undefined if it has another, or there is no room to pass. */
export function laneFrom(view: View, end: Cell): Lane | undefined {
  const { map, hero, round } = view;
  const cells = [end];
  const onward = (): Cell[] =>
    waysFrom(view, cells.at(-1)!).filter((cell) => !cells.includes(cell));
  let ways = onward();
  for (; ways.length === 1; ways = onward()) cells.push(ways[0]!);
  const aside = ways.find((cell) => !harmful(map, cell) && !holdsCreature(view, cell));
  return cells.includes(hero!.cell) && aside !== undefined
    ? { cells, aside, until: round + cells.length + MOST_ROUNDS }
    : undefined;
}

function holdsCreature({ map, hero }: View, cell: Cell): boolean {
  const species = map.sighting(cell)?.species;
  return cell !== hero!.cell && species !== undefined && !rooted(species);
}

/** A step out of the lane, or a round of waiting beside it. Null once it is clear, or he has waited enough. */
export function givingWay(view: View, { cells, aside, until }: Lane): Command | null {
  if (view.round >= until || !cells.some((cell) => holdsCreature(view, cell))) return null;
  const index = cells.indexOf(view.hero!.cell);
  const back = cells[index + 1] ?? aside;
  return index < 0 || holdsCreature(view, back) || harmful(view.map, back)
    ? { type: 'wait' }
    : stepTo(view, back);
}
