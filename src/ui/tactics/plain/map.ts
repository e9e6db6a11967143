// The ground round the hero as rows of letters, for a braille display or a terminal that cannot draw.
import type { Cell } from '../../../core/grid';
import { knownLetters } from '../../../game/tactics/observation';
import { isWatched } from '../../../game/tactics/routes';
import type { View } from '../../../game/tactics/view';
import { findName } from '../../../game/tactics/wording/names';
import { heroOf, isHero } from '../../../rules/tactics/model/actors';
import { actorAt, groundAt, isFlat } from '../../../rules/tactics/model/board';
import type { State } from '../../../rules/tactics/model/state';
import { marksOf } from '../../../rules/tactics/physics/shapes';
import { grouped } from './grouped';

/** What may follow a cell's letter. Of two, the first is shown. */
const SIGNS: [sign: string, name: string, holds: (known: State, cell: Cell) => boolean][] = [
  ['!', 'marked', (known, cell) => markers(known, cell).some((move) => move === 'now')],
  ['*', 'quick blow', (known, cell) => markers(known, cell).some((move) => move === 'quick')],
  [':', 'marked for later', (known, cell) => markers(known, cell).length > 0],
  ['^', 'fire', ({ fires }, cell) => fires.has(cell)],
  ['<', 'somebody arrives', ({ arrivals }, cell) => arrivals.some((one) => one.cell === cell)],
  ["'", 'watched', (known, cell) => isFlat(known, cell) && isWatched(known, cell)],
];

function markers(known: State, cell: Cell): ('now' | 'quick' | 'later')[] {
  return known.actors
    .filter((actor) => marksOf(known, actor).includes(cell))
    .map(({ intent }) => (intent!.in > 1 ? 'later' : intent!.move.quick ? 'quick' : 'now'));
}

function nameAt(known: State, cell: Cell): string {
  const [actor, find] = [actorAt(known, cell), known.finds.find((one) => one.cell === cell)];
  if (actor) return isHero(actor) ? 'you' : actor.species.name;
  return find ? findName(known, find) : groundAt(known, cell).name;
}

export function map({ known }: View): string[] {
  const { grid, content } = known;
  const letterAt = knownLetters(known);
  const square = grid.square(heroOf(known).cell, content.range.sight);
  const seen = square.filter((cell) => letterAt(cell).trim());
  const span = (along: (cell: Cell) => number): [number, number] => [
    Math.min(...seen.map(along)),
    Math.max(...seen.map(along)),
  ];
  const [[left], [top, bottom]] = [span((cell) => grid.x(cell)), span((cell) => grid.y(cell))];
  const shown = square.filter(
    (cell) => grid.x(cell) >= left && grid.y(cell) >= top && grid.y(cell) <= bottom,
  );
  const signAt = (cell: Cell): (typeof SIGNS)[number] | undefined =>
    SIGNS.find(([, , holds]) => holds(known, cell));
  const rows = [...grouped(shown, (cell) => grid.y(cell)).values()].map((row) =>
    row
      .map((cell) => `${letterAt(cell)}${signAt(cell)?.[0] ?? ' '}`)
      .join('')
      .trimEnd(),
  );
  const letters = new Set(seen.map((cell) => `${letterAt(cell)} ${nameAt(known, cell)}`));
  const signs = new Set(seen.flatMap((cell) => signAt(cell)?.slice(0, 2).join(' ') ?? []));
  return [
    `${rows.length} rows, from ${left},${top} at the top left. A cell is two characters.`,
    ...rows,
    `Letters: ${[...letters].join(', ')}.`,
    ...(signs.size > 0 ? [`After a letter: ${[...signs].join(', ')}.`] : []),
  ];
}
