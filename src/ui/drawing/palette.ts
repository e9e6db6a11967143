import type { Tone } from '../../game/wording/line';
import type { Colour } from './colour';

export interface Style {
  fg?: Colour;
  bg?: Colour;
  bold?: boolean;
}

export const PAPER = 232;

/** The colours of everything but the map, by what they mean. */
export const INK = {
  text: { fg: 252 },
  bright: { fg: 231, bold: true },
  soft: { fg: 247 },
  dim: { fg: 242 },
  rule: { fg: 238 },
  heading: { fg: 222, bold: true },
  key: { fg: 222 },
  good: { fg: 114 },
  warning: { fg: 215 },
  danger: { fg: 203, bold: true },
  magic: { fg: 111 },
} satisfies Record<string, Style>;

export const FILL = {
  bar: 235,
  panel: 234,
  selected: 238,
  cursor: 159,
  hp: 167,
  mp: 68,
  cottage: 137,
  empty: 237,
  flash: 88,
};

export const TONE_INK: Record<Tone, Style> = {
  faint: { fg: 246 },
  plain: INK.text,
  speech: { fg: 153 },
  good: INK.good,
  bad: { fg: 210 },
  alarm: INK.danger,
  triumph: INK.heading,
};
