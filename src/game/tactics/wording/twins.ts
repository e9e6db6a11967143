// Words that tell monsters of one kind apart, by where they stand on the map.
import { isMonster } from '../../../rules/tactics/model/actors';
import type { Actor, State } from '../../../rules/tactics/model/state';
import { describeOffset } from './offsets';

/** "left", "top right" or "2→1↑", by the id of each monster that has a twin in view. */
export type Twins = ReadonlyMap<number, string>;

type Axis = readonly [first: string, last: string, at: (actor: Actor) => number];

/** Of more than this, each goes by its steps from the hero. */
const MOST_IN_WORDS = 3;

function placeOf(actor: Actor, all: readonly Actor[], [first, last, at]: Axis): string {
  const [least, most] = [Math.min(...all.map(at)), Math.max(...all.map(at))];
  if (least === most) return '';
  return at(actor) === least ? first : at(actor) === most ? last : 'middle';
}

export function twinsOf({ actors, grid }: State): Twins {
  const across: Axis = ['left', 'right', ({ cell }) => grid.x(cell)];
  const down: Axis = ['top', 'bottom', ({ cell }) => grid.y(cell)];
  const monsters = actors.filter(isMonster);
  const words = new Map<number, string>();
  for (const actor of monsters) {
    const kin = monsters.filter(({ species }) => species === actor.species);
    if (kin.length === 1) continue;
    if (kin.length > MOST_IN_WORDS) {
      words.set(actor.id, describeOffset(grid, actors[0]!.cell, actor.cell).replace(' ', ''));
      continue;
    }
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
