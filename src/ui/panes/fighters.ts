import { capitalised } from '../../core/words';
import type { DuelView } from '../../game/view/duel-view';
import { describeArmour, times } from '../../game/wording/abilities';
import { statusLabels } from '../../game/wording/effects';
import { monsterTitle } from '../../game/wording/names';
import { phaseOf } from '../../rules/combat/monster-moves';
import type { HeroClass, Monster } from '../../rules/combat/tables';
import { statusesOf } from '../../rules/effects/statuses';
import type { Vitals } from '../../rules/state';
import type { Content } from '../../rules/tables';
import { drawPortrait, heroColour, PORTRAIT_HEIGHT } from '../art/portraits';
import type { Pane } from '../canvas';
import { FILL, INK } from '../palette';
import { widthOf, type Span } from '../text';
import { drawGauge } from '../widgets/gauge';

export const FIGHTERS_HEIGHT = PORTRAIT_HEIGHT + 4;

/** The damage that each side has just taken, while it flashes. */
export interface Flash {
  hero: number;
  enemy: number;
}

export const NO_FLASH: Flash = { hero: 0, enemy: 0 };

interface Card {
  title: string;
  portrait: HeroClass | Monster;
  colour: number;
  vitals: Vitals;
  /** What its MP is called. */
  mp: string;
  hit: number;
  /** Short labels beside the portrait, and a line under it. */
  labels: Span[];
  note: Span;
}

export function statusSpans(content: Content, vitals: Vitals): Span[] {
  const labels = statusLabels(content, vitals);
  return statusesOf(content, vitals).map(([{ harmful }], index) => [
    labels[index]!,
    harmful ? INK.warning : INK.magic,
  ]);
}

function drawCard(
  pane: Pane,
  { title, portrait, colour, vitals, mp, hit, labels, note }: Card,
): void {
  pane.text(0, 0, title, { fg: colour, bold: true });
  drawGauge(pane.row(1), 'HP'.padEnd(mp.length), vitals.hp, vitals.maxHp, FILL.hp);
  drawGauge(pane.row(2), mp, vitals.mp, vitals.maxMp, FILL.mp);
  const picture = pane.part(0, 3, pane.width, PORTRAIT_HEIGHT);
  const room = pane.width - Math.max(0, ...labels.map((label) => widthOf([label]) + 1));
  drawPortrait(picture.part(0, 0, Math.max(room, 19)), portrait, hit > 0 ? INK.danger.fg : colour);
  labels.forEach((label, y) => picture.right(y, [label]));
  if (hit > 0) picture.text(0, 1, ` -${hit} `, { ...INK.bright, bg: FILL.flash });
  pane.text(0, 3 + PORTRAIT_HEIGHT, [note]);
}

export function drawHero(pane: Pane, { bout }: DuelView, hit: number): void {
  const { content, hero } = bout;
  const { heroClass, vitals, sheet } = hero;
  const { unarmoured } = content.duel;
  drawCard(pane, {
    ...{
      title: `${heroClass.name}, level ${sheet.level}`,
      portrait: heroClass,
      vitals,
      hit,
      mp: 'MP',
    },
    colour: heroColour(heroClass.id),
    labels: [
      [`Armour ${sheet.armour}`, sheet.armour > 0 ? INK.soft : INK.danger],
      ...(sheet.pack.star ? [[`Star ×${sheet.pack.star}`, INK.magic] as const] : []),
      ...statusSpans(content, vitals),
    ],
    note:
      sheet.armour > 0
        ? [capitalised(describeArmour(heroClass)), INK.dim]
        : [`Armour broken${unarmoured ? `: blows ${times(unarmoured)}` : ''}`, INK.danger],
  });
}

function enemyNote({ bout, risen }: DuelView): Span {
  const { species, vitals } = bout.enemy;
  if (species.larder)
    return [
      `${species.larder.name}: ${bout.fed ? 'fed' : 'starved'}`,
      bout.fed ? INK.warning : INK.good,
    ];
  // A Dragon's breath needs none.
  const keeps = species.moves?.some(
    ({ name, needsNerve }) => name === species.special.name && !needsNerve,
  );
  if (vitals.mp === 0)
    return [keeps ? 'Its nerve is gone' : `No nerve for ${species.special.name}`, INK.good];
  return [risen ? 'It has risen once' : (phaseOf(bout)?.name ?? ''), INK.soft];
}

export function drawEnemy(pane: Pane, duel: DuelView, hit: number): void {
  const { content, enemy } = duel.bout;
  const { species, vitals, mind } = enemy;
  drawCard(pane, {
    ...{
      title: monsterTitle(content, species, mind.mutation),
      portrait: species,
      vitals,
      hit,
      mp: 'Nerve',
    },
    colour: species.colour,
    labels: statusSpans(content, vitals),
    note: enemyNote(duel),
  });
}
