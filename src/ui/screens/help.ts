import { capitalised, listed } from '../../core/words';
import type { ModeName } from '../../game/modes/mode';
import type { View } from '../../game/view/view';
import { Names } from '../../game/wording/names';
import { allKeys } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { LAIR } from '../../rules/world/place-names';
import type { App } from '../app';
import { INK } from '../drawing/palette';
import { widthOf, wrap, type Text } from '../drawing/text';
import { BINDINGS, INTENTS } from '../keys/keymap';
import { legendOf } from '../panes/legend';
import type { Tile } from '../panes/marks';
import { keyLabel } from '../widgets/frame';
import { Pager } from './pager';

type Row = [first: Exclude<Text, string>, words: string];

const INDENT = 23;

const SAGA_AIM =
  'Three lords hold the keys to the lair. Camps make you strong enough for them: each first defeat and each site cleared brings levels, talents and relics, once. ' +
  'The travel menu is your plan, with the guards and the prize at each site. Rest in the field is slow; only home mends armour, fills the flask and grows the crops that give back MP. ' +
  'Monsters grow with each season, and without every key when the year ends you have lost.';

const fieldcraft = ({ saga }: Content): string[] => [
  `Each lord has a larder: a species in his land that feeds a boon. Look at him, or at his den, for the count. Empty it and the boon is gone, until it fills again, so do not dawdle.${saga?.tribute ? ` Each lord who dies fed gives the Dragon ${saga.tribute}% more HP.` : ''}`,
  'In summer and autumn Burn starts wildfires; Look at a plant to see how far one would run. Game that you kill gives meat, which draws wolves and hungry guards when it is thrown. Animals run from a shout. Gathered guarana and berries keep for a duel.',
  'One wave of insurers comes each season. Go home and see it off, trust your trees, or sign a policy and live with its small print. Walk into the cottage to build.',
];

const TACTICS = [
  'Each line of the menu shows both sides of the exchange, exactly. A wind-up is a free turn before a smash: heal, and then Defend. A guard punishes light attacks, and a dodge heavy ones. Hit a chanter hard, or shout. Heal ends poison and the like, and a repair kit takes no turn.',
  'A heavy attack drives the enemy straight back, and whatever stops it takes a toll, once a duel, or once a phase: rock hurts, borsch poisons, a brazier burns, water soaks. Circling (0) takes a turn and puts something else at its back. It also makes a charge miss.',
  'Other monsters within three cells lend their aid every second turn. Draw them off one at a time, or fight in a doorway. The bestiary has every move, status and toll.',
];

/** The modes that have no keys to win. */
const AIMS: Partial<Record<ModeName, string>> = {
  classic:
    'Live as long as you can. Walk into something to eat or fight it: the stronger one wins. Nothing moves until you do.',
  homestead:
    'Insurers come in waves, each worse than the last. Shout at them, walk into them, and plant trees in their way. You lose when the cottage falls, or you do.',
  duel: 'One duel, for practice. Bring the enemy to 0 HP.',
};

function aim(content: Content): string {
  if (content.saga) return SAGA_AIM;
  const names = new Names(content);
  const bearers = capitalised(listed(allKeys(content).map((id) => names.a(id))));
  return (
    `${bearers ? `${bearers} each carry a key. ` : ''}Walk into a monster to duel it. Between duels, go home: ` +
    'rest gives back HP, and crops give back MP. Be there when the insurers call. With every key, enter ' +
    `the ${names.place(LAIR)}. Nothing moves until you do, and the line under the map always says what to do next.`
  );
}

const DUELS =
  'You act, then the enemy, and its next move is always announced. A blow that you block leaves it open to a ' +
  'harder one. Trees, borsch and your fire keep working on it. Shouts drain its nerve, and at 0 its special stops.';

const keyRow = (keys: string, does: string): Row => [[[keys, INK.key]], does];
const tileRow = (tile: Tile, name: string, about: string): Row => [
  [
    [tile.glyph, tile],
    [` ${name}`, INK.soft],
  ],
  about,
];

function keyRows({ keys }: App): Row[] {
  const all = (prefix: '' | 'run-'): string =>
    (['left', 'down', 'up', 'right'] as const)
      .map((way) => keys.keysOf(`${prefix}${way}`).find((key) => key.length === 1) ?? '')
      .join('');
  const others = INTENTS.filter((intent) => !/^(run-)?(up|down|left|right)$/.test(intent));
  return [
    keyRow(`Arrows ${all('')} numpad`, 'Move. Walk into something to eat, fight or use it'),
    keyRow(`Shift-arrows ${all('run-')}`, 'Run until something is in the way'),
    ...others.map((intent) =>
      keyRow(keys.keysOf(intent).slice(0, 2).map(keyLabel).join(' '), BINDINGS[intent].does),
    ),
    keyRow('Esc', 'Back; or the menu, with save as, load and settings'),
    keyRow('0-9  Tab', 'In a duel: act; fight on until it needs thought'),
    keyRow(
      'Click',
      'Walk there, or look at a creature. On a plot, left sows Chivalry and right sows Health',
    ),
  ];
}

/** A name that is too long for its column has a line to itself. */
function linesOf([first, words]: Row, width: number): Text[] {
  const gap = INDENT - widthOf(first);
  const [top = '', ...rest] = wrap(words, width - INDENT);
  const indented = (line: string): string => ' '.repeat(INDENT) + line;
  return gap > 0
    ? [[...first, ' '.repeat(gap), top], ...rest.map(indented)]
    : [first, ...[top, ...rest].map(indented)];
}

export function openHelp(app: App, { content, mode }: View): void {
  const page = (width: number): Text[] => {
    const heading = (text: string): Text[] => ['', [[text, INK.heading]]];
    const table = (rows: Row[]): Text[] => rows.flatMap((row) => linesOf(row, width));
    return [
      ...wrap(AIMS[mode] ?? aim(content), width),
      ...heading('Keys'),
      ...table(keyRows(app)),
      ...heading('Duels'),
      ...wrap(DUELS, width),
      ...(content.tolls ? TACTICS.flatMap((words) => ['', ...wrap(words, width)]) : []),
      ...(content.fieldcraft
        ? [
            ...heading('The valley'),
            ...fieldcraft(content).flatMap((words) => [...wrap(words, width), '']),
          ]
        : []),
      ...heading('The map'),
      ...table(legendOf(content, app.preferences.theme).map((entry) => tileRow(...entry))),
    ];
  };
  app.push(new Pager(app, 'Help', page));
}
