// Which steps are unmarked, and what each would cost.
import { DIRECTIONS, NOWHERE, type Cell } from '../../../core/grid';
import { capitalised, listed } from '../../../core/words';
import { inFight } from '../../../game/tactics/fights';
import { isWatched } from '../../../game/tactics/routes';
import { costOf, preview, refusalIn, type Cost, type View } from '../../../game/tactics/view';
import { describeCause } from '../../../game/tactics/wording/endings';
import { the } from '../../../game/tactics/wording/names';
import { heroOf, isHeld } from '../../../rules/tactics/model/actors';
import { actorAt, groundAt, isFlat } from '../../../rules/tactics/model/board';
import type { Command } from '../../../rules/tactics/model/commands';
import { UNKNOWN } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';
import { marksOf } from '../../../rules/tactics/physics/shapes';
import { grouped } from './grouped';
import { offsetOf } from './places';

/** A way that leads to no more cells than this is a dead end. */
const POCKET = 5;

/** Which causes of harm are worth naming. */
type Naming = 'all' | 'all but blows' | 'none';

/** "lose 21 HP to the bruiser's smash, pushed to 1 left", "lose 37 HP, counting the borsch". */
export function describeCost(known: State, cost: Cost, naming: Naming): string {
  const { hp, fatal, later, trapped, events } = cost;
  const causes = events
    .flatMap((event) => (event.type === 'harmed' ? event.cause : []))
    .filter(({ how }) => naming === 'all' || (naming === 'all but blows' && how !== 'blow'));
  const names = listed([...new Set(causes.map((cause) => describeCause(known.content, cause)))]);
  const pushed = events.findLast((event) => event.type === 'moved' && event.gait === 'push');
  const held = events.some((event) => event.type === 'status' && event.status === 'held');
  return [
    hp > 0
      ? `lose ${hp} HP${names && `${naming === 'all' ? ' to' : ', counting'} ${names}`}`
      : 'lose nothing',
    fatal && 'and die',
    !fatal && pushed && `pushed to ${offsetOf(known, pushed.cell)}`,
    !fatal && held && 'held',
    !fatal && later > 0 && `${later} next round${trapped ? ', with no step out of it' : ''}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function markOn(known: State, cell: Cell): 'marked' | 'marked for later' | 'unmarked' {
  const markers = known.actors.filter((actor) => marksOf(known, actor).includes(cell));
  if (markers.some(({ intent }) => intent!.in === 1)) return 'marked';
  return markers.length > 0 ? 'marked for later' : 'unmarked';
}

/** Whoever or whatever is on top in a cell. */
function nameAt(known: State, cell: Cell): string {
  if (cell === NOWHERE) return 'edge of the map';
  return actorAt(known, cell)?.species.name ?? groundAt(known, cell).name;
}

/** A listener cannot see the shape of the ground, so he is told where a step leads into a pocket or a gap. */
function shapeAt(known: State, cell: Cell): string | false {
  const { grid } = known;
  const from = heroOf(known).cell;
  const isOpen = (place: Cell): boolean =>
    place !== from && (known.ground[place] === UNKNOWN || isFlat(known, place));
  const pocket = new Set([cell]);
  for (const place of pocket) {
    if (pocket.size > POCKET) break;
    for (const next of grid.neighbours(place).filter(isOpen)) pocket.add(next);
  }
  if (pocket.size <= POCKET) return 'a dead end';
  return grid.neighbours(cell).filter(isOpen).length === 1 && 'narrow';
}

/** Null if he cannot go that way. */
function describeStep(view: View, command: Command, cell: Cell): string | null {
  const { known } = view;
  const [after, cost] = [preview(view, command), costOf(known, command)];
  if (!after || !cost) return null;
  const first = after.events.find(({ type }) => type === 'blow' || type === 'moved');
  const other = actorAt(known, cell);
  if (first?.type === 'blow' && other)
    return `attack ${the(known.content, other.species.id)}, ${describeCost(known, cost, 'none')}`;
  if (groundAt(known, cell).opensTo)
    return `open the ${nameAt(known, cell)}, ${describeCost(known, cost, 'none')}`;
  const mark = markOn(known, cell);
  const naming = mark !== 'marked' ? 'all' : command.type === 'wait' ? 'all but blows' : 'none';
  const marking = known.actors.some(({ intent }) => intent);
  return [
    marking && mark,
    command.type === 'move' && inFight(known) && shapeAt(known, cell),
    groundAt(known, cell).hides && `in ${groundAt(known, cell).name}`,
    isWatched(known, cell) && 'you would be seen',
    (marking || cost.hp > 0) && describeCost(known, cost, naming),
  ]
    .filter(Boolean)
    .join(', ');
}

/** "Wait: marked, lose 21 HP. Up or left: unmarked, lose nothing. Blocked: rock right." */
export function describeSteps(view: View, withWalls: boolean): string[] {
  const { known } = view;
  const hero = heroOf(known);
  const choices = [
    { word: 'wait', command: { type: 'wait' } satisfies Command, cell: hero.cell },
    ...DIRECTIONS.map((direction) => ({
      word: direction,
      command: { type: 'move', direction } satisfies Command,
      cell: known.grid.toward(hero.cell, direction),
    })),
  ].map((choice) => ({ ...choice, outcome: describeStep(view, choice.command, choice.cell) }));
  const alike = grouped(choices, ({ outcome }) => outcome);
  const sentences = [...alike].flatMap(([outcome, group]) => {
    const words = group.map(({ word }) => word);
    return outcome ? `${capitalised(listed(words, 'or'))}: ${outcome}.` : [];
  });
  const clear = (alike.get('') ?? []).flatMap(({ word }) => (word === 'wait' ? [] : word));
  const walls = (alike.get(null) ?? [])
    .filter(({ command }) => refusalIn(view, command)?.why !== 'held')
    .map(({ word, cell }) => `${nameAt(known, cell)} ${word}`);
  const line = [
    isHeld(known, hero) && 'You are held, and cannot step.',
    ...sentences,
    clear.length > 0 && `Clear: ${clear.join(', ')}.`,
    walls.length > 0 && withWalls && `Blocked: ${walls.join(', ')}.`,
    choices.every(({ command }) => costOf(known, command)?.fatal ?? true) &&
      'No step saves you; type menu for what else you can do.',
  ]
    .filter(Boolean)
    .join(' ');
  return line ? [line] : [];
}
