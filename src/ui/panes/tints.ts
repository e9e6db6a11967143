import type { Cell } from '../../core/grid';
import { inKnownAura } from '../../game/advisor/paths';
import type { View } from '../../game/view/view';
import type { Paint } from '../drawing/colour';

/** Something that covers the ground. Its mark tells of it without colour. */
export interface Tint {
  ink: Paint;
  paper: Paint;
  mark: string;
  harmful?: true;
}

const REACH = { ink: [0x66c4c4, 73, 6], paper: [0x125458, 23, 0] } as const;

export const TINTS = {
  fire: { ink: [0xffe070, 228, 11], paper: [0xa43c08, 130, 1], mark: '^', harmful: true },
  wouldBurn: { ink: [0xffb848, 214, 3], paper: [0x7a4410, 94, 0], mark: '+' },
  aura: { ink: [0xc8e848, 191, 11], paper: [0x4e5408, 58, 0], mark: '^', harmful: true },
  spores: { ink: [0xb898e8, 140, 13], paper: [0x46205c, 53, 0], mark: '°' },
  earshot: { ...REACH, mark: '·' },
  shout: { ink: [0xd8ffff, 195, 15], paper: [0x1480a8, 31, 6], mark: ')' },
  reach: { ...REACH, mark: '+' },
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
