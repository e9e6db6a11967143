// How text falls into the cells of a terminal.

/** The cell that the right half of a wide character covers. */
export const COVERED = '\x03';

/** Latin letters, punctuation and the game's own glyphs: one cell each, on every terminal. */
const SIMPLE = ' -~¡-¬®-˿Α-ΡΣ-ω‐-‧←-⋿⌂─-◼★♠-♧';
const ALL_SIMPLE = new RegExp(`^[${SIMPLE}]*$`);
/** With the character before it, which a mark may belong to. */
const OTHER_RUN = new RegExp(`([${SIMPLE}]?[^${SIMPLE}]+)`);

const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** Terminals disagree on the width of these, or would act on them. */
const UNSAFE = /[\p{C}\p{Zl}\p{Zp}\p{Emoji_Presentation}\u{10000}-\u{1ffff}]/u;
/** What a terminal draws in the cell before it: most marks, and the parts of a Hangul syllable. */
const RIDES = /[\p{Mn}\p{Me}\u1160-\u11ff\ud7b0-\ud7ff]/u;
/** More than any script needs, and few enough for a terminal's cell. */
const LONGEST_CELL = 6;
const MARK_HOLDER = '◌';

/** Segmenting is slow, and every frame measures the same few names again. */
const MOST_REMEMBERED = 2000;
const remembered = new Map<string, string[]>();

let segmenter: Intl.Segmenter | undefined;
let stringWidth: ((text: string) => number) | undefined;

export function isSimple(text: string): boolean {
  return ALL_SIMPLE.test(text);
}

/** What a reader takes for one character each. */
export function graphemesOf(text: string): string[] {
  return text.split(OTHER_RUN).flatMap((run) => {
    if (isSimple(run)) return run.split('');
    segmenter ??= new Intl.Segmenter();
    return Array.from(segmenter.segment(run), ({ segment }) => segment);
  });
}

/** A grapheme may take several cells: a terminal gives one to each spacing mark, as in मा. */
function cellsOfGrapheme(grapheme: string): string[] {
  if (isSimple(grapheme)) return [grapheme];
  const visible = grapheme.replace(INVISIBLE, '');
  if (UNSAFE.test(visible)) return ['?'];
  stringWidth ??= require('string-width') as (text: string) => number;
  const cells: string[] = [];
  for (const char of visible) {
    if (!RIDES.test(char)) {
      cells.push(...(stringWidth(char) > 1 ? [char, COVERED] : [char]));
      continue;
    }
    if (cells.length === 0) cells.push(MARK_HOLDER);
    const base = cells.findLastIndex((cell) => cell !== COVERED);
    if (cells[base]!.length < LONGEST_CELL) cells[base] += char;
  }
  return cells;
}

/** Any text as screen cells, so that nothing in it can move the cursor or shift a row. */
export function cellsOf(text: string): string[] {
  if (isSimple(text)) return text.split('');
  const cells = remembered.get(text) ?? graphemesOf(text.normalize()).flatMap(cellsOfGrapheme);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(text, cells);
  return [...cells];
}
