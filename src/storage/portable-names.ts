// File names that every system can hold. What Windows forbids is spelt as in a URL: why%3F.
// eslint-disable-next-line no-control-regex -- Windows forbids these too
const FORBIDDEN = /[<>:"|?*\x00-\x1f]/g;
/** Whatever ending follows it. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;

const escaped = (char: string): string =>
  `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

/** For a name that will be given an ending. No two names share a spelling, unless one is typed so. */
export function portable(name: string): string {
  const spelt = name.replace(FORBIDDEN, escaped);
  return DEVICE.test(spelt) ? spelt.replace(/^./, escaped) : spelt;
}

/** The name that `portable` spells so. A percent sign of a person's own stays. */
export function asTyped(spelt: string): string {
  const name = spelt.replace(/%([\dA-F]{2})/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return portable(name) === spelt ? name : spelt;
}
