// Every screen is drawn once, for a dark 256-colour terminal. Other themes recolour the frame.
import { least } from '../../core/arithmetic';

type Rgb = [number, number, number];
/** Hue in degrees; saturation and lightness from 0 to 1. */
interface Hsl {
  h: number;
  s: number;
  l: number;
}

export type Recolour = (index: number, layer: 'fg' | 'bg') => number;

const FIRST_CUBE = 16;
const FIRST_GREY = 232;

function rgbOf(index: number): Rgb {
  if (index < FIRST_CUBE)
    return [1, 2, 4].map((bit) =>
      index & bit ? (index < 8 ? 205 : 255) : index === 8 ? 127 : 0,
    ) as Rgb;
  if (index >= FIRST_GREY) return new Array<number>(3).fill(8 + 10 * (index - FIRST_GREY)) as Rgb;
  const cube = index - FIRST_CUBE;
  return [Math.floor(cube / 36), Math.floor(cube / 6) % 6, cube % 6].map((level) =>
    level > 0 ? 55 + 40 * level : 0,
  ) as Rgb;
}

function hslOf(index: number): Hsl {
  const [r, g, b] = rgbOf(index).map((part) => part / 255) as Rgb;
  const [high, low] = [Math.max(r, g, b), Math.min(r, g, b)];
  const [chroma, l] = [high - low, (high + low) / 2];
  if (chroma === 0) return { h: 0, s: 0, l };
  const sixth =
    high === r ? (g - b) / chroma : high === g ? (b - r) / chroma + 2 : (r - g) / chroma + 4;
  return { h: (60 * sixth + 360) % 360, s: chroma / (1 - Math.abs(2 * l - 1)), l };
}

function nearest({ h, s, l }: Hsl): number {
  const wanted = [0, 8, 4].map((offset) => {
    const k = (offset + h / 30) % 12;
    return 255 * (l - s * Math.min(l, 1 - l) * Math.max(-1, Math.min(k - 3, 9 - k, 1)));
  });
  const palette = Array.from({ length: 256 - FIRST_CUBE }, (_, index) => FIRST_CUBE + index);
  return least(palette, (index) =>
    rgbOf(index).reduce((total, part, at) => total + (part - wanted[at]!) ** 2, 0),
  )!;
}

export const light: Recolour = (index, layer) => {
  const { h, s, l } = hslOf(index);
  if (layer === 'bg') return nearest({ h, s, l: s === 0 ? 1.03 - l * 0.9 : 0.85 });
  return nearest({ h, s, l: s === 0 ? Math.max(0, 0.92 - l) : 0.3 });
};

/** Greens become blue and reds orange, which is the pair that red-green blindness keeps apart. */
export const colourBlind: Recolour = (index) => {
  const { h, s, l } = hslOf(index);
  if (s === 0) return index;
  if (h > 70 && h < 170) return nearest({ h: 200, s, l: Math.max(l, 0.3) });
  return h > 325 || h < 15 ? nearest({ h: 28, s: 1, l }) : index;
};

/** Red, yellow, green, cyan, blue and magenta, in the order of the colour wheel. */
const WHEEL = [1, 3, 2, 6, 4, 5];
export const [BLACK, SILVER, BRIGHT, WHITE] = [0, 7, 8, 15];

export const sixteen: Recolour = (index, layer) => {
  const { h, s, l } = hslOf(index);
  const hue = WHEEL[Math.round(h / 60) % 6]!;
  // The lighter greys behind text mark a selection, which must not vanish.
  // Dark tints would turn garish and hide what stands on them; their marks still show.
  if (layer === 'bg') return l < 0.25 ? BLACK : s > 0 ? hue : WHEEL[4]!;
  if (s < 0.2) return l > 0.9 ? WHITE : l > 0.5 ? SILVER : l > 0.05 ? BRIGHT : BLACK;
  return l >= 0.5 ? hue + BRIGHT : hue;
};
