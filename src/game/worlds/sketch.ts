import { BadInput } from '../../core/bad-input';
import { Grid, type Cell } from '../../core/grid';
import { counted } from '../../core/words';
import type { Drawing } from './plan';

/** A drawing cut into cells, which remembers where each came from. */
export interface Sketch {
  grid: Grid;
  letters: string[];
  /** The lines under the drawing that give a character a species, such as "1 = goblin-shaman". */
  legend: { letter: string; words: string[]; fault(problem: string): BadInput }[];
  /** An error about one cell, with its line and column in the file. */
  faultAt(cell: Cell, problem: string): BadInput;
}

/** No row of a drawing has a space inside it, or a letter after "=" that could be taken for a name. */
const LEGEND = /^(\S)(?:\s+=\s*|=\s+|(?<=\d)=(?=[a-z]{3}))(\S.*)$/iu;

export function sketchOf({ name, text }: Drawing, longestSide: number): Sketch {
  const written = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1, indent: line.search(/\S/) }))
    .filter((line) => line.text !== '');
  const lines = written.filter((line) => !LEGEND.test(line.text));
  const legend = written.flatMap(({ text: line, number }) => {
    const [, letter, words] = LEGEND.exec(line) ?? [];
    const fault = (problem: string): BadInput =>
      new BadInput(`The map ${name}, line ${number}: ${problem}`);
    return letter && words ? [{ letter, words: words.toLowerCase().split(/\s+/), fault }] : [];
  });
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
    legend,
    faultAt(cell, problem) {
      const { number, indent } = lines[grid.y(cell)]!;
      const column = indent + grid.x(cell) + 1;
      return new BadInput(`The map ${name}, line ${number}, column ${column}: ${problem}`);
    },
  };
}
