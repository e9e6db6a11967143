import { clamp } from '../../../core/arithmetic';
import type { Pane } from '../../drawing/canvas';

export interface Layout {
  header: Pane;
  map: Pane;
  sidebar: Pane;
  costs: Pane;
  log: Pane;
  actions: Pane;
  keys: Pane;
}

const LEAST_HEIGHT = 24;

export function layOut(pane: Pane): Layout {
  const { width, height } = pane;
  const side = clamp(Math.floor(width * 0.3), 33, 44);
  // Where more rows of keys leave less than the smallest screen, the log gives way, and the map does not.
  const logRows = clamp(height >> 2, 6, 9) - 1 - clamp(LEAST_HEIGHT - height, 0, 2);
  const foot = height - 3 - logRows;
  const mapWidth = (width - side - 1) & ~1;
  return {
    header: pane.part(1, 0, mapWidth - 2, 1),
    map: pane.part(0, 1, mapWidth, foot - 1),
    sidebar: pane.part(mapWidth + 1, 0, width - mapWidth - 1, foot),
    costs: pane.row(foot),
    log: pane.part(0, foot + 1, width, logRows),
    actions: pane.row(height - 2),
    keys: pane.row(height - 1),
  };
}
