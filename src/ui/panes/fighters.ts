import { heroColour } from '../../content/portraits';
import { capitalised } from '../../core/words';
import type { DuelView } from '../../game/view/duel-view';
import { describeArmour, times } from '../../game/wording/abilities';
import { statusLabels } from '../../game/wording/effects';
import { monsterTitle } from '../../game/wording/names';
import type { Fighter } from '../../rules/combat/ground';
import { phaseOf } from '../../rules/combat/monster-moves';
import type { HeroClass, Monster } from '../../rules/combat/tables';
import { statusesOf } from '../../rules/effects/statuses';
import type { Content } from '../../rules/tables/tables';
import type { Vitals } from '../../rules/world/state';
import { drawPortrait, PORTRAIT_HEIGHT, portraitSize } from '../art/portraits';
import { grain } from '../art/texture';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { widthOf, type Span } from '../drawing/text';
import { drawGauge } from '../widgets/gauge';
import type { Aftermath } from './aftermath';

/** Three rows above the portrait, and one below. */
export const CARD_ROWS = 4;
const NARROWEST_PORTRAIT = 19;
const FLAMES = ['^', '(', '^', ')', "'", '^', ','];

interface Card {
  title: string;
  portrait: HeroClass | Monster;
  colour: number;
  vitals: Vitals;
  /** What its MP is called. */
  mp: string;
  /** What the last exchange did to it, and the way in which it would be driven. */
  blow: Aftermath[Fighter];
  back: -1 | 1;
  /** Whether a large portrait may be used. */
  large: boolean;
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

function drawFlames(pane: Pane): void {
  for (let x = 0; x < pane.width; x++) {
    const luck = grain(x, 3);
    const tall = (luck % 3) + (pane.height > PORTRAIT_HEIGHT ? 1 : 0);
    for (let up = 0; up < tall; up++)
      if (up === 0 || x < 3 || x >= pane.width - 3)
        pane.put(x, pane.height - 1 - up, FLAMES[(luck >> (up + 2)) % FLAMES.length]!, {
          fg: [202, 208, 220][up],
          bold: true,
        });
  }
}

function drawCard(pane: Pane, card: Card): void {
  const { title, portrait, colour, vitals, mp, blow, back, large, labels, note } = card;
  pane.text(0, 0, title, { fg: colour, bold: true });
  drawGauge(pane.row(1), 'HP'.padEnd(mp.length), vitals.hp, vitals.maxHp, FILL.hp, blow.damage);
  drawGauge(pane.row(2), mp, vitals.mp, vitals.maxMp, FILL.mp);
  const picture = pane.part(0, 3, pane.width, pane.height - CARD_ROWS);
  // Beside a small portrait the labels have room of their own. A large one is drawn under them.
  const taken =
    picture.height > PORTRAIT_HEIGHT
      ? 0
      : Math.max(0, ...labels.map((label) => widthOf([label]) + 1));
  const stand = picture.part(
    0,
    large ? 0 : picture.height - PORTRAIT_HEIGHT,
    Math.max(pane.width - taken, NARROWEST_PORTRAIT),
  );
  const shove = blow.driven ? Math.min(4, stand.width - portraitSize(portrait, stand).width) : 0;
  const spot = stand.part(back > 0 ? shove : 0, 0, stand.width - shove);
  if (blow.alight) drawFlames(spot.centred(portraitSize(portrait, spot).width + 6, spot.height));
  drawPortrait(spot, portrait, blow.flashing ? INK.danger.fg : colour);
  labels.forEach((label, y) => picture.right(y, [label]));
  const driven = blow.driven && (back > 0 ? `→→ ${blow.driven}` : `${blow.driven} ←←`);
  const struck = [blow.damage > 0 && `-${blow.damage}`, driven].filter(Boolean).join(' ');
  if (struck) pane.right(0, ` ${struck} `, { ...INK.bright, bg: FILL.flash });
  pane.text(0, pane.height - 1, [note]);
}

const fittingNote = (words: string, width: number): string =>
  `Armour ${words}`.length <= width ? `Armour ${words}` : capitalised(words);

export function drawHero(
  pane: Pane,
  { bout }: DuelView,
  blow: Aftermath['hero'],
  large: boolean,
): void {
  const { content, hero } = bout;
  const { heroClass, vitals, sheet } = hero;
  const { unarmoured } = content.duel;
  drawCard(pane, {
    title: `${heroClass.name}, level ${sheet.level}`,
    portrait: heroClass,
    vitals,
    blow,
    large,
    back: -1,
    mp: 'MP',
    colour: heroColour(heroClass.id),
    labels: [
      [`Armour ${sheet.armour}`, sheet.armour > 0 ? INK.soft : INK.danger],
      ...(sheet.pack.star ? [[`Star ×${sheet.pack.star}`, INK.magic] as const] : []),
      ...statusSpans(content, vitals),
    ],
    note:
      sheet.armour > 0
        ? [fittingNote(describeArmour(heroClass), pane.width), INK.soft]
        : [`Armour broken${unarmoured ? `: blows ${times(unarmoured)}` : ''}`, INK.danger],
  });
}

function enemyNote({ bout, risen }: DuelView, practice: boolean): Span {
  const { species, vitals } = bout.enemy;
  if (species.larder && practice) return [`No ${species.larder.name} in practice`, INK.soft];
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

export function drawEnemy(
  pane: Pane,
  duel: DuelView,
  blow: Aftermath['enemy'],
  practice: boolean,
): void {
  const { content, enemy } = duel.bout;
  const { species, vitals, mind } = enemy;
  drawCard(pane, {
    title: monsterTitle(content, species, mind.mutation),
    portrait: species,
    vitals,
    blow,
    large: true,
    back: 1,
    mp: 'Nerve',
    colour: species.colour,
    labels: statusSpans(content, vitals),
    note: enemyNote(duel, practice),
  });
}
