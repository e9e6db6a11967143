// Every screen is drawn for a dark terminal. Other themes recolour the frame.
import { colord, type Colord } from 'colord';
import { least } from '../../core/arithmetic';
import { channelsOf, FIRST_CUBE, fromChannels, isRgb, type Colour } from '../drawing/colour';

export type Recolour = (colour: Colour, layer: 'fg' | 'bg') => Colour;

/** Hue in degrees; saturation and lightness from 0 to 100. */
interface Hsl {
  h: number;
  s: number;
  l: number;
}

export function parsed(colour: Colour): Colord {
  const [r, g, b] = channelsOf(colour);
  return colord({ r, g, b });
}

export const hslOf = (colour: Colour): Hsl => parsed(colour).toHsl();

export function fromHsl(hsl: Hsl): Colour {
  const { r, g, b } = colord(hsl).toRgb();
  return fromChannels(r, g, b);
}

/** Terminals differ in their first sixteen, so those are left out. */
const FIXED = Array.from({ length: 256 - FIRST_CUBE }, (_, index) => FIRST_CUBE + index);

export function nearestOf256(colour: Colour): Colour {
  if (!isRgb(colour)) return colour;
  const wanted = channelsOf(colour);
  return least(FIXED, (index) =>
    channelsOf(index).reduce((total, part, at) => total + (part - wanted[at]!) ** 2, 0),
  )!;
}

export const light: Recolour = (colour, layer) => {
  const { h, s, l } = hslOf(colour);
  if (s === 0) return fromHsl({ h, s, l: layer === 'bg' ? 103 - l * 0.9 : 92 - l });
  if (layer === 'fg') return fromHsl({ h, s, l: Math.max(32, 78 - l) });
  // Bright ground becomes deep, so that the hero's light still shows. The palette has few such shades.
  return fromHsl({ h, s: Math.min(100, s + 8), l: isRgb(colour) ? Math.max(52, 99 - l) : 85 });
};

/** Greens become blue and reds orange, which is the pair that red-green blindness keeps apart. */
export const colourBlind: Recolour = (colour, layer) => {
  const { h, s, l } = hslOf(colour);
  if (s === 0) return colour;
  // Turf is left grey, or it would pass for water.
  if (h > 70 && h < 170)
    return fromHsl(layer === 'bg' ? { h: 190, s: s / 3, l } : { h: 200, s, l: Math.max(l, 30) });
  return h > 325 || h < 15 ? fromHsl({ h: 28, s: Math.min(100, s * 1.5), l }) : colour;
};

/** Red, yellow, green, cyan, blue and magenta, in the order of the colour wheel. */
const WHEEL = [1, 3, 2, 6, 4, 5];
export const [BLACK, SILVER, BRIGHT, WHITE] = [0, 7, 8, 15];

export const sixteen: Recolour = (colour, layer) => {
  if (colour < FIRST_CUBE) return colour;
  const { h, s, l } = hslOf(colour);
  const hue = WHEEL[Math.round(h / 60) % 6]!;
  // The lighter greys behind text mark a selection, which must not vanish.
  // Dark tints would turn garish and hide what stands on them; their marks still show.
  if (layer === 'bg') return l < 25 ? BLACK : s > 0 ? hue : WHEEL[4]!;
  if (s < 20) return l > 90 ? WHITE : l > 50 ? SILVER : l > 5 ? BRIGHT : BLACK;
  return l >= 50 ? hue + BRIGHT : hue;
};
