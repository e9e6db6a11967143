// A catalogue of rules 3 as text and as a CSV row. Both speak in ids, which --has takes.
import { capitalised, printable } from '../../core/words';
import type { Catalogue, Holding } from '../../game/tactics/catalogue';
import type { Field } from './csv';
import type { Ink } from './for-people';

/** One paragraph, so that `awk -v RS=` can pick out whole seeds. */
export function valleyText(catalogue: Catalogue, ink: Ink): string {
  const { mode, seed, width, height, hero, dragon, lords, camps, sites, commons, offer, deck } =
    catalogue;
  const facts = {
    Dragon: dragon,
    Commons: commons.join(', '),
    [`The ${hero}'s first offer`]: offer.join(', '),
    'Next in the deck': deck.join(', '),
  };
  const lines = Object.entries({ lord: lords, camp: camps, site: sites }).flatMap(
    ([kind, holdings]) => holdings.map((holding) => ({ kind, ...holding })),
  );
  const room = Math.max(...lines.map(({ id }) => id.length));
  const places = [...new Set(lines.map(({ place }) => place))].flatMap((place) => [
    `${place ?? 'On the map'}:`,
    ...lines
      .filter((line) => line.place === place)
      .map(({ kind, id, x, y, monsters }) =>
        `  ${kind}  ${id.padEnd(room)}  ${`${x},${y}`.padEnd(7)}  ${monsters.join(', ')}`.trimEnd(),
      ),
  ]);
  return `${[
    ink.bold(`${capitalised(mode)}, seed ${printable(seed)}: ${width}x${height}`),
    ...Object.entries(facts).flatMap(([name, text]) => (text ? `${name}: ${text}` : [])),
    ...places,
  ].join('\n')}\n\n`;
}

const placed = (holdings: readonly Holding[]): string =>
  holdings.map(({ place, id }) => `${place ?? ''}:${id}`).join(' ');

export function valleyRow(catalogue: Catalogue): Record<string, Field> {
  const { seed, mode, hero, ordeal, dragon, lords, camps, sites, commons, offer, deck } = catalogue;
  return {
    ...{ seed, mode, hero, ordeal, dragon },
    ...{ lords: placed(lords), camps: placed(camps), sites: placed(sites) },
    ...{ commons: commons.join(' '), offer: offer.join(' '), deck: deck.join(' ') },
  };
}
