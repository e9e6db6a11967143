// A small picture for each way to win, shown on the cards of an offer.
import type { Pane } from '../drawing/canvas';
import type { Colour } from '../drawing/colour';
import { Picture } from './picture';

/** `a` is its own colour, which the card's edge shares, and `b` and `c` its details. */
interface Emblem {
  drawing: string;
  colours: { a: Colour; b: Colour; c?: Colour };
}

const GIFT: Emblem = {
  drawing: '...bbb... ....b.... ..aaaaa.. .aaacaaa. .aacccaa. .aaacaaa. ..aaaaa.. .........',
  colours: { a: 179, b: 137, c: 228 },
};

const EMBLEMS = new Map<string, Emblem>(
  Object.entries({
    poison: {
      drawing: '...ccc... ...b.b... ...b.b... ..b...b.. .baaaaab. .baacaab. .baaaaab. ..bbbbb..',
      colours: { a: 112, b: 109, c: 180 },
    },
    fire: {
      drawing: '....a.... ...aa.... ...aaa.a. .a.abaaa. .aabbbaa. .aabcbba. .abcccba. ..bcccb..',
      colours: { a: 202, b: 214, c: 229 },
    },
    riposte: {
      drawing: '.bbbbbbb. .baacaab. .bcccccb. .baacaab. .baacaab. ..bacab.. ...bab... ....b....',
      colours: { a: 68, b: 252, c: 222 },
    },
    drive: {
      drawing: '........b ....a...b c...aa..b .aaaaaaab .aaaaaaab c...aa..b ....a...b ........b',
      colours: { a: 173, b: 245, c: 240 },
    },
    shout: {
      drawing: '.....a... ....aa.b. ..aaaa..b ccaaaa..b ccaaaa..b ..aaaa..b ....aa.b. .....a...',
      colours: { a: 221, b: 159, c: 137 },
    },
    wild: {
      drawing: '..a...a.. ..a...a.. a.......a a..aaa..a ..aaaaa.. .aaaaaaa. .aaa.aaa. .........',
      colours: { a: 71, b: 71 },
    },
  }),
);

const emblemOf = (tag: string | undefined): Emblem => EMBLEMS.get(tag ?? '') ?? GIFT;

export const emblemColour = (tag: string | undefined): Colour => emblemOf(tag).colours.a;

/** As large as the pane has room for, and not at all if it has none. */
export function drawEmblem(pane: Pane, tag: string | undefined, paper: Colour): void {
  const { drawing, colours } = emblemOf(tag);
  const rows = drawing.split(' ');
  const scale = Math.min(2, Math.floor((2 * pane.height) / rows.length));
  if (scale < (pane.display.ascii ? 2 : 1) || pane.display.depth === 'basic') return;
  const picture = new Picture(rows[0]!.length * scale, rows.length * scale);
  picture.repaint(() => paper);
  picture.stamp({ rows, colours }, 0, 0, scale);
  picture.drawOn(pane.centred(picture.width, picture.height / 2));
}
