import { WriteStream } from 'node:tty';
import type { Settings } from '../../storage/settings';
import { BOLD, COLOUR_MASK, type Canvas } from '../canvas';
import { FILL } from '../palette';
import { toAscii } from './ascii';
import { BLACK, BRIGHT, colourBlind, light, sixteen, type Recolour } from './colours';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Theme {
  colours: Exclude<Settings['theme'], 'auto'>;
  ascii: boolean;
}

const INVERSE = 8 << 18;
const TERMINAL_DEFAULT = (COLOUR_MASK << 9) | COLOUR_MASK;
const RECOLOURS: Partial<Record<Theme['colours'], Recolour>> = {
  light,
  'colour-blind': colourBlind,
  '16-colour': sixteen,
};

/** The depth, in bits, of a terminal that Node knows to have the basic colours alone. */
const SIXTEEN_COLOURS = 4;

function coloursOf({ NO_COLOR, TERM = '', COLORTERM }: Environment): Theme['colours'] {
  if (NO_COLOR || /^vt\d/.test(TERM)) return 'no-colour';
  // Node overlooks what names such as tmux-256color say of themselves.
  if (TERM.includes('256color')) return 'dark';
  const depth = WriteStream.prototype.getColorDepth({ TERM, COLORTERM });
  return depth === SIXTEEN_COLOURS ? '16-colour' : 'dark';
}

function speaksUtf8({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  return process.platform === 'win32' || /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || '');
}

export function themeOf({ theme, glyphs }: Settings, env: Environment): Theme {
  return {
    colours: theme === 'auto' ? coloursOf(env) : theme,
    ascii: glyphs === 'auto' ? !speaksUtf8(env) : glyphs === 'ascii',
  };
}

function restyle(attribute: number, colours: Theme['colours']): number {
  const [fg, bg] = [(attribute >> 9) & COLOUR_MASK, attribute & COLOUR_MASK];
  const recolour = RECOLOURS[colours];
  if (!recolour)
    return (
      (attribute & BOLD) |
      TERMINAL_DEFAULT |
      (bg === FILL.selected || bg === FILL.cursor ? INVERSE : 0)
    );
  const [ink, paper] = [recolour(fg, 'fg'), recolour(bg, 'bg')];
  // Of sixteen colours, a bright one can hardly be read on its own darker shade.
  if (colours === '16-colour' && paper !== BLACK && ink === paper + BRIGHT)
    return (BLACK << 9) | paper;
  return (attribute & BOLD) | ((ink === paper ? recolour(231, 'fg') : ink) << 9) | paper;
}

const restyled = new Map<Theme['colours'], Map<number, number>>();

export function applyTheme({ chars, attributes }: Canvas, { colours, ascii }: Theme): void {
  if (ascii) chars.forEach((char, index) => (chars[index] = toAscii(char)));
  if (colours === 'dark') return;
  const known = restyled.get(colours) ?? new Map<number, number>();
  restyled.set(colours, known);
  attributes.forEach((attribute, index) => {
    if (!known.has(attribute)) known.set(attribute, restyle(attribute, colours));
    attributes[index] = known.get(attribute)!;
  });
}
