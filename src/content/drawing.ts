import type { Monster } from '../rules/combat/tables';

export type Likeness = Pick<Monster, 'largePortrait' | 'portraitColours'> & { portrait: string[] };

/** The rows of a picture that starts on the line after its opening quote. A backslash is itself. */
export function drawing({ raw }: TemplateStringsArray): string[] {
  return raw[0]!.trimEnd().split('\n').slice(1);
}

/** The accents that portraits share, as indexes into the terminal's 256 colours. */
export const PAINT = {
  blood: 196,
  bone: 230,
  ember: 202,
  flame: 214,
  frost: 87,
  glare: 227,
  gold: 220,
  leaf: 70,
  leather: 137,
  shadow: 243,
  slime: 154,
  steel: 153,
  straw: 186,
  velvet: 160,
  violet: 98,
  water: 32,
  white: 231,
  wine: 124,
  wood: 130,
};

/** `{ 'vV': white }` paints both letters. */
export function accents(groups: Record<string, number>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(groups).flatMap(([chars, colour]) => [...chars].map((char) => [char, colour])),
  );
}
