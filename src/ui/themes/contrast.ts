import { extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import type { Colour, Depth } from '../drawing/colour';
import { BLACK, BRIGHT, fromHsl, hslOf, nearestOf256, parsed, WHITE } from './colours';

extend([a11y]);

/** WCAG's ratio for text is 4.5, and colord rounds luminance. */
const ENOUGH = 4.9;
const LIGHTNESS_STEP = 3;

const contrast = (one: Colour, other: Colour): number => parsed(one).contrast(parsed(other));

/** The ink if it stands out from the paper, or else the nearest of its hue that does. */
export function legible(ink: Colour, paper: Colour, depth: Depth): Colour {
  if (contrast(ink, paper) >= ENOUGH) return ink;
  const lighten = contrast(WHITE, paper) > contrast(BLACK, paper);
  if (depth === 'basic')
    return contrast(ink | BRIGHT, paper) >= ENOUGH ? ink | BRIGHT : lighten ? WHITE : BLACK;
  const hsl = hslOf(ink);
  for (;;) {
    hsl.l += lighten ? LIGHTNESS_STEP : -LIGHTNESS_STEP;
    const tried = depth === 'full' ? fromHsl(hsl) : nearestOf256(fromHsl(hsl));
    if (hsl.l <= 0 || hsl.l >= 100 || contrast(tried, paper) >= ENOUGH) return tried;
  }
}
