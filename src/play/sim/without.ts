import { BadInput } from '../../core/bad-input';
import { quoted, suggestion } from '../../core/words';
import { wildlife } from '../../rules/tables/registry';
import type { Content, Species } from '../../rules/tables/tables';
import type { World } from '../../rules/world/world';

/** Tables in which some species never start, sprout or stray in. They keep their rows, and count 0. */
export function without(content: Content, absent: readonly string[]): Content {
  const known = wildlife(content).map(({ id }) => id);
  const unknown = absent.find((id) => !known.includes(id));
  if (unknown !== undefined) {
    throw new BadInput(
      `There is no animal or plant called ${quoted(unknown)}; ${suggestion(unknown, known)}`,
    );
  }
  const founders = { classic: 0, living: 0 };
  const species = content.species.map((row): Species => {
    if (!absent.includes(row.id)) return row;
    if (row.kind === 'plant') return { ...row, founders, sprouts: 0 };
    return row.kind === 'animal' ? { ...row, founders } : row;
  });
  return { ...content, species };
}

/** Takes away those that a drawing or a save brought with it. */
export function clearOut({ board }: World, absent: readonly string[]): void {
  for (const id of absent) {
    for (const organism of board.members(board.population(id).species)) board.remove(organism);
  }
}
