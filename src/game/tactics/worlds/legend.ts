// What the letters of a drawing, and the words of its legend, put on the board.
import type { Dice } from '../../../core/dice';
import type { Cell } from '../../../core/grid';
import { memoize } from '../../../core/memoize';
import { addActor, heroOf, isMonsterKind } from '../../../rules/tactics/model/actors';
import { stepsFrom, walkable } from '../../../rules/tactics/model/board';
import { groundIndex } from '../../../rules/tactics/model/rows';
import {
  FIND_KINDS,
  type Actor,
  type Find,
  type Mind,
  type State,
} from '../../../rules/tactics/model/state';
import type { Content, Species } from '../../../rules/tactics/model/tables';

export const OPEN_GROUND = 'ground';

export const FIND_LETTERS: Record<Find['kind'], string> = {
  relic: '$',
  seeds: ',',
  kit: '+',
  flask: '}',
  mushroom: '`',
};

/** The words that may stand before a species in a legend. */
const MANNERS: Record<string, Mind> = {
  sleeping: 'sleeps',
  guarding: 'guards',
  penned: 'wanders',
};

export const MISPLACED_WORD =
  'a monster can be "sleeping" or "guarding", and a mushroom has a colour.';

export type Meaning =
  | { ground: string }
  | { species: Species; manner?: string }
  | { find: Find['kind']; colour?: string }
  | { fire: true };

const lettersOf = memoize(({ grounds, species }: Content) => {
  const meanings: (readonly [string, Meaning])[] = [
    ...grounds.slice(1).map(({ letter, id }) => [letter, { ground: id }] as const),
    ...species.map((row) => [row.letter, { species: row }] as const),
    ...FIND_KINDS.map((find) => [FIND_LETTERS[find], { find }] as const),
  ];
  // Of two with one letter, the first has it.
  return new Map(meanings.reverse());
});

export const meaningOfLetter = (content: Content, letter: string): Meaning | undefined =>
  lettersOf(content).get(letter);

/** Every name that can end a line of a legend. */
export function legendNames({ grounds, species }: Content): string[] {
  const rows = [...species.filter(({ role }) => role !== 'hero'), ...grounds.slice(1)];
  return [...rows.map(({ id }) => id), ...FIND_KINDS, 'fire'];
}

/** "pit", "sleeping goblin", "red mushroom". */
export function meaningOfWords(content: Content, words: readonly string[]): Meaning | undefined {
  const [name = '', adjective, extra] = words.toReversed();
  if (extra !== undefined || !legendNames(content).includes(name)) return undefined;
  const species = content.species.find(({ id }) => id === name);
  const find = FIND_KINDS.find((kind) => kind === name);
  if (adjective === undefined)
    return species
      ? { species }
      : find
        ? { find }
        : name === 'fire'
          ? { fire: true }
          : { ground: name };
  if (
    species &&
    Object.hasOwn(MANNERS, adjective) &&
    isMonsterKind(species) !== (adjective === 'penned')
  )
    return { species, manner: adjective };
  const coloured =
    find === 'mushroom' && content.mushrooms.colours.some(({ id }) => id === adjective);
  return coloured ? { find, colour: adjective } : undefined;
}

/** How many steps a penned beast bolts, where no pasture was chosen for it. */
const BOLTS = 16;

/** The furthest that a beast could get from its pen, once the gate is open. */
export function pastureFrom(state: State, pen: Cell): Cell {
  const reach = stepsFrom(state, pen, BOLTS, (ground) => walkable(ground) || !!ground.opensTo);
  return [...reach.keys()].at(-1)!;
}

export function addFind(
  state: State,
  dice: Dice,
  cell: Cell,
  kind: Find['kind'],
  colour?: string,
): void {
  const chosen = kind === 'mushroom' && {
    colour: colour ?? dice.pick(state.content.mushrooms.colours)!.id,
  };
  state.finds = [...state.finds, { cell, kind, seen: false, ...chosen }];
}

/** Returns whoever it has placed. `floor` stands for open ground. */
export function put(
  state: State,
  dice: Dice,
  cell: Cell,
  meaning: Meaning,
  floor: string = OPEN_GROUND,
): Actor | undefined {
  const drawn = 'ground' in meaning ? meaning.ground : OPEN_GROUND;
  state.ground[cell] = groundIndex(state.content, drawn === OPEN_GROUND ? floor : drawn);
  if ('fire' in meaning) state.fires = new Map(state.fires).set(cell, state.content.fire.rounds);
  if ('find' in meaning) addFind(state, dice, cell, meaning.find, meaning.colour);
  if (!('species' in meaning)) return undefined;
  const { species, manner } = meaning;
  if (species.role === 'hero') return Object.assign(heroOf(state), { cell });
  return addActor(state, species, cell, manner === undefined ? undefined : MANNERS[manner]);
}
