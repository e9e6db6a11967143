export const ITEM_NAMES = ['shell', 'boomerang', 'mushroom', 'star'] as const;
export type Item = (typeof ITEM_NAMES)[number];

export const MISSILES = ['shell', 'boomerang'] as const satisfies Item[];
export type Missile = (typeof MISSILES)[number];

export function isMissile(good: string): good is Missile {
  return MISSILES.includes(good as Missile);
}

/** What the pedlar sells. */
export const WARES = [...ITEM_NAMES, 'kit'] as const;
export type Ware = (typeof WARES)[number];

/** What the valley gives, where the tables have fieldcraft. */
export const PROVISIONS = ['meat', 'guarana', 'berries', 'bell'] as const;
export type Provision = (typeof PROVISIONS)[number];

export function isProvision(good: string): good is Provision {
  return PROVISIONS.includes(good as Provision);
}

export const THROWN = [...MISSILES, 'berries', 'meat'] as const;
export type Thrown = (typeof THROWN)[number];
