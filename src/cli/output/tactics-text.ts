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
import { wrap } from '../../ui/text';
import { asLines, headline, heroText, lettersText, type Ink } from './for-people';

const LINE_WIDTH = 100;

/** Only the letters that are on the board. */
function legendOf(state: State): string[] {
  const entries = new Set([
    ...livingIn(state).map(({ species }) => `${species.letter} ${species.id}`),
    ...state.finds.map(({ kind }) => `${FIND_LETTERS[kind]} ${kind}`),
    ...Array.from(state.ground, (_, cell) => groundAt(state, cell)).map(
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
  return `${lettersText(state.grid, heroOf(state).cell, look, ink)}${asLines(legendOf(state))}\n`;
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
