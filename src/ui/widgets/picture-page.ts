import { clamp } from '../../core/arithmetic';
import type { Pane } from '../drawing/canvas';

const TALLEST_PICTURE = 30;

/** Shares a screen between a picture and the rows of text under it, and returns both. */
export function layOutPicture(
  pane: Pane,
  textRows: number,
  textWidth: number,
): [picture: Pane, text: Pane] {
  const room = pane.height - 1;
  const tall = clamp(room - textRows - (room > 30 ? 3 : 0), 0, TALLEST_PICTURE);
  const below = pane.part(0, tall, pane.width, room - tall);
  return [pane.part(0, 0, pane.width, tall), below.centred(textWidth, textRows)];
}
