import type { Standing } from '../../../arena/protocol';
import { ARENA } from '../../../content/arena';
import { clamp } from '../../../core/arithmetic';
import type { Pane } from '../../drawing/canvas';
import { FILL, INK } from '../../drawing/palette';
import { widthOf, type Text } from '../../drawing/text';

const ID_AT = 7;
const NAME_AT = 13;
const FIGURE_WIDTHS = [4, 6, 7, 6, 6];
const FIGURES_WIDTH = 30;

interface Marks {
  me?: string;
  target?: string;
  onPick?(player: Standing): void;
}

function figures(...cells: (string | number)[]): string {
  return FIGURE_WIDTHS.map((width, column) => String(cells[column]).padStart(width)).join('');
}

/** Thinner than a gauge, whose rows would run together into one block. */
function healthBar(health: number, width: number): Text {
  const filled = clamp(Math.ceil((health * width) / ARENA.health), 0, width);
  return [
    ['■'.repeat(filled), { fg: FILL.hp }],
    ['·'.repeat(width - filled), INK.dim],
  ];
}

/** The heading, and a row for each of `shown`. Columns are sized for `all`, so they hold still. */
export function drawStandings(
  pane: Pane,
  all: readonly Standing[],
  shown: readonly Standing[],
  { me, target, onPick }: Marks = {},
): void {
  const room = pane.width - NAME_AT - FIGURES_WIDTH;
  const longest = all.reduce((most, { name }) => Math.max(most, widthOf(name)), 0);
  const nameWidth = clamp(longest + 2, room >> 1, room - 6);
  const [barAt, barWidth] = [NAME_AT + nameWidth, room - nameWidth];
  const spacing = 2 * all.length < pane.height ? 2 : 1;

  pane.text(0, 0, '    #  Id    Player', INK.dim);
  pane.text(barAt, 0, 'Health', INK.dim);
  pane.text(barAt + barWidth, 0, figures('', 'Kills', 'Deaths', 'Coins', 'Stars'), INK.dim);
  if (all.length === 0) pane.text(NAME_AT, 1, 'Nobody has joined yet.', INK.soft);
  shown.forEach((player, index) => {
    const { id, rank, name, health, dead, kills, deaths, coins, star } = player;
    const row = pane.row((index + 1) * spacing);
    const leading = rank === 1 && kills > 0;
    const ink = id === me ? INK.good : dead ? INK.dim : leading ? INK.heading : INK.text;
    if (id === target) row.fill({ bg: FILL.selected });
    row.text(0, 0, id === target ? '>' : id === me ? '@' : '', id === me ? INK.good : INK.key);
    row.text(1, 0, String(rank).padStart(4), ink);
    row.part(ID_AT, 0, NAME_AT - ID_AT - 1).text(0, 0, id, INK.soft);
    row.part(NAME_AT, 0, nameWidth - 1).text(0, 0, name, ink);
    row.text(barAt, 0, healthBar(health, barWidth));
    row.text(barAt + barWidth, 0, figures(dead ? 'out' : health, kills, deaths, coins, star), ink);
    if (onPick) row.onClick(() => onPick(player));
  });
}
