import { BadInput } from '../../../core/bad-input';
import { Dice } from '../../../core/dice';
import type { Cell } from '../../../core/grid';
import { quoted, suggestion } from '../../../core/words';
import { heroOf, isMonster, isObject, lifeformsIn } from '../../../rules/tactics/model/actors';
import { covers, isFlat } from '../../../rules/tactics/model/board';
import { NOBODY, type Actor, type State } from '../../../rules/tactics/model/state';
import type { Content } from '../../../rules/tactics/model/tables';
import type { Drawing } from '../../worlds/plan';
import { sketchOf, type Sketch } from '../../worlds/sketch';
import { emptyState, type Plan } from './empty';
import {
  legendNames,
  meaningOfLetter,
  meaningOfWords,
  MISPLACED_WORD,
  pastureFrom,
  put,
  type Meaning,
} from './legend';

export const LONGEST_SIDE = 512;
const MOST_CREATURES = 500;

function readLegend({ legend }: Sketch, content: Content): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const { letter, words, fault } of legend) {
    const usual = meaningOfLetter(content, letter);
    if (meanings.has(letter) || (usual && !('species' in usual && usual.species.role !== 'hero')))
      throw fault(`${quoted(letter)} already has a meaning; use a digit that is free.`);
    const meaning = meaningOfWords(content, words);
    const [name, names] = [words.at(-1)!, legendNames(content)];
    const cure = names.includes(name) ? MISPLACED_WORD : suggestion(name, names);
    if (!meaning) throw fault(`there is no ${quoted(words.join(' '))} in rules 3; ${cure}`);
    meanings.set(letter, meaning);
  }
  return meanings;
}

function hasRoom(state: State, actor: Actor): boolean {
  const { grid, actors } = state;
  const isClear = (cell: Cell): boolean =>
    isFlat(state, cell) && actors.every((other) => other === actor || !covers(grid, other, cell));
  return grid.square(actor.cell, actor.girth).filter(isClear).length === (2 * actor.girth + 1) ** 2;
}

/** A world that holds what was drawn and nothing else. Its monsters are one camp, which never falls. */
export function drawnWorld(plan: Plan, drawing: Drawing): State {
  const sketch = sketchOf(drawing, LONGEST_SIDE);
  const legend = readLegend(sketch, plan.content);
  const state = emptyState(plan, sketch.grid, 'ground');
  const dice = Dice.seeded(plan.seed, 'drawing');
  const start = sketch.letters.indexOf('@');
  if (start < 0) throw new BadInput(`The map ${drawing.name} has no hero; draw one "@".`);
  const penned: Actor[] = [];
  sketch.letters.forEach((letter, cell) => {
    const meaning = legend.get(letter) ?? meaningOfLetter(plan.content, letter);
    if (!meaning) {
      const cure = 'give it a line in the legend, such as "1 = goblin".';
      throw sketch.faultAt(cell, `${quoted(letter)} is not a map letter in rules 3; ${cure}`);
    }
    if (letter === '@' && cell !== start)
      throw sketch.faultAt(cell, 'this is a second "@"; keep only one.');
    if (state.actors.length > MOST_CREATURES)
      throw sketch.faultAt(cell, `a map holds ${MOST_CREATURES} creatures and things at most.`);
    const actor = put(state, dice, cell, meaning);
    const [fuse] = actor && isObject(actor) ? actor.species.moves : [];
    if (actor && fuse) actor.intent = { move: fuse, way: 0, dx: 0, dy: 0, in: 2, target: NOBODY };
    if (actor && isMonster(actor)) actor.camp = 0;
    if (actor && 'manner' in meaning && meaning.manner === 'penned') penned.push(actor);
  });
  for (const beast of penned) beast.post = pastureFrom(state, beast.cell);
  const crowded = state.actors.find((actor) => actor.girth > 0 && !hasRoom(state, actor));
  if (crowded)
    throw sketch.faultAt(
      crowded.cell,
      `the ${crowded.species.name} fills the nine cells round this one; clear them.`,
    );
  for (const row of lifeformsIn(plan.content))
    if (state.actors.every(({ species }) => species !== row))
      throw new BadInput(
        `The map ${drawing.name} has no ${quoted(row.name)}; draw a digit for it, with a line in the legend such as "1 = ${row.id}".`,
      );
  state.trail = { cell: heroOf(state).cell, round: 0 };
  return state;
}
