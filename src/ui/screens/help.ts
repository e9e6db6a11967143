import type { Content } from '../../rules/tables';
import type { App } from '../app';
import { INK } from '../palette';
import { speciesTile } from '../panes/tiles';
import { wrap, type Text } from '../text';
import { Pager } from './pager';

const AIM =
  'A goblin, a skeleton and a vampire each carry a key. Walk into one to duel it, rest beside ' +
  "your cottage between duels, and when you hold all three keys, enter the Dragon's lair. The " +
  'valley moves only when you do.';

const KEYS: [keys: string, does: string][] = [
  ['Arrows hjkl numpad', 'Move. Walk into something to eat it or fight it'],
  ['. or Space', 'Wait a round'],
  ['r', 'Rest beside the cottage until healed'],
  ['t  o  click', 'Travel to a place; explore; walk to a cell'],
  ['s', 'Burn everything around you for five rounds'],
  ['i', 'Pack: heal, or repair your armour'],
  ['a or click', 'Add an organism (classic mode)'],
  ['1-9  Tab', 'In a duel: act; fight on until it needs thought'],
  ['M  ?', 'Message history; this help'],
  ['Esc  Ctrl-S  q', 'Menu; save; save and quit'],
];

const heading = (text: string): Text[] => ['', [[text, INK.heading]]];

function table(rows: readonly [Text, string][], indent: number, width: number): Text[] {
  return rows.flatMap(([first, words]) =>
    wrap(words, width - indent).map((line, index): Text => [
      ...(index > 0 ? [' '.repeat(indent)] : first),
      line,
    ]),
  );
}

export function openHelp(app: App, content: Content): void {
  const keys = KEYS.map(([key, does]): [Text, string] => [[[key.padEnd(20), INK.key]], does]);
  const legend = content.species.map((species): [Text, string] => {
    const tile = speciesTile(species);
    return [
      [
        [tile.glyph, tile],
        [species.name.padEnd(18), INK.soft],
      ],
      species.about,
    ];
  });
  const page = (width: number): Text[] => [
    ...wrap(AIM, width),
    ...heading('Keys'),
    ...table(keys, 20, width),
    ...heading('Who lives here'),
    ...table(legend, 20, width),
  ];
  app.push(new Pager(app, 'Help', page));
}
