import { sum } from '../../core/arithmetic';
import { listed } from '../../core/words';

import type { DuelView } from '../../game/view/duel-view';
import type { ChampionView, View } from '../../game/view/view';
import { describeArmour, describeTrick } from '../../game/wording/abilities';
import { describeNextMove, describeRace } from '../../game/wording/duel-menu';
import type { Vitals } from '../../rules/state';
import { heroColour, PORTRAIT_HEIGHT, portraitOf } from '../art/portraits';
import type { Pane } from '../canvas';
import { FILL, INK } from '../palette';
import type { Text } from '../text';
import { drawGauge } from '../widgets/gauge';

export const FIGHTERS_HEIGHT = PORTRAIT_HEIGHT + 6;

/** The damage that each side has just taken, while it flashes. */
export interface Flash {
  hero: number;
  enemy: number;
}

interface Fighter {
  title: string;
  portrait: string;
  colour: number;
  vitals: Vitals;
  hit: number;
  notes: Text[];
}

export function drawPortrait(pane: Pane, id: string, colour: number): void {
  const rows = portraitOf(id);
  const left = (pane.width - Math.max(...rows.map((row) => row.length))) >> 1;
  rows.forEach((row, y) => pane.text(left, y, row, { fg: colour }));
}

function drawFighter(pane: Pane, { title, portrait, colour, vitals, hit, notes }: Fighter): void {
  pane.text(0, 0, title, { fg: colour, bold: true });
  drawGauge(pane.row(1), 'HP', vitals.hp, vitals.maxHp, FILL.hp);
  drawGauge(pane.row(2), 'MP', vitals.mp, vitals.maxMp, FILL.mp);
  const picture = pane.part(0, 3, pane.width, PORTRAIT_HEIGHT);
  drawPortrait(picture, portrait, hit > 0 ? INK.danger.fg : colour);
  if (hit > 0) picture.right(1, ` -${hit} `, { ...INK.bright, bg: FILL.flash });
  notes.forEach((note, y) => pane.text(0, 3 + PORTRAIT_HEIGHT + y, note, INK.soft));
}

function heroNotes({ bout, next }: DuelView, champion: ChampionView, race: string): Text[] {
  const { armour, heroClass, hp, pack } = champion;
  const state: Text =
    next && next.damage >= hp
      ? [['The next blow would finish you!', INK.danger]]
      : bout.counters.enemyOpen
        ? [['It is wide open: strike now!', INK.good]]
        : [[race, INK.warning]];
  return [
    armour > 0 ? `Armour ${armour}: ${describeArmour(heroClass)}` : [['Armour broken', INK.danger]],
    state,
    pack.star ? `Star: the next plain hit is cut ${bout.content.items.star.absorbs}%` : '',
  ];
}

function enemyNotes(duel: DuelView): Text[] {
  const { species, vitals } = duel.bout.enemy;
  const trick = duel.risen ? 'has risen once' : describeTrick(species);
  return [
    vitals.mp > 0
      ? `${species.special.name}: ${trick}`
      : [[`No nerve left for ${species.special.name}`, INK.good]],
    [
      [
        describeNextMove(duel),
        duel.next?.unblockable ? INK.danger : duel.next ? INK.warning : INK.good,
      ],
    ],
    duel.hazards.length > 0
      ? [
          [
            `${listed([...new Set(duel.hazards.map(({ by }) => by))])}: -${sum(duel.hazards.map(({ damage }) => damage))} next round`,
            INK.good,
          ],
        ]
      : '',
  ];
}

export function drawFighters(pane: Pane, duel: DuelView, view: View, flash: Flash): void {
  const champion = view.champion!;
  const half = pane.width >> 1;
  const { species, vitals } = duel.bout.enemy;
  drawFighter(pane.part(2, 0, half - 4), {
    title: `${champion.heroClass.name}, level ${champion.level}`,
    portrait: champion.class,
    colour: heroColour(champion.class),
    vitals: champion,
    hit: flash.hero,
    notes: heroNotes(duel, champion, describeRace(view, duel)),
  });
  drawFighter(pane.part(half + 1, 0, half - 2), {
    title: species.name,
    portrait: species.id,
    colour: species.colour,
    vitals,
    hit: flash.enemy,
    notes: enemyNotes(duel),
  });
}
