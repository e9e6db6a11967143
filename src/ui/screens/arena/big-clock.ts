import type { Pane } from '../../drawing/canvas';
import type { Style } from '../../drawing/palette';

const CHARACTERS = '0123456789:';
const FONT = [
  '### .#. ### ### #.# ### ### ### ### ### .',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #',
  '#.# .#. ### ### ### ### ### ..# ### ### .',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #',
  '### ### ### ### ..# ### ### ..# ### ### .',
].map((row) => row.split(' '));

export const BIG_CLOCK_HEIGHT = FONT.length;

/** A time that the back of a room can read. */
export function drawBigClock(pane: Pane, face: string, ink: Style): void {
  FONT.forEach((glyphs, y) => {
    const dots = [...face].map((char) => glyphs[CHARACTERS.indexOf(char)] ?? '').join('.');
    pane.centre(y, dots.replaceAll('.', '  ').replaceAll('#', '██'), ink);
  });
}
