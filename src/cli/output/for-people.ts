import chalk from 'chalk';
import { clamp } from '../../core/arithmetic';
import type { Cell, Grid } from '../../core/grid';
import { capitalised, counted, printable } from '../../core/words';
import type { Game } from '../../game/game';
import type { Summary } from '../../game/view/report';
import { letterAt } from '../../game/worlds/letters';
import type { AnySummary } from '../../play/sessions/engine';
import { colourDepth, DEPTH } from '../../ui/terminal/colour-depth';
import type { Io } from '../shell/io';

const WINDOW = { width: 120, height: 60 };

export type Frame = Record<'left' | 'top' | 'width' | 'height', number>;

/** The whole board; of a large one, the part around `middle`. */
export function frameAround(grid: Grid, middle: Cell): Frame {
  const centre = grid.point(middle);
  const width = Math.min(grid.width, WINDOW.width);
  const height = Math.min(grid.height, WINDOW.height);
  const left = clamp(centre.x - (width >> 1), 0, grid.width - width);
  const top = clamp(centre.y - (height >> 1), 0, grid.height - height);
  return { left, top, width, height };
}

/** Part of a board in map letters, each with its colour. */
export function lettersText(
  grid: Grid,
  { left, top, width, height }: Frame,
  look: (cell: Cell) => [letter: string, colour: number | undefined],
  ink: Ink,
): string {
  // Making a colour costs far more than using it.
  const colours: Ink[] = [];
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const [letter, colour = 244] = look(grid.cell(left + x, top + y));
      return (colours[colour] ??= ink.ansi256(colour))(letter);
    }).join(''),
  );
  if (width * height < grid.size) {
    rows.push(`(${width}x${height} cells from ${left},${top}; --json has the whole board)`);
  }
  return `${rows.join('\n')}\n\n`;
}

export function boardText({ world, mode }: Game, ink: Ink): string {
  if (!mode.board) return '';
  const { board, hero } = world;
  return lettersText(
    board.grid,
    frameAround(board.grid, hero?.body.cell ?? 0),
    (cell) => [letterAt(world, cell), board.at(cell)?.species.colour],
    ink,
  );
}

export function heroText(hero: NonNullable<AnySummary['hero']>): string {
  const where = `at ${hero.x},${hero.y}`;
  if (hero.class === null)
    return `Human ${where}: power ${hero.power}, ${counted(hero.kills, 'kill')}`;
  return (
    `${capitalised(hero.class)} ${where}: level ${hero.level}, HP ${hero.hp}/${hero.maxHp}, ` +
    `MP ${hero.mp}/${hero.maxMp}, armour ${hero.armour}, keys: ${hero.keys?.join(', ') || 'none'}`
  );
}

export function outcomeText({ seed, round, status, cause, score, hero }: AnySummary): string {
  const outcome = hero ? `: ${status}${cause ? ` (${cause})` : ''}, score ${score}` : '';
  return `seed ${printable(seed)}, round ${round}${outcome}`;
}

export function censusText({ census }: Pick<Summary, 'census'>): string {
  return Object.entries(census)
    .filter(([, count]) => count > 0)
    .map(([species, count]) => `${species} ${count}`)
    .join(', ');
}

export function headline(summary: AnySummary, ink: Ink): string {
  return ink.bold(`${capitalised(summary.mode)}, rules ${summary.rules}, ${outcomeText(summary)}`);
}

export function summaryText(summary: Summary, ink: Ink): string {
  const { hero, duel, homestead, hash } = summary;
  const lines = [
    headline(summary, ink),
    hero && heroText(hero),
    duel && `In a duel with the ${duel.enemy}: HP ${duel.hp}/${duel.maxHp}`,
    hero &&
      homestead &&
      `Cottage HP ${homestead.cottageHp}, wave ${homestead.wave}; seeds ${hero.seeds}, coins ${hero.coins}`,
    `On the board: ${censusText(summary) || 'nothing'}`,
    ink.dim(`Hash ${hash}`),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

export const asLines = (texts: readonly string[]): string =>
  texts.map((text) => `${printable(text)}\n`).join('');

export type Ink = chalk.Chalk;

export function inkFor({ env, terminal }: Io): Ink {
  const depth = terminal.out || env.FORCE_COLOR ? colourDepth(env) : DEPTH.none;
  if (depth === DEPTH.none) return new chalk.Instance({ level: 0 });
  // Printed text has only the palette's colours, so 24 bits would add nothing.
  return new chalk.Instance({ level: depth === DEPTH.sixteen ? 1 : 2 });
}
