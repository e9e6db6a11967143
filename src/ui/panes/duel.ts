import { clamp, sum } from '../../core/arithmetic';
import { NOWHERE } from '../../core/grid';
import { listed } from '../../core/words';
import type { DuelView } from '../../game/view/duel-view';
import type { View } from '../../game/view/view';
import { describeTrick } from '../../game/wording/abilities';
import {
  describeFriends,
  describeNextMove,
  describeNextRiders,
  describeRace,
} from '../../game/wording/duel-menu';
import { describeEffects } from '../../game/wording/effects';
import type { Log } from '../../play/log';
import type { Pane } from '../canvas';
import { INK, TONE_INK } from '../palette';
import { wrapSpans, type Span } from '../text';
import { drawHeader, drawRule } from '../widgets/frame';
import { drawBoard } from './board';
import { drawEnemy, drawHero, FIGHTERS_HEIGHT, NO_FLASH, type Flash } from './fighters';
import { seedAndRound, whereabouts } from './layout';

export const DUEL_MENU_ROWS = 5;
const WIDEST = 110;
/** Cells of ground each way. A tall screen shows more. */
const GROUND = { usual: 7, tall: 11 };
const ANNOUNCEMENT_ROWS = 3;
const SHORTEST_LOG = 4;

export interface DuelLayout {
  menu: Pane;
  /** The rule above the log, where the chosen line of the menu can be spelt out. */
  rule: Pane;
}

/** The enemy's next move, what else it does, and who or what takes a hand. */
function drawAnnouncement(pane: Pane, duel: DuelView): void {
  const { next, bout, hazards } = duel;
  const headline = describeNextMove(duel);
  const ink = !next
    ? INK.good
    : next.unblockable || next.damage >= bout.hero.vitals.hp
      ? INK.danger
      : INK.heading;
  const riders = describeNextRiders(duel);
  const { species, vitals } = bout.enemy;
  const trick = vitals.mp > 0 && !duel.risen && describeTrick(species);
  const asides: Span[] = [
    ...describeFriends(duel).map((words): Span => [`${words}. `, INK.warning]),
    [
      hazards.length > 0
        ? `${listed([...new Set(hazards.map(({ by }) => by))])}: -${sum(hazards.map(({ damage }) => damage))} next round. `
        : '',
      INK.good,
    ],
    [
      next && next.damage >= bout.hero.vitals.hp ? 'The next blow would finish you! ' : '',
      INK.danger,
    ],
    [bout.counters.enemyOpen ? 'It is wide open: strike now! ' : '', INK.good],
    [trick ? `${species.special.name}: ${trick}. ` : '', INK.soft],
    [
      bout.fed && species.larder ? describeEffects(bout.content, species.larder, 'monster') : '',
      INK.soft,
    ],
    [describeRace(duel), INK.warning],
  ];
  const rows = wrapSpans(
    [
      [headline + (riders ? '. ' : ''), ink],
      [riders, INK.text],
    ],
    pane.width,
  );
  [...rows, ...wrapSpans(asides, pane.width)].forEach((row, y) => pane.text(0, y, row));
}

/** Everything that the last exchange did, run together so that it fits. Older rounds go above it. */
function drawExchanges(pane: Pane, log: Log, round: number): void {
  const lines = log.recent(pane.height * 12).filter(({ tone }) => tone !== 'faint');
  const rows = [...new Set(lines.map((line) => line.round))].flatMap((when) =>
    wrapSpans(
      lines
        .filter((line) => line.round === when)
        .map(({ text, tone }): Span => [`${text} `, when === round ? TONE_INK[tone] : INK.dim]),
      pane.width,
    ),
  );
  rows.slice(-pane.height).forEach((row, y) => pane.text(0, y, row));
}

/** Draws a duel, but for its menu and the last row. */
export function drawDuel(
  pane: Pane,
  view: View,
  duel: DuelView,
  log: Log,
  flash: Flash = NO_FLASH,
): DuelLayout {
  drawHeader(
    pane,
    view.mode === 'duel' ? 'Practice duel' : `Duel in the ${whereabouts(view)}`,
    seedAndRound(view),
  );
  const tall = pane.height >= 34 && pane.width >= 100;
  const cells = tall ? GROUND.tall : GROUND.usual;
  const gap = tall ? 1 : 0;
  const stageRows = Math.max(FIGHTERS_HEIGHT, cells) + gap;
  const rows = stageRows + ANNOUNCEMENT_ROWS + gap + DUEL_MENU_ROWS + gap;
  const logRows = clamp(pane.height - rows - 3, SHORTEST_LOG, 12);
  const ruleAt = pane.height - logRows - 2;
  const width = Math.min(WIDEST, pane.width);
  const body = pane.part(0, 1, pane.width, ruleAt - 1).centred(width, rows);
  const side = (width - 2 * cells - 4) >> 1;
  drawHero(body.part(1, 0, side - 1, stageRows), duel, flash.hero);
  drawEnemy(body.part(width - side, 0, side - 1, stageRows), duel, flash.enemy);
  const ground = body.part(side + 2, 0, 2 * cells, stageRows).centred(2 * cells, cells);
  if (view.map.grid.height > 1 || view.mode !== 'duel')
    drawBoard(ground, view, {
      focus: duel.bout.ground.hero === NOWHERE ? undefined : duel.enemyCell,
    });
  drawAnnouncement(body.part(1, stageRows, width - 2, ANNOUNCEMENT_ROWS), duel);
  drawRule(pane, ruleAt);
  const margin = body.left - pane.left + 1;
  drawExchanges(pane.part(margin, ruleAt + 1, width - 2, logRows), log, view.round);
  return {
    menu: body.part(0, rows - DUEL_MENU_ROWS - gap),
    rule: pane.part(margin, ruleAt, width - 2, 1),
  };
}
