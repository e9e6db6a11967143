import { portraitOf } from '../../content/portraits';
import type { HeroClass, Monster } from '../../rules/combat/tables';
import type { Pane } from '../canvas';

export const PORTRAIT_HEIGHT = 5;

const HERO_COLOURS = new Map([
  ['assassin', 141],
  ['knight', 153],
  ['wizard', 79],
]);

export function heroColour(id: string): number {
  return HERO_COLOURS.get(id) ?? 252;
}

export function drawPortrait(pane: Pane, who: HeroClass | Monster, colour: number): void {
  const rows = portraitOf(who);
  const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S|$/)));
  const left = (pane.width + indent - Math.max(...rows.map((row) => row.length))) >> 1;
  rows.forEach((row, y) => pane.text(Math.max(0, left), y, row.slice(indent), { fg: colour }));
}

export function portraitSize(
  who: HeroClass | Monster,
  _room: { width: number; height: number },
): { width: number; height: number } {
  return { width: Math.max(...portraitOf(who).map((row) => row.length)), height: 5 };
}
