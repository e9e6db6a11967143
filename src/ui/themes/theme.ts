import type { Settings } from '../../storage/settings';
import { BOLD, INVERSE, PICTURE, type Canvas, type Display } from '../drawing/canvas';
import { DEFAULT_COLOUR, type Colour, type Depth } from '../drawing/colour';
import { FILL } from '../drawing/palette';
import { colourDepth, DEPTH, type Environment } from '../terminal/colour-depth';
import { toAscii, toNarrow } from './ascii';
import { BLACK, BRIGHT, colourBlind, light, nearestOf256, sixteen, type Recolour } from './colours';
import { legible } from './contrast';

export interface Theme extends Display {
  colours: Exclude<Settings['theme'], 'auto'>;
  /** Whether the terminal gives two cells to characters such as ♣, as some do in East Asian locales. */
  wideAmbiguous: boolean;
}

const RECOLOURS: Partial<Record<Theme['colours'], Recolour>> = {
  light,
  'colour-blind': colourBlind,
  '16-colour': sixteen,
};

/** Light makes new colours with every step, so what is known of them is dropped now and then. */
const MOST_REMEMBERED = 20_000;

function coloursOf(env: Environment): Theme['colours'] {
  const depth = colourDepth(env);
  if (depth === DEPTH.none) return 'no-colour';
  return depth === DEPTH.sixteen ? '16-colour' : 'dark';
}

function depthOf(colours: Theme['colours'], asked: Settings['depth'], env: Environment): Depth {
  if (colours === '16-colour' || colours === 'no-colour') return 'basic';
  if (asked !== 'auto') return asked === '256' ? '256' : 'full';
  return colourDepth(env) === DEPTH.full ? 'full' : '256';
}

const localeOf = ({ LC_ALL, LC_CTYPE, LANG }: Environment): string =>
  LC_ALL || LC_CTYPE || LANG || '';

export function isEastAsian(env: Environment): boolean {
  return /^(zh|ja|ko)([_.]|$)/.test(localeOf(env));
}

export function themeOf(settings: Settings, env: Environment): Theme {
  const { theme, glyphs, depth, ambiguousWidth } = settings;
  const colours = theme === 'auto' ? coloursOf(env) : theme;
  const speaksUtf8 = process.platform === 'win32' || /utf-?8/i.test(localeOf(env));
  const wideAmbiguous = ambiguousWidth === 'wide';
  return {
    colours,
    depth: depthOf(colours, depth, env),
    ascii: wideAmbiguous || (glyphs === 'auto' ? !speaksUtf8 : glyphs === 'ascii'),
    wideAmbiguous: wideAmbiguous && (glyphs === 'auto' ? speaksUtf8 : glyphs === 'unicode'),
  };
}

type Restyled = readonly [ink: Colour, paper: Colour, flags: number];

function restyle(fg: Colour, bg: Colour, flags: number, { colours, depth }: Theme): Restyled {
  if (colours === 'no-colour') {
    const selected = bg === FILL.selected || bg === FILL.cursor;
    return [DEFAULT_COLOUR, DEFAULT_COLOUR, flags | (selected ? INVERSE : 0)];
  }
  const recolour: Recolour = (colour, layer) => {
    const wanted = RECOLOURS[colours]?.(colour, layer) ?? colour;
    return depth === '256' ? nearestOf256(wanted) : wanted;
  };
  const paper = recolour(bg, 'bg');
  const ink = recolour(fg, flags & PICTURE ? 'bg' : 'fg');
  if (flags & PICTURE) return [ink, paper, 0];
  // Of sixteen colours, a bright one can hardly be read on its own darker shade.
  const lost = ink === paper || (depth === 'basic' && paper !== BLACK && ink === paper + BRIGHT);
  if (!lost && !(flags & BOLD)) return [ink, paper, flags];
  const clear = legible(ink, paper, depth);
  // Many terminals make bold black grey.
  return [clear, paper, clear === BLACK ? 0 : flags];
}

const restyled = new Map<string, Map<number, Restyled>>();

/** Bold marks what matters, creatures and dangers among it, and is held to a contrast of 4.5 to 1. */
export function applyTheme({ chars, inks, papers, flags }: Canvas, theme: Theme): void {
  const standIn = theme.wideAmbiguous ? toNarrow : toAscii;
  if (theme.ascii) chars.forEach((char, index) => (chars[index] = standIn(char)));
  const name = `${theme.colours} ${theme.depth}`;
  const known = restyled.get(name) ?? new Map<number, Restyled>();
  if (known.size > MOST_REMEMBERED) known.clear();
  restyled.set(name, known);
  const asDrawn = theme.colours === 'dark' && theme.depth === 'full';
  for (let index = 0; index < chars.length; index++) {
    if (asDrawn && flags[index] !== BOLD) continue;
    const key = (inks[index]! * 2 ** 25 + papers[index]!) * 8 + flags[index]!;
    let style = known.get(key);
    if (!style)
      known.set(key, (style = restyle(inks[index]!, papers[index]!, flags[index]!, theme)));
    [inks[index], papers[index], flags[index]] = style;
  }
}
