import type { ChampionView, HeroView, View } from '../../game/view/view';
import type { Pane } from '../canvas';
import { FILL, INK } from '../palette';
import type { Span, Text } from '../text';
import { drawGauge } from '../widgets/gauge';
import { drawSightings } from './sightings';

const stat = (label: string, value: number | string): Text => [
  [`${label} `, INK.soft],
  String(value),
];

function burnState({ burn }: HeroView): Span {
  if (burn.left > 0) return [`Burning ${burn.left}`, { fg: 208, bold: true }];
  return burn.readyIn > 0 ? [`Burn in ${burn.readyIn}`, INK.dim] : ['Burn ready', INK.warning];
}

/** Each block returns the number of rows that it took. */
function drawHuman(pane: Pane, view: View, hero: HeroView): number {
  pane.text(0, 0, '@ Human', INK.bright);
  pane.right(0, view.status === 'playing' ? [burnState(hero)] : [['dead', INK.danger]]);
  pane.text(0, 1, stat('Power', hero.power));
  pane.right(1, stat('Kills', hero.kills));
  pane.text(0, 2, stat('Score', view.score));
  return 3;
}

function drawChampion(pane: Pane, hero: HeroView, champion: ChampionView): number {
  const { heroClass, level, hp, maxHp, mp, maxMp, armour, keys, missingKeys, coins, xp } = champion;
  pane.text(0, 0, `@ ${heroClass.name}`, INK.bright);
  pane.right(0, `level ${level}`, INK.soft);
  drawGauge(pane.row(1), 'HP', hp, maxHp, FILL.hp);
  drawGauge(pane.row(2), 'MP', mp, maxMp, FILL.mp);
  pane.text(0, 3, armour > 0 ? stat('Armour', armour) : [['No armour', INK.danger]]);
  pane.right(3, stat('Power', hero.power));
  pane.text(0, 4, [
    ['Keys ', INK.soft],
    ['◆ '.repeat(keys.length), INK.heading],
    ['◇ '.repeat(missingKeys.length), INK.dim],
  ]);
  pane.right(4, [burnState(hero)]);
  pane.text(0, 5, stat('XP', xp));
  pane.right(5, stat('Coins', coins));
  return 6;
}

export function drawSidebar(pane: Pane, view: View): void {
  const { hero, champion } = view;
  let y = 0;
  if (hero) y += 1 + (champion ? drawChampion(pane, hero, champion) : drawHuman(pane, view, hero));
  drawSightings(pane.part(0, y), view);
}
