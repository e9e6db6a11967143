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

const TABLE = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, ascii] as const),
  ),
);

export function toAscii(char: string): string {
  if (char >= ' ' && char <= '~') return char;
  const [bare = ''] = char.normalize('NFD');
  return TABLE.get(char) ?? (bare >= ' ' && bare <= '~' ? bare : '?');
}

/** For a terminal that would draw the game's own glyphs two cells wide. People's text stays as it is. */
export function toNarrow(char: string): string {
  return TABLE.get(char) ?? char;
}
