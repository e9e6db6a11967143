// `agent --observe compact` under rules 3: two layers round the hero, and a row of numbers.
import type { Cell } from '../../../core/grid';
import { knownLetters, watchedCells } from '../../../game/tactics/observation';
import { FIND_LETTERS } from '../../../game/tactics/worlds/legend';
import { heroOf } from '../../../rules/tactics/model/actors';
import type { Actor, State } from '../../../rules/tactics/model/state';
import type { Content } from '../../../rules/tactics/model/tables';
import { marksOf } from '../../../rules/tactics/physics/shapes';
import { UNSEEN } from '../../../rules/world/sight';
import { previewAsked, previewOf } from '../../tactics/previews';
import type { TacticsSession } from '../../tactics/session';
import type { CompactObservation } from '../compact-observer';
import type { Observing } from '../observer';
import { readStats } from '../stat';
import { windowOf } from '../window';
import { sceneOf, statsOf } from './stats';

/** Where several hold, the last is shown. */
export const MARKS = {
  none: '.',
  watched: 'w',
  arrival: 'a',
  later: '2',
  fire: 'f',
  quick: 'q',
  now: '1',
};
const OFF_THE_BOARD = '#';

/** Every letter that a window can hold. */
export function windowLetters({ grounds, species }: Content): string[] {
  const letters = [...grounds.slice(1), ...species].map(({ letter }) => letter);
  return [...new Set([UNSEEN, OFF_THE_BOARD, ...letters, ...Object.values(FIND_LETTERS)])];
}

function markLetters(known: State): (cell: Cell) => string {
  const markOf = ({ intent }: Actor): string =>
    intent!.in > 1 ? MARKS.later : intent!.move.quick ? MARKS.quick : MARKS.now;
  const marked = (mark: string): Cell[] =>
    known.actors.flatMap((actor) =>
      actor.intent && markOf(actor) === mark ? marksOf(known, actor) : [],
    );
  const layers: [string, Iterable<Cell>][] = [
    [MARKS.watched, known.actors.flatMap((actor) => watchedCells(known, actor))],
    [MARKS.arrival, known.arrivals.map(({ cell }) => cell)],
    [MARKS.later, marked(MARKS.later)],
    [MARKS.fire, known.fires.keys()],
    [MARKS.quick, marked(MARKS.quick)],
    [MARKS.now, marked(MARKS.now)],
  ];
  const letters = new Map<Cell, string>();
  for (const [letter, cells] of layers) for (const cell of cells) letters.set(cell, letter);
  return (cell) => letters.get(cell) ?? MARKS.none;
}

export const compactObserver: Observing<
  CompactObservation & { marks: string[] },
  TacticsSession
> = (session) => {
  let seed: string | undefined = session.game.seed;
  let reported = session.view.known.year?.achievements.length ?? 0;
  let previewed: State | null = null;
  return {
    observe() {
      const { status, score } = session.view;
      const known = previewed ?? session.view.known;
      const [{ grid, round, content }, { cell }] = [known, heroOf(known)];
      const achieved = known.year?.achievements.slice(reported) ?? [];
      const observation = {
        ...{ seed, round, status, score },
        window: windowOf(grid, cell, knownLetters(known), OFF_THE_BOARD),
        marks: windowOf(grid, cell, markLetters(known), MARKS.none),
        stats: readStats(statsOf(content), sceneOf(known)),
        achieved,
      };
      reported += achieved.length;
      [seed, previewed] = [undefined, null];
      return observation;
    },
    hears(line) {
      const asked = previewAsked(line);
      previewed = asked === null ? null : previewOf(session.view, asked).state;
      return previewed !== null;
    },
  };
};
