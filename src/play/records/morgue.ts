// The form of a morgue file, under any rules.
import path from 'node:path';
import type { Cell, Grid } from '../../core/grid';
import { listed, printable } from '../../core/words';
import type { Folders } from '../../storage/folders';
import type { LogLine } from '../../storage/save-schema';
import { commandLineFor } from '../scripts/command-line';
import type { AnySession } from '../sessions/engine';
import { marksOf } from './marks';

export const LAST_WORDS = 20;
const LAST_SIGHT = 12;

interface Parts {
  deeds: string[];
  story: { when: string; text: string }[];
  lastWords: LogLine[];
  surroundings: string[];
}

/** The board around the hero, in map letters. */
export function lettersAround(
  grid: Grid,
  hero: Cell,
  letterAt: (cell: Cell) => string,
  radius: number = LAST_SIGHT,
): string[] {
  const rows = new Map<number, string>();
  for (const cell of grid.square(hero, radius)) {
    const letter = cell === hero ? '@' : letterAt(cell);
    rows.set(grid.y(cell), `${rows.get(grid.y(cell)) ?? ''}${letter} `);
  }
  return [...rows.values()].map((row) => row.trimEnd()).filter(Boolean);
}

/** A line on why the score is ranked apart, if it is. */
export function describeMarks(session: AnySession): string[] {
  const marks = marksOf(session).map((mark) => `a ${mark}`);
  return marks.length > 0 ? [`Ranked apart, for ${listed(marks)}.`] : [];
}

export function morgueOf(session: AnySession, parts: Parts): string {
  const { status, mode } = session.view;
  const entry = (when: string | number, text: string): string =>
    `${String(when).padStart(6)}  ${text}`;
  const sections = [
    [`worldgame: ${status === 'won' ? 'victory' : 'defeat'} in ${mode} mode`],
    parts.deeds,
    ['The story', ...parts.story.map(({ when, text }) => entry(when, text))],
    ['The end', ...parts.lastWords.map(({ round, text }) => entry(round, text))],
    parts.surroundings,
    [`Play it again: ${commandLineFor(session)}`],
  ];
  return `${sections.map((lines) => lines.map(printable).join('\n')).join('\n\n')}\n`;
}

export function morguePath({ data }: Folders, game: string): string {
  return path.join(data, 'morgue', `${game}.txt`);
}
