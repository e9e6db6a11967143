/** An index into the terminal's 256 colours, or a 24-bit colour made by `rgb`. */
export type Colour = number;

/** How many colours a screen may count on. 'basic' is sixteen, or none. */
export type Depth = 'full' | '256' | 'basic';

/** One colour, chosen by eye for each depth: 0xRRGGBB, one of the 256, and one of the sixteen. */
export type Paint = readonly [full: number, of256: Colour, of16: Colour];

/** The terminal's own foreground or background. */
export const DEFAULT_COLOUR = -1;
export const FIRST_CUBE = 16;
export const FIRST_GREY = 232;
const IS_RGB = 1 << 24;

/** The first sixteen, as xterm has them. */
const BASIC = [
  ...[0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5],
  ...[0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff],
];

export const rgb = (hex: number): Colour => IS_RGB | hex;
export const isRgb = (colour: Colour): boolean => colour >= IS_RGB;

const channel = (value: number): number => (value < 0 ? 0 : value > 255 ? 255 : Math.round(value));

export function fromChannels(red: number, green: number, blue: number): Colour {
  return rgb((channel(red) << 16) | (channel(green) << 8) | channel(blue));
}

/** A colour of the palette's cube, as red, green and blue from 0 to 5. */
export function cubeLevels(index: Colour): number[] {
  const cube = index - FIRST_CUBE;
  return [Math.floor(cube / 36), Math.floor(cube / 6) % 6, cube % 6];
}

const PALETTE = Array.from({ length: 256 }, (_, index): number => {
  if (index < FIRST_CUBE) return BASIC[index]!;
  if (index >= FIRST_GREY) return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
  return cubeLevels(index).reduce((hex, level) => (hex << 8) | (level && 55 + 40 * level), 0);
});

/** 0xRRGGBB. */
export function hexOf(colour: Colour): number {
  return isRgb(colour) ? colour - IS_RGB : PALETTE[colour]!;
}

export function channelsOf(colour: Colour): [red: number, green: number, blue: number] {
  const hex = hexOf(colour);
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}

export function pick([full, of256, of16]: Paint, depth: Depth): Colour {
  return depth === 'full' ? rgb(full) : depth === '256' ? of256 : of16;
}

/** A colour times a brightness, plus some light of another. It runs for every cell of every frame. */
export function shade(colour: Colour, level: number, added: Colour = 0, share: number = 0): Colour {
  const own = hexOf(colour);
  const other = hexOf(added);
  return fromChannels(
    (own >> 16) * level + (other >> 16) * share,
    ((own >> 8) & 255) * level + ((other >> 8) & 255) * share,
    (own & 255) * level + (other & 255) * share,
  );
}

/** `share` runs from 0, for all of the first, to 1. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  return shade(from, 1 - share, to, share);
}
