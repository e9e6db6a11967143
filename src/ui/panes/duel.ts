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
} from '../../game/wording/announcement';
import { describeEffects } from '../../game/wording/effects';
import type { Log } from '../../play/sessions/log';
import type { Bout } from '../../rules/combat/bout';
import { phaseOf } from '../../rules/combat/monster-moves';
import { buildOf } from '../../rules/hero/build';
import { isGreat } from '../../rules/monsters/nature';
import { drawLandscape } from '../art/landscape';
import { PORTRAIT_HEIGHT } from '../art/portraits';
import { sceneOf, SCENES } from '../art/scenes';
import type { Pane } from '../drawing/canvas';
import { FILL, INK, TONE_INK } from '../drawing/palette';
import { packed, wrapSpans, type Span } from '../drawing/text';
import { drawHeader, drawRule } from '../widgets/frame';
import { aftermathOf, type Aftermath } from './aftermath';
import { drawBoard } from './board';
import { CARD_ROWS, drawEnemy, drawHero } from './fighters';
import { seedAndRound, whereabouts } from './layout';

export const DUEL_MENU_ROWS = 5;
const WIDEST = 132;
/** Cells of ground each way, and rows for the portraits, by the size of screen that has room for them. */
const STAGES = [
  { width: 124, height: 38, cells: 13, portrait: 13, gap: 1 },
  { width: 104, height: 32, cells: 11, portrait: 12, gap: 0 },
  { width: 0, height: 0, cells: 7, portrait: PORTRAIT_HEIGHT, gap: 0 },
];
const ANNOUNCEMENT_ROWS = 3;
const SHORTEST_LOG = 4;

interface DuelLayout {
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
  const aura = (species.effects ?? []).filter((effect) => effect.on === 'turn' && !effect.if);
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
    [
      aura.length > 0
        ? ` ${describeEffects(bout.content, { name: species.name, effects: aura }, 'monster')} `
        : '',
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

/** His relics and talents, under the stage where there is a row to spare. */
function drawBuild(pane: Pane, { content, hero }: Bout): void {
  const names = buildOf(content, hero.sheet).map(({ name }): Span => [name, INK.dim]);
  packed(names.reverse(), pane.width).forEach((line, y) => pane.text(0, y, line));
}

function drawStage(
  pane: Pane,
  view: View,
  duel: DuelView,
  cells: number,
  aftermath: Aftermath,
): void {
  const { bout } = duel;
  const side = (pane.width - 2 * cells - 4) >> 1;
  // He is drawn as large as a lord. A Dragon dwarfs him.
  drawHero(pane.part(1, 0, side - 1), duel, aftermath.hero, bout.enemy.species.role === 'lord');
  drawEnemy(pane.part(pane.width - side, 0, side - 1), duel, aftermath.enemy, view.practice);
  const middle = pane.part(side + 2, 0, 2 * cells);
  if (view.map.grid.height > 1 || !view.practice)
    drawBoard(middle.centred(2 * cells, cells), view, {
      focus: bout.ground.hero === NOWHERE ? view.hero!.cell : duel.enemyCell,
    });
  const phase = aftermath.newPhase && phaseOf(bout);
  if (phase)
    pane.centre(pane.height - 2, `  ${phase.name.toUpperCase()}!  `, {
      ...INK.bright,
      bg: FILL.flash,
    });
}

/** Draws a duel, but for its menu and the last row. */
export function drawDuel(
  pane: Pane,
  view: View,
  duel: DuelView,
  log: Log,
  aftermath: Aftermath = aftermathOf(duel.bout),
): DuelLayout {
  const { species } = duel.bout.enemy;
  const { cells, portrait, gap } = STAGES.find(
    ({ width, height }) => pane.width >= width && pane.height >= height,
  )!;
  const great = isGreat(species);
  const stageRows = Math.max(cells, CARD_ROWS + (great ? portrait : PORTRAIT_HEIGHT));
  const rows = gap + stageRows + 2 * gap + ANNOUNCEMENT_ROWS + gap + DUEL_MENU_ROWS + gap;
  const logRows = clamp(pane.height - rows - 3, SHORTEST_LOG, 9);
  const sky = (pane.height - rows - logRows - 3) >> 1;
  const ruleAt = 1 + sky + rows;
  const width = Math.min(WIDEST, pane.width);
  const body = pane.part((pane.width - width) >> 1, 1 + sky, width, rows);
  const margin = body.left - pane.left + 1;

  const backdrop = pane.part(0, 0, pane.width, body.top - pane.top + gap + stageRows);
  drawLandscape(backdrop, great ? SCENES.menace : sceneOf(view.saga?.calendar?.season.id), {
    dim: true,
  });
  drawHeader(
    pane,
    view.practice ? 'Practice duel' : `Duel in the ${whereabouts(view)}`,
    seedAndRound(view),
  );
  drawStage(body.part(0, gap, width, stageRows), view, duel, cells, aftermath);
  if (gap > 0) drawBuild(body.part(1, gap + stageRows, width - 2, 2), duel.bout);
  drawAnnouncement(body.part(1, stageRows + 3 * gap, width - 2, ANNOUNCEMENT_ROWS), duel);
  drawRule(pane, ruleAt);
  drawExchanges(pane.part(margin, ruleAt + 1, width - 2, logRows), log, view.round);
  return {
    menu: body.part(0, rows - DUEL_MENU_ROWS - gap),
    rule: pane.part(margin, ruleAt, width - 2, 1),
  };
}
