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

interface Line {
  text: string;
  number: number;
  indent: number;
}

/** Counts the lines that are not blank, but keeps no more than a map can have. */
function linesOf(text: string, most: number): { lines: Line[]; keys: Line[]; height: number } {
  const [lines, keys]: [Line[], Line[]] = [[], []];
  let [number, height] = [0, 0];
  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    // Some editors write a letter and its accent apart.
    const kept = { text: line.trim().normalize(), number, indent };
    if (keys.length < most && LEGEND.test(kept.text)) keys.push(kept);
    else if (++height <= most) lines.push(kept);
  }
  return { lines, keys, height };
}

export function sketchOf({ name, text }: Drawing, longestSide: number): Sketch {
  const { lines, keys, height } = linesOf(text, longestSide);
  const legend = keys.map(({ text: line, number }) => {
    const [, letter = '', words = ''] = LEGEND.exec(line)!;
    const fault = (problem: string): BadInput =>
      new BadInput(`The map ${name}, line ${number}: ${problem}`);
    return { letter, words: words.toLowerCase().split(/\s+/), fault };
  });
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
