import { clamp } from '../../core/arithmetic';
import type { Grid, Point } from '../../core/grid';

/** Cells between the focus and the edge of the pane, enough for all that the hero can see. */
const MARGIN = 10;

function firstInView(was: number | undefined, focus: number, side: number, room: number): number {
  if (side <= room) return -((room - side) >> 1);
  const centred = clamp(focus - (room >> 1), 0, side - room);
  if (was === undefined || was > side - room || was < 0) return centred;
  const roomy = focus - was >= MARGIN && was + room - 1 - focus >= MARGIN;
  return roomy ? was : centred;
}

/** Holds still until the focus nears an edge: the eye keeps its place, and a step repaints little. */
export class Camera {
  private corner: Partial<Point> = {};

  /** The top left cell in view. A board that fits is centred. */
  aim(grid: Grid, focus: Point, columns: number, rows: number): Point {
    const x = firstInView(this.corner.x, focus.x, grid.width, columns);
    const y = firstInView(this.corner.y, focus.y, grid.height, rows);
    return (this.corner = { x, y });
  }
}
