import { BadInput } from '../../core/bad-input';
import { Grid, type Cell } from '../../core/grid';
import type { Drawing } from './plan';

/** A drawing cut into cells, which remembers where each came from. */
export interface Sketch {
  grid: Grid;
  letters: string[];
  /** An error about one cell, with its line and column in the file. */
  faultAt(cell: Cell, problem: string): BadInput;
}

interface Line {
  text: string;
  number: number;
  indent: number;
}

/** Counts the lines that are not blank, but keeps no more than a map can have. */
function linesOf(text: string, most: number): { lines: Line[]; height: number } {
  const lines: Line[] = [];
  let [number, height] = [0, 0];
  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    const indent = line.search(/\S/);
    if (indent >= 0 && ++height <= most) lines.push({ text: line.trim(), number, indent });
  }
  return { lines, height };
}

export function sketchOf({ name, text }: Drawing, longestSide: number): Sketch {
  const { lines, height } = linesOf(text, longestSide);
  const [first] = lines;
  if (!first) throw new BadInput(`The map ${name} is empty; draw one character for each cell.`);
  const grid = new Grid([...first.text].length, height);
  if (Math.max(grid.width, grid.height) > longestSide) {
    throw new BadInput(
      `The map ${name} is ${grid.width}x${grid.height}; keep each side to ${longestSide} in this mode.`,
    );
  }
  const letters = lines.flatMap((line) => {
    const row = [...line.text];
    if (row.length === grid.width) return row;
    throw new BadInput(
      `The map ${name} has ${row.length} cells in line ${line.number} and ${grid.width} in line ` +
        `${first.number}; make every row the same length, with "." for open ground.`,
    );
  });
  return {
    grid,
    letters,
    faultAt(cell, problem) {
      const { number, indent } = lines[grid.y(cell)]!;
      const column = indent + grid.x(cell) + 1;
      return new BadInput(`The map ${name}, line ${number}, column ${column}: ${problem}`);
    },
  };
}
