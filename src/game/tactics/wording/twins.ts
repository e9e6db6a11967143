// Words that tell monsters of one kind apart, by where they stand on the map.
import { isMonster } from '../../../rules/tactics/model/actors';
import type { Actor, State } from '../../../rules/tactics/model/state';

/** "left" or "top right", by the id of each monster that has a twin in view. */
export type Twins = ReadonlyMap<number, string>;

type Axis = readonly [first: string, last: string, at: (actor: Actor) => number];

/** The word for its place in a row: "left", "middle", "right", or in a long one, "2nd left". */
function placeOf(actor: Actor, all: readonly Actor[], [first, last, at]: Axis): string {
  const places = [...new Set(all.map(at))].sort((a, b) => a - b);
  const n = places.indexOf(at(actor)) + 1;
  if (places.length === 1) return '';
  if (n === 1 || n === places.length) return n === 1 ? first : last;
  return places.length === 3 ? 'middle' : `${n}${['nd', 'rd'][n - 2] ?? 'th'} ${first}`;
}

export function twinsOf({ actors, grid }: State): Twins {
  const across: Axis = ['left', 'right', ({ cell }) => grid.x(cell)];
  const down: Axis = ['top', 'bottom', ({ cell }) => grid.y(cell)];
  const monsters = actors.filter(isMonster);
  const words = new Map<number, string>();
  for (const actor of monsters) {
    const kin = monsters.filter(({ species }) => species === actor.species);
    if (kin.length === 1) continue;
    const spread = ([, , at]: Axis): number => Math.max(...kin.map(at)) - Math.min(...kin.map(at));
    const [clearest] = [across, down]
      .filter(([, , at]) => new Set(kin.map(at)).size === kin.length)
      .sort((a, b) => spread(b) - spread(a));
    const row = kin.filter((other) => down[2](other) === down[2](actor));
    words.set(
      actor.id,
      clearest
        ? placeOf(actor, kin, clearest)
        : `${placeOf(actor, kin, down)} ${placeOf(actor, row, across)}`.trim(),
    );
  }
  return words;
}

/** "left goblin", or "goblin" if it has no twin. */
export function tagged(twins: Twins, id: number, name: string): string {
  return twins.has(id) ? `${twins.get(id)} ${name}` : name;
}
