export const ECOLOGY_NAMES = ['classic', 'living'] as const;
export type EcologyName = (typeof ECOLOGY_NAMES)[number];
export type Activity = 'wandering' | 'grazing' | 'hunting' | 'courting';

export const HABITATS = ['meadow', 'woods', 'shore', 'crags', 'ruins', 'yard'] as const;
export type Habitat = (typeof HABITATS)[number];
