/** A cell is one number, `y * width + x`, so that boards are flat arrays. */
export type Cell = number;
export const NOWHERE: Cell = -1;

export interface Point {
  x: number;
  y: number;
}

/** Clockwise, so that turning is adding 1 to a direction's index. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export class Grid {
  readonly size: number;
  /** Multiplying is several times quicker than dividing, and as exact on any board. */
  private readonly rowsPerCell: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.rowsPerCell = 1 / width;
  }

  /** NOWHERE if the point is off the grid. */
  cell(x: number, y: number): Cell {
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height)) return NOWHERE;
    // A sum with -0 in it is a float to V8, which would then box every field that holds a cell.
    return (y * this.width + x) | 0;
  }

  x(cell: Cell): number {
    return cell - this.y(cell) * this.width;
  }

  y(cell: Cell): number {
    return ((cell + 0.5) * this.rowsPerCell) | 0;
  }

  point(cell: Cell): Point {
    return { x: this.x(cell), y: this.y(cell) };
  }

  toward(cell: Cell, direction: Direction): Cell {
    const offset = OFFSETS[direction];
    return this.cell(this.x(cell) + offset.x, this.y(cell) + offset.y);
  }

  /** The direction that leads from a cell to its neighbour. */
  directionTo(from: Cell, to: Cell): Direction | undefined {
    return DIRECTIONS.find((direction) => this.toward(from, direction) === to);
  }

  neighbours(cell: Cell): Cell[] {
    const x = this.x(cell);
    const cells: Cell[] = [];
    if (cell >= this.width) cells.push(cell - this.width);
    if (x < this.width - 1) cells.push(cell + 1);
    if (cell + this.width < this.size) cells.push(cell + this.width);
    if (x > 0) cells.push(cell - 1);
    return cells;
  }

  /** The neighbour in the direction with this index, or NOWHERE. Unlike `neighbours`, it makes no list. */
  neighbour(cell: Cell, way: number): Cell {
    const { width } = this;
    if (way === 0) return cell >= width ? cell - width : NOWHERE;
    if (way === 2) return cell + width < this.size ? cell + width : NOWHERE;
    if (way === 1) return this.x(cell) < width - 1 ? cell + 1 : NOWHERE;
    return this.x(cell) > 0 ? cell - 1 : NOWHERE;
  }

  /** The square around a cell, that cell included, in reading order. */
  square(centre: Cell, radius: number): Cell[] {
    const { x, y } = this.point(centre);
    const left = Math.max(0, x - radius);
    const right = Math.min(this.width - 1, x + radius);
    const cells: Cell[] = [];
    for (let row = Math.max(0, y - radius); row <= Math.min(this.height - 1, y + radius); row++) {
      for (let column = left; column <= right; column++) cells.push(row * this.width + column);
    }
    return cells;
  }

  disc(centre: Cell, radius: number): Cell[] {
    return this.square(centre, radius).filter((cell) => this.inDisc(centre, radius, cell));
  }

  inDisc(centre: Cell, radius: number, cell: Cell): boolean {
    return this.squaredDistance(centre, cell) <= radius * (radius + 1);
  }

  /** Moves from one cell to another over open ground. */
  steps(a: Cell, b: Cell): number {
    const dy = this.y(a) - this.y(b);
    return Math.abs(a - b - dy * this.width) + Math.abs(dy);
  }

  /** The radius of the smallest square around one cell that holds the other. */
  range(a: Cell, b: Cell): number {
    const dy = this.y(a) - this.y(b);
    return Math.max(Math.abs(a - b - dy * this.width), Math.abs(dy));
  }

  squaredDistance(a: Cell, b: Cell): number {
    const dy = this.y(a) - this.y(b);
    const dx = a - b - dy * this.width;
    return dx * dx + dy * dy;
  }

  onEdge(cell: Cell): boolean {
    const { x, y } = this.point(cell);
    return x === 0 || y === 0 || x === this.width - 1 || y === this.height - 1;
  }

  /** One string a row, one character a cell. */
  rows(letterAt: (cell: Cell) => string): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      const letters: string[] = [];
      for (let x = 0; x < this.width; x++) letters.push(letterAt(y * this.width + x));
      return letters.join('');
    });
  }
}

const BEARINGS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Bearing = (typeof BEARINGS)[number];

/** The compass point of `to` as seen from `from`; null on the spot. */
export function bearing(from: Point, to: Point): Bearing | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const vertical = 2 * Math.abs(dy) > Math.abs(dx) ? (dy < 0 ? 'N' : 'S') : '';
  const horizontal = 2 * Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 'W' : 'E') : '';
  return BEARINGS.find((point) => point === vertical + horizontal) ?? null;
}
