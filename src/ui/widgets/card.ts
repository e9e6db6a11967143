import { listed } from '../../core/words';
import type { Card } from '../../game/old-saga/wording/build';
import { INK, type Style } from '../drawing/palette';
import { wrapSpans, type Text } from '../drawing/text';

/** A card's words, from its kind down. */
export function cardLines({ kind, about, exact, partners }: Card, width: number): Text[] {
  const paragraph = (words: string, ink: Style): Text[] =>
    words ? ['', ...wrapSpans([[words, ink]], width)] : [];
  return [
    [[kind, INK.soft]],
    ...paragraph(about, INK.text),
    ...paragraph(exact, INK.magic),
    ...paragraph(
      partners.length > 0
        ? `Shares a tag with ${partners.length > 2 ? `${partners.length} that you hold` : listed(partners)}.`
        : '',
      INK.good,
    ),
  ];
}
