import { sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { wound } from '../../rules/combat/harm';
import type { Species } from '../../rules/tables';
import type { View } from '../view/view';

/** Harm of at least this share of the hero's present HP is worth a question. */
const HEAVY_PERCENT = 15;

export interface Peril {
  species: Species;
  harm: number;
  fatal: boolean;
}

/** The known harm of ending this round on a cell, if it is heavy or fatal. */
export function perilOf(view: View, cell: Cell): Peril | null {
  const { map, hero, champion, content } = view;
  // His fire clears the way before any of it can hurt him.
  if (!hero || hero.burn.left > 0) return null;
  const met = cell === hero.cell ? undefined : map.sighting(cell);
  const beats = met && met.wound > 0 && (met.species.kind === 'plant' || met.power > hero.power);
  const stands = met && met.species.kind !== 'plant' && (beats || met.vitals) ? hero.cell : cell;
  const harms = [
    ...(beats ? [{ species: met.species, harm: met.wound }] : []),
    ...map.grid.neighbours(stands).flatMap((next) => {
      const species = map.species(next);
      return species?.kind === 'plant' && species.aura
        ? [{ species, harm: wound(content, species.power) }]
        : [];
    }),
  ];
  const [first] = harms;
  if (!first || met?.species.kind === 'monster') return null;
  const harm = sum(harms.map((each) => each.harm));
  if (champion && harm * 100 < champion.hp * HEAVY_PERCENT) return null;
  return { species: first.species, harm, fatal: !champion || harm >= champion.hp };
}
