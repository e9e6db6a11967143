import { clamp } from '../../core/arithmetic';
import type { Pane } from '../canvas';
import { FILL, INK } from '../palette';

/** Fills the first row of a pane. It is empty only at 0, and full only at the maximum. */
export function drawBar(
  pane: Pane,
  value: number,
  most: number,
  colour: number,
  glyphs: string = '▇░',
): void {
  const share = Math.round((value * pane.width) / Math.max(1, most));
  const filled =
    value >= most && value > 0 ? pane.width : clamp(share, Math.min(1, value), pane.width - 1);
  pane.text(0, 0, [
    [glyphs[0]!.repeat(Math.max(0, filled)), { fg: colour }],
    [glyphs[1]!.repeat(Math.max(0, pane.width - filled)), { fg: FILL.empty }],
  ]);
}

/** "HP ██████░░░  82/118". */
export function drawGauge(
  pane: Pane,
  label: string,
  value: number,
  most: number,
  colour: number,
): void {
  const figures = `${value}/${most}`.padStart(7);
  const start = pane.text(0, 0, `${label} `, INK.soft);
  drawBar(pane.part(start, 0, pane.width - start - figures.length - 1), value, most, colour);
  pane.right(0, figures, colour === FILL.hp && value * 4 <= most ? INK.danger : INK.text);
}
