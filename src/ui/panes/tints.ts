import type { Cell } from '../../core/grid';
import { inKnownAura } from '../../game/advisor/paths';
import type { View } from '../../game/view/view';

/** Something that covers the ground. */
export interface Tint {
  bg: number;
  fg: number;
  mark: string;
}

export const TINTS = {
  fire: { bg: 130, fg: 220, mark: '^' },
  wouldBurn: { bg: 94, fg: 214, mark: '+' },
  aura: { bg: 58, fg: 148, mark: '^' },
  spores: { bg: 53, fg: 140, mark: '°' },
  earshot: { bg: 23, fg: 73, mark: '·' },
  shout: { bg: 31, fg: 195, mark: ')' },
  reach: { bg: 23, fg: 73, mark: '+' },
} satisfies Record<string, Tint>;

/** Returns a function that says what covers a cell in sight. */
export function tintsOf(view: View): (cell: Cell) => Tint | undefined {
  const { map, hero, champion, content } = view;
  const near = hero && champion ? map.sightings(hero.cell, content.valley.sight) : [];
  const enemies = near.some(({ aim }) => aim === 'calling' || aim === 'hunting');
  // Clouds and earshot are shown only while there is somebody for them to work on.
  const clouds = near.flatMap(({ species, cell }) =>
    enemies && species.kind === 'tree' && species.drowses !== null
      ? [{ cell, reach: species.reach }]
      : [],
  );
  const earshot = near.some(({ aim }) => aim === 'calling') ? content.homestead.shout.reach : -1;
  return (cell) => {
    const range = hero ? map.grid.range(hero.cell, cell) : Infinity;
    if (hero && hero.burn.left > 0 && range <= 1) return TINTS.fire;
    if (inKnownAura(map, cell)) return TINTS.aura;
    if (range <= earshot) return TINTS.earshot;
    return clouds.some((cloud) => map.grid.range(cloud.cell, cell) <= cloud.reach)
      ? TINTS.spores
      : undefined;
  };
}
