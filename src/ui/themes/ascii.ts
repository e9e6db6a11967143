const STAND_INS: Record<string, string> = {
  '#': '▲▓▒█▇■▀▫',
  K: '▣',
  W: '♛',
  '0': 'Ø',
  E: 'Π',
  '%': '∴',
  '!': '¡',
  T: '♣♠',
  '~': '≈',
  ':': '░',
  '.': '·…',
  '`': '˙τ',
  "'": '°',
  H: '⌂',
  '>': 'Ω→►▶',
  '<': '←◄◀',
  '^': '↑˄',
  v: '↓',
  k: '◆',
  '*': '♦★•●☼',
  U: 'ψ',
  '6': '¤',
  z: 'ᶻ',
  x: '×',
  '-': '─◇▄▃–—',
  '=': '▅▆━═≡',
  _: '▁▂▼',
  '|': '│║',
  '+': '♥┌┐└┘┴┬├┤┼',
};

/** The Latin letters that are not a plain one with an accent. */
const LETTERS: Record<string, string> = {
  ...{ A: 'Æ', D: 'ÐĐ', H: 'Ħ', I: 'Ĳ', L: 'ĿŁ', N: 'Ŋ', O: 'Œ', P: 'Þ', T: 'Ŧ' },
  ...{
    a: 'æ',
    d: 'ðđ',
    h: 'ħ',
    i: 'ıĳ',
    k: 'ĸ',
    l: 'ŀł',
    n: 'ŉŋ',
    o: 'øœ',
    p: 'þ',
    s: 'ß',
    t: 'ŧ',
  },
};

const byGlyph = (standIns: Record<string, string>): Map<string, string> =>
  new Map(
    Object.entries(standIns).flatMap(([ascii, glyphs]) =>
      [...glyphs].map((glyph) => [glyph, ascii] as const),
    ),
  );

const [TABLE, PLAIN] = [byGlyph(STAND_INS), byGlyph(LETTERS)];

export function toAscii(char: string): string {
  if (char >= ' ' && char <= '~') return char;
  const [bare = ''] = char.normalize('NFD');
  return TABLE.get(char) ?? PLAIN.get(char) ?? (bare >= ' ' && bare <= '~' ? bare : '?');
}

/** For a terminal that would draw the game's own glyphs two cells wide. People's text stays as it is. */
export function toNarrow(char: string): string {
  return TABLE.get(char) ?? char;
}
