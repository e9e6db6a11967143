import { clamp } from '../../core/arithmetic';
import { describeCalendar } from '../../game/old-saga/wording/sites';
import type { View } from '../../game/view/view';
import { Names } from '../../game/wording/names';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import type { Text } from '../drawing/text';
import { drawHeader, drawRule } from '../widgets/frame';

const LONGEST_SEED_SHOWN = 16;
/** The log grows past this only into rows that the board has no use for. */
const USUAL_LOG = 6;

interface MapLayout {
  board: Pane;
  sidebar: Pane;
  /** The one line that says what to do next. */
  goal: Pane;
  log: Pane;
}

export function seedAndRound({ seed, round, saga, content }: View): Text {
  if (saga?.calendar)
    return [
      [
        describeCalendar(saga.calendar, new Names(content)),
        saga.calendar.next ? INK.text : INK.warning,
      ],
      ` · round ${round}`,
    ];
  const chars = [...seed];
  const short =
    chars.length > LONGEST_SEED_SHOWN ? `${chars.slice(0, LONGEST_SEED_SHOWN).join('')}…` : seed;
  return `seed ${short} · round ${round}`;
}

export function whereabouts(view: View): string {
  if (!view.champion || !view.hero) return 'The Meadow';
  const { cell } = view.hero;
  const site = view.saga?.sites().find(({ centre }) => view.map.grid.range(centre, cell) <= 4);
  return new Names(view.content).place(site?.id ?? view.map.placeAt(cell));
}

/** Draws the header and rules of a screen with a map, and shares out the rest but for the last row. */
export function layOutMap(pane: Pane, view: View, title: string = whereabouts(view)): MapLayout {
  const sidebarWidth = clamp(pane.width >> 2, 24, 34);
  const divider = pane.width - sidebarWidth - 2;
  const spare = pane.height - view.map.grid.height - 4;
  const logHeight = clamp(
    Math.max(Math.min(USUAL_LOG, (pane.height - 12) >> 2), spare),
    3,
    Math.max(3, pane.height >> 2),
  );
  const rule = pane.height - logHeight - 3;
  drawHeader(pane.part(0, 0, divider), title, seedAndRound(view));
  pane.part(divider, 0, 1, rule).fill(INK.rule, '│');
  drawRule(pane, rule);
  pane.put(divider, rule, '┴', INK.rule);
  return {
    board: pane.part(0, 1, divider, rule - 1),
    sidebar: pane.part(divider + 2, 0, sidebarWidth - 1, rule),
    goal: pane.part(1, rule + 1, pane.width - 1, 1),
    log: pane.part(1, rule + 2, pane.width - 2, logHeight),
  };
}
