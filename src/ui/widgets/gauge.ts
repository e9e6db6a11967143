import { clamp } from '../../core/arithmetic';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';

/** It is empty only at 0, and full only at the maximum. */
function cellsFor(value: number, most: number, width: number): number {
  if (value >= most && value > 0) return width;
  return Math.max(
    0,
    clamp(Math.round((value * width) / Math.max(1, most)), Math.min(1, value), width - 1),
  );
}

/** Fills the first row of a pane. What has just been `lost` is shown draining away, and what is `atRisk` crossed out. */
export function drawBar(
  pane: Pane,
  value: number,
  most: number,
  colour: number,
  glyphs: string = '▇░',
  lost: number = 0,
  atRisk: number = 0,
): void {
  const filled = cellsFor(value, most, pane.width);
  const safe =
    atRisk > 0 ? Math.min(filled - 1, cellsFor(value - atRisk, most, pane.width)) : filled;
  const before = Math.max(filled, cellsFor(value + lost, most, pane.width));
  pane.text(0, 0, [
    [glyphs[0]!.repeat(safe), { fg: colour }],
    ['×'.repeat(filled - safe), INK.warning],
    ['▄'.repeat(before - filled), INK.key],
    [glyphs[1]!.repeat(pane.width - before), { fg: FILL.empty }],
  ]);
}

/** "HP ██████░░░  82/118". */
export function drawGauge(
  pane: Pane,
  label: string,
  value: number,
  most: number,
  colour: number,
  lost: number = 0,
  atRisk: number = 0,
): void {
  const figures = `${value}/${most}`.padStart(7);
  const start = pane.text(0, 0, `${label} `, INK.soft);
  drawBar(
    pane.part(start, 0, pane.width - start - figures.length - 1),
    value,
    most,
    colour,
    undefined,
    lost,
    atRisk,
  );
  pane.right(0, figures, colour === FILL.hp && value * 4 <= most ? INK.danger : INK.text);
}
