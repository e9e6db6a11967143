import type { Move, Species } from '../../rules/tactics/model/tables';

/** A move's name is its id, unless it says otherwise. */
export function move(
  id: string,
  verb: string,
  shape: Move['shape'],
  damage: number,
  more: Partial<Move> = {},
): Move {
  return { id, name: id.replaceAll('-', ' '), verb, shape, reach: 1, damage, ...more };
}

export function commonOf(
  family: string,
): (part: Species['part']) => Pick<Species, 'role' | 'family' | 'part'> {
  return (part) => ({ role: 'common', family, part });
}
