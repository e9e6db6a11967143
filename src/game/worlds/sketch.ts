import { BadInput } from '../../core/bad-input';
import { Grid, type Cell } from '../../core/grid';
import { counted } from '../../core/words';
import type { Drawing } from './plan';

/** A drawing cut into cells, which remembers where each came from. */
export interface Sketch {
  grid: Grid;
  letters: string[];
  /** An error about one cell, with its line and column in the file. */
  faultAt(cell: Cell, problem: string): BadInput;
}

export function sketchOf({ name, text }: Drawing, longestSide: number): Sketch {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1, indent: line.search(/\S/) }))
    .filter((line) => line.text !== '');
  const [first] = lines;
  if (!first) throw new BadInput(`The map ${name} is empty; draw one character for each cell.`);
  const grid = new Grid([...first.text].length, lines.length);
  if (Math.max(grid.width, grid.height) > longestSide) {
    throw new BadInput(
      `The map ${name} is ${grid.width}x${grid.height}; keep each side to ${longestSide} in this mode.`,
    );
  }
  const letters = lines.flatMap((line) => {
    const row = [...line.text];
    if (row.length === grid.width) return row;
    throw new BadInput(
      `The map ${name} has ${counted(row.length, 'cell')} in line ${line.number} and ${grid.width} in line ` +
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
