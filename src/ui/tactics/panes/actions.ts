// The menu of actions, which is always on the screen.
import { sum } from '../../../core/arithmetic';
import { aboutSelfCare } from '../../../game/tactics/wording/help';
import { aboutRow } from '../../../game/tactics/wording/names';
import { SLEIGHT } from '../../../rules/tactics/hero/attacks';
import { defendPrice, shoutOf } from '../../../rules/tactics/hero/commands';
import { actionsOf } from '../../../rules/tactics/hero/relics';
import { inSiege } from '../../../rules/tactics/model/year';
import type { Command } from '../../../rules/tactics/model/commands';
import type { State } from '../../../rules/tactics/model/state';
import type { Action } from '../../../rules/tactics/model/tables';
import type { Pane } from '../../drawing/canvas';
import type { Keymap } from '../../keys/keymap';
import { FILL, INK } from '../../drawing/palette';
import { widthOf, type Text } from '../../drawing/text';
import type { Key } from '../../terminal/keys';

export interface Entry {
  key: Key;
  name: string;
  about: string;
  /** The word for it, if it takes a direction; or else the whole command. */
  does: string | Command;
  mp: number;
  /** The rounds until it is ready, and whether he has what it uses up. */
  wait: number;
  stocked: boolean;
}

const RELIC_KEYS = ['8', '9', '0', '-', '=', '[', ']', ';', "'", '/', ',', '\\'];

const MAIN_ENTRIES = 7;

export function entryFor(known: State, keys: Keymap, key: Key): Entry | undefined {
  const { main, extra } = entriesOf(known, keys);
  return [...main, ...extra].find((entry) => entry.key === key);
}

/** The seven; and his relics' verbs, the shout and the burn. A siege has only those that strike nobody. */
export function entriesOf(known: State, keys: Keymap): { main: Entry[]; extra: Entry[] } {
  const { hero, content, round } = known;
  const care = aboutSelfCare(known);
  const waitFor = (id: string): number => Math.max(0, (hero.readyIn[id] ?? 0) - round);
  const row = (
    key: Key,
    action: Action,
    does: Entry['does'] = action.id,
    stocked: boolean = true,
  ): Entry => {
    return {
      key,
      name: action.name,
      about: aboutRow(action),
      does,
      mp: action.mp,
      wait: Math.max(waitFor(action.id), action.free ? waitFor(SLEIGHT.id) : 0),
      stocked,
    };
  };
  const own = (
    key: Key,
    name: string,
    type: keyof typeof care,
    mp: number,
    stocked: boolean = true,
  ): Entry => {
    return { key, name, about: care[type], does: { type }, mp, wait: waitFor(type), stocked };
  };
  const all = [
    row('1', hero.class.light),
    row('2', hero.class.heavy),
    own('3', 'Defend', 'defend', defendPrice(known).mp),
    own('4', 'Heal', 'heal', content.heal.mp),
    row('5', hero.class.special),
    own('6', 'Flask', 'flask', 0, hero.flask > 0),
    own('7', 'Repair', 'repair', 0, hero.kits > 0),
    ...hero.relics
      .flatMap(({ action }) => action ?? [])
      .map((action, index) => row(RELIC_KEYS[index] ?? '', action)),
    row(keys.keyOf('shout'), shoutOf(known), { type: 'shout' }),
    row(keys.keyOf('burn'), content.burn, { type: 'burn' }, hero.burns > 0),
  ];
  if (!inSiege(known)) return { main: all.slice(0, MAIN_ENTRIES), extra: all.slice(MAIN_ENTRIES) };
  const gentle = actionsOf(hero)
    .filter(({ damage }) => damage === 0)
    .map(({ id }) => id);
  const civil = ({ does }: Entry): boolean =>
    typeof does === 'string'
      ? gentle.includes(does)
      : does.type === 'shout' || does.type === 'flask';
  return { main: all.filter(civil).toReversed(), extra: [] };
}

/** What cannot be used is in brackets, with the rounds to wait if it must. */
function labelOf({ key, name, mp, wait, stocked }: Entry, known: State, tight: boolean): Text {
  const space = tight ? '' : ' ';
  const cost = mp > 0 ? `${space}♦${mp}` : '';
  if (wait > 0 || !stocked || mp > known.hero.mp)
    return [[`${key}${space}(${name}${cost}${wait > 0 ? ` in ${wait}` : ''})`, INK.dim]];
  return [[key, INK.key], ` ${name}`, [cost, INK.magic]];
}

const widthOfRow = (row: readonly Entry[], known: State, tight: boolean, gap: number): number =>
  1 + sum(row.map((entry) => widthOf(labelOf(entry, known, tight)) + gap)) - gap;

/** As many to a row as fit. */
export function inRows(entries: readonly Entry[], known: State, width: number): Entry[][] {
  const rows: Entry[][] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last && widthOfRow([...last, entry], known, true, 1) <= width) last.push(entry);
    else rows.push([entry]);
  }
  return rows;
}

/** Returns the column after the last. */
export function drawEntries(
  line: Pane,
  entries: readonly Entry[],
  known: State,
  press: (key: Key) => void,
  chosen?: Key,
): number {
  const tight = widthOfRow(entries, known, false, 2) > line.width;
  const gap = widthOfRow(entries, known, tight, 2) > line.width ? 1 : 2;
  const labels = entries.map((entry) => labelOf(entry, known, tight));
  let x = 1;
  entries.forEach(({ key }, index) => {
    const place = line.part(x, 0, widthOf(labels[index]!));
    if (key === chosen) place.fill({ bg: FILL.selected });
    place.onClick(() => press(key));
    x = line.text(x, 0, labels[index]!) + gap;
  });
  return x;
}
