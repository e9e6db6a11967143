import { sum } from '../../core/arithmetic';
import type { Dice } from '../../core/dice';
import type { Cell } from '../../core/grid';
import { introduce, takesRoot } from '../../rules/ecology/births';
import { habitatsOf } from '../../rules/ecology/ecology';
import type { Animal, Plant } from '../../rules/ecology/tables';
import { wildlife } from '../../rules/tables/registry';
import { onHomestead, type World } from '../../rules/world/world';

/** A leap and a step: nothing that starts further off can meet the hero in the first round. */
const CLEARING = 3;
/** However small the board, classic mode starts with a pair of everything. */
const FEWEST = { classic: 2, living: 0 };

/** The cells that a founder looks over before it settles for any. */
const VIEWINGS = 24;

/**
 * Every founder rolls a die, even one that finds no room, and seeded worlds depend on those rolls.
 * None was ever made with more founders than this, the longest list that Node can hold.
 */
const MOST_SHUFFLED = 2 ** 27;

/** Past that limit, the same proportions in about the number that there is room for. */
function thinned(counts: number[], room: number): number[] {
  if (sum(counts) <= MOST_SHUFFLED) return counts;
  const surplus = Math.floor(sum(counts) / Math.max(1, room));
  return counts.map((count) => Math.ceil(count / surplus));
}

/** The index of each founder's species, shuffled as by `dice.shuffled` but in a byte or two each. */
function shuffledKinds(counts: number[], dice: Dice): Uint8Array | Uint16Array {
  const kinds = new (counts.length <= 256 ? Uint8Array : Uint16Array)(sum(counts));
  let filled = 0;
  counts.forEach((count, kind) => kinds.fill(kind, filled, (filled += count)));
  for (let last = kinds.length - 1; last > 0; last--) {
    const other = dice.below(last + 1);
    const kind = kinds[last]!;
    kinds[last] = kinds[other]!;
    kinds[other] = kind;
  }
  return kinds;
}

/** Whether a cell is the kind of place where a species would be found. */
function suits(world: World, species: Animal | Plant, cell: Cell): boolean {
  if (world.ecology.name === 'classic') return true;
  if (species.kind === 'plant') {
    return world.ecology.maySeed(world, world.board.population(species.id), cell);
  }
  return [null, habitatsOf(world).at(cell)].includes(species.needs.haunts);
}

/** Scatters the first animals and plants, in numbers that suit the board. */
export function settleFounders(world: World, dice: Dice, start: Cell): void {
  const { board, content } = world;
  const ecology = world.ecology.name;
  const open = [...board.terrain.keys()].filter(
    (cell) =>
      board.fertile(cell) &&
      board.free(cell) &&
      board.grid.steps(cell, start) > CLEARING &&
      !onHomestead(world, cell),
  );
  const wild = wildlife(content);
  const counts = wild.map((species) => {
    const wanted = species.founders[ecology];
    const share = Math.round((wanted * board.grid.size) / content.ecology.area[ecology]);
    return wanted && Math.max(FEWEST[ecology], share);
  });
  // Shuffled, so that no species is always the older one in a race for a cell.
  const cells = dice.shuffled(open);
  for (const kind of shuffledKinds(thinned(counts, cells.length), dice)) {
    if (cells.length === 0) return;
    const species = wild[kind]!;
    let index = cells.length - 1;
    for (let left = VIEWINGS; left > 0 && !suits(world, species, cells[index]!); left--) {
      index = dice.below(cells.length);
    }
    const cell = cells[index]!;
    cells[index] = cells.at(-1)!;
    cells.pop();
    if (species.kind === 'animal' || takesRoot(world, species, cell))
      introduce(world, species, cell);
  }
}
