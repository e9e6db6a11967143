// The names that state and events use for what goes on at home.

export const SIDES = ['N', 'E', 'S', 'W'] as const;
export type Side = (typeof SIDES)[number];

export const STAGES = ['seed', 'sprout', 'sapling', 'grown'] as const;
export type Stage = (typeof STAGES)[number];
