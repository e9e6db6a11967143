// A game of rules 3 for a person who reads a run.
import { capitalised } from '../../core/words';
import type { Game } from '../../game/tactics/game';
import { lettersOf, livingIn, organismReport, summaryOf } from '../../game/tactics/report';
import { aboutRow } from '../../game/tactics/wording/names';
import { FIND_LETTERS } from '../../game/tactics/worlds/legend';
import { heroOf } from '../../rules/tactics/model/actors';
import { groundAt } from '../../rules/tactics/model/board';
import { rowOf } from '../../rules/tactics/model/rows';
import type { State } from '../../rules/tactics/model/state';
import { cellsIn, regionAt } from '../../rules/tactics/model/year';
import { wrap } from '../../ui/drawing/text';
import {
  asLines,
  frameAround,
  headline,
  heroText,
  lettersText,
  type Frame,
  type Ink,
} from './for-people';

const LINE_WIDTH = 100;

/** In a valley, the region that he is in. */
function frameOf(state: State): Frame {
  const [{ grid }, { cell }] = [state, heroOf(state)];
  const region = regionAt(state, cell);
  if (!region) return frameAround(grid, cell);
  const [first, last] = [grid.point(region.first), grid.point(region.last)];
  return { left: first.x, top: first.y, width: last.x - first.x + 1, height: last.y - first.y + 1 };
}

/** Only the letters that are shown. */
function legendOf(state: State, { left, top, width, height }: Frame): string[] {
  const { grid } = state;
  const shown = new Set(
    cellsIn(state, {
      first: grid.cell(left, top),
      last: grid.cell(left + width - 1, top + height - 1),
    }),
  );
  const isShown = ({ cell }: { cell: number }): boolean => shown.has(cell);
  const entries = new Set([
    ...livingIn(state)
      .filter(isShown)
      .map(({ species }) => `${species.letter} ${species.id}`),
    ...state.finds.filter(isShown).map(({ kind }) => `${FIND_LETTERS[kind]} ${kind}`),
    ...Array.from(shown, (cell) => groundAt(state, cell)).map(
      ({ letter, id }) => `${letter} ${id}`,
    ),
  ]);
  // A letter stays on the line of its name.
  const joined = [...entries].map((entry) => entry.replace(' ', '=')).join(' ');
  return wrap(joined, LINE_WIDTH);
}

export function boardText({ state }: Game, ink: Ink): string {
  const letterAt = lettersOf(state);
  const colours = new Map(livingIn(state).map(({ cell, species }) => [cell, species.colour]));
  const look = (cell: number): [string, number | undefined] => [letterAt(cell), colours.get(cell)];
  const frame = frameOf(state);
  return `${lettersText(state.grid, frame, look, ink)}${asLines(legendOf(state, frame))}\n`;
}

/** What the letters cannot show. */
function threatLines(state: State): string[] {
  const places = (cells: number[][]): string => cells.map((cell) => cell.join(',')).join(' ');
  const blows = livingIn(state).flatMap((actor) => {
    const { species, x, y, hp, intent } = organismReport(state, actor);
    if (!intent) return [];
    const when = intent.quick ? ', quick' : intent.in > 1 ? `, in ${intent.in} rounds` : '';
    return `The ${species} at ${x},${y} (HP ${hp}) marks ${places(intent.cells) || 'no cell'}: ${intent.move}, ${intent.damage}${when}`;
  });
  const fires = [...state.fires.keys()].map((cell) => [state.grid.x(cell), state.grid.y(cell)]);
  return [...blows, ...(fires.length > 0 ? [`On fire: ${places(fires)}`] : [])];
}

function offerLines({ offers: [offer], content }: State): string[] {
  if (!offer) return [];
  const choices = offer.map((id, index) => {
    const relic = rowOf(content.relics, id);
    return `  choose:${index + 1}  ${capitalised(relic.name)} (${id}): ${aboutRow(relic)}`;
  });
  return ['An offer waits; choose one, or pass:', ...choices];
}

export function summaryText(game: Game, ink: Ink): string {
  const { state } = game;
  const summary = summaryOf(game);
  const { hero, saga, status, hash } = summary;
  const { hunt, round } = state;
  const lines = [
    heroText(hero),
    `Flask ${hero.flask}, kits ${hero.kits}, seeds ${hero.seeds}; mushrooms: ${state.hero.pack.join(', ') || 'none'}; relics: ${saga.relics.join(', ') || 'none'}`,
    ...(status === 'playing'
      ? [
          ...(hunt ? [`Hunters set out in round ${Math.max(hunt.due, round)}`] : []),
          ...threatLines(state),
          ...offerLines(state),
        ]
      : []),
  ];
  return `${headline(summary, ink)}\n${asLines(lines)}${ink.dim(`Hash ${hash}`)}\n`;
}
