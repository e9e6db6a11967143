import type { Pane } from '../canvas';

const LETTERS = [
  '█   █  ███  ████  █     ████   ████  ███  █   █ █████',
  '█   █ █   █ █   █ █     █   █ █     █   █ ██ ██ █    ',
  '█ █ █ █   █ ████  █     █   █ █  ██ █████ █ █ █ ████ ',
  '██ ██ █   █ █  █  █     █   █ █   █ █   █ █   █ █    ',
  '█   █  ███  █   █ █████ ████   ████ █   █ █   █ █████',
];
const DAWN = [229, 222, 215, 173, 131];

const SKYLINE = [
  '    ▲                                                          ▲ ▲    ',
  '  ▲ ▲ ▲   ♣ ♣        s       ⌂                 w     ♣ ♣ ♣   ▲ ▲ ▲ ▲  ',
  '▲ ▲ ▲ ▲ ♣ ♣ ♣ ♣ " " s " s  = = =  @ ░░░░░░░░░░░░░░░ g ♣ ♣ ♣ ░░ D ▲ ▲ ▲',
];
const SKYLINE_COLOURS: Record<string, number> = {
  ...{ '▲': 244, '♣': 29, '"': 70, s: 255, '⌂': 215, '=': 137 },
  ...{ '@': 231, '░': 95, w: 203, g: 118, D: 196 },
};

export const BANNER_HEIGHT = LETTERS.length + SKYLINE.length;

export function drawBanner(pane: Pane): void {
  LETTERS.forEach((row, y) => pane.centre(y, row, { fg: DAWN[y] }));
  SKYLINE.forEach((row, y) => {
    pane.centre(
      LETTERS.length + y,
      [...row].map((char) => [char, { fg: SKYLINE_COLOURS[char] }] as const),
    );
  });
}
