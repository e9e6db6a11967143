// Looks a few rounds ahead with the game's own `resolve`, on what the hero knows.
import { aimedCommands, legalCommands } from '../../game/tactics/legal';
import { heroOf, isChaser, isGreat } from '../../rules/tactics/model/actors';
import { isFree, stepsTo } from '../../rules/tactics/model/board';
import { marksOf } from '../../rules/tactics/physics/shapes';
import type { Cell } from '../../core/grid';
import type { Command } from '../../rules/tactics/model/commands';
import type { State } from '../../rules/tactics/model/state';
import { resolve, type Extent, type Resolved } from '../../rules/tactics/resolve';
import { isFoe, WAIT } from './common';

/** How many lines are kept after each round but the last: against commons, and against a lord or the Dragon. */
const BEAM = { usual: [6, 4, 2], great: [12, 9, 6] };
/** What each thing is worth, in HP. */
const WORTH = {
  mp: 0.9,
  armour: 2,
  flask: 10,
  kit: 8,
  seed: 9,
  mushroom: 10,
  burn: 18,
  crop: 13,
  key: 1000,
  foe: -14,
  foeHp: -0.6,
  lordHp: -1.3,
  /** A lord's next phase brings guards, and must come all the same. */
  phase: 90,
  distance: -0.7,
  friendHp: 0.3,
  trapped: -0.6,
  death: -2000,
};
/** Below this, each HP counts twice. */
const LOW_HP = 25;
/** Gains count for a little more the sooner they come, or it would put them off for ever. */
const HASTE = 0.15;

function worthOf(state: State): number {
  const { hero, grid, actors, arrivals } = state;
  const body = heroOf(state);
  let worth =
    (state.fall ? WORTH.death : body.hp + Math.min(body.hp, LOW_HP)) +
    WORTH.mp * hero.mp +
    WORTH.armour * hero.armour +
    WORTH.flask * hero.flask +
    WORTH.kit * hero.kits +
    WORTH.seed * hero.seeds +
    WORTH.mushroom * hero.pack.length +
    WORTH.burn * hero.burns +
    WORTH.crop * hero.crops.length +
    WORTH.key * (hero.keys.length + Number(state.slew));
  let nearest = Infinity;
  for (const actor of actors) {
    if (actor.mind === 'follows') worth += WORTH.friendHp * actor.hp;
    if (!isFoe(actor)) continue;
    worth += WORTH.phase * actor.phase;
    worth += WORTH.foe + (isGreat(actor) ? WORTH.lordHp : WORTH.foeHp) * actor.hp;
    nearest = Math.min(nearest, stepsTo(grid, body.cell, actor));
  }
  for (const { species } of arrivals)
    worth += WORTH.foe + WORTH.foeHp * state.content.species.find(({ id }) => id === species)!.hp;
  // A line may end under a slow blow that no step could then escape.
  for (const actor of actors) {
    const marks = actor.intent?.move.slow && actor.intent.in === 1 ? marksOf(state, actor) : [];
    const safe = (cell: Cell): boolean => !marks.includes(cell) && isFree(state, cell);
    if (marks.includes(body.cell) && !grid.neighbours(body.cell).some(safe))
      worth += WORTH.trapped * actor.intent!.move.damage;
  }
  const gap = nearest === Infinity ? 0 : Math.max(0, nearest - hero.class.light.reach);
  return worth + WORTH.distance * gap;
}

interface Line {
  first: Command;
  state: State;
  /** What the earlier rounds of the line add for haste. */
  earlier: number;
  worth: number;
}

/** What it tries in every round of a line. The rest it tries only first, and only if it expects to be hurt. */
const USUAL = new Set<Command['type']>(['move', 'act', 'wait', 'defend', 'shout']);
const RARE = new Set<Command['type']>(['heal', 'repair', 'burn', 'use']);
/** The loss of HP in its best usual line, or the share of his HP, from which it tries the rest. */
const WORRIES = { loss: 5, share: 0.5 };

/** Whether a way to play a round may be used. A sweep forbids some, to see what they are worth. */
export type Scruple = (outcome: Resolved) => boolean;

function usualCommands(state: State): Command[] {
  const melee = state.hero.class.light.reach === 1;
  return legalCommands(state, USUAL).filter(
    (command) => !(melee && command.type === 'act' && command.action === 'light'),
  );
}

function rareCommands(state: State): Command[] {
  const known = (item: string): boolean =>
    state.tried.includes(item) || state.hero.crops.includes(item);
  return [...legalCommands(state, RARE), ...aimedCommands(state, isChaser)].filter(
    (command) => !('item' in command) || known(command.item),
  );
}

/** Of lines that come to the same, only one is kept. */
function best(lines: Line[], count: number): Line[] {
  const same = (a: Line, b?: Line): boolean =>
    a.worth === b?.worth && heroOf(a.state).cell === heroOf(b.state).cell;
  return lines
    .sort((a, b) => b.worth - a.worth)
    .filter((line, index) => !same(line, lines[index - 1]))
    .slice(0, count);
}

class Search {
  constructor(private readonly allows: Scruple) {}

  /** Each way to play one round. An action that takes no turn is followed by each that does. */
  private linesFrom(
    state: State,
    commands: Command[],
    extent: Extent,
    parent?: Line,
    afterFree?: Command,
  ): Line[] {
    const earlier = parent ? parent.earlier + HASTE * worthOf(parent.state) : 0;
    if (parent && (state.fall || state.slew))
      return [{ ...parent, state, earlier, worth: earlier + worthOf(state) }];
    return commands.flatMap((command) => {
      const outcome = resolve(state, command, extent);
      if (outcome.refusal || (command.type !== 'wait' && !this.allows(outcome))) return [];
      const first = parent?.first ?? afterFree ?? command;
      const goesOn = outcome.free && !outcome.state.fall;
      if (goesOn && !afterFree)
        return this.linesFrom(outcome.state, usualCommands(outcome.state), extent, parent, first);
      const next = goesOn ? resolve(outcome.state, WAIT, extent).state! : outcome.state;
      return { first, state: next, earlier, worth: earlier + worthOf(next) };
    });
  }

  bestOf(known: State, commands: Command[]): Line | undefined {
    let lines = this.linesFrom(known, commands, 'round');
    const beam = known.actors.some(isGreat) ? BEAM.great : BEAM.usual;
    beam.forEach((width, depth) => {
      // What the monsters would mark after the last round is never looked at.
      const extent = depth === beam.length - 1 ? 'blows' : 'round';
      lines = best(lines, width).flatMap((line) =>
        this.linesFrom(line.state, usualCommands(line.state), extent, line),
      );
    });
    return best(lines, 1)[0];
  }
}

export function search(known: State, allows: Scruple = () => true): Command {
  const searcher = new Search(allows);
  const usual = searcher.bestOf(known, usualCommands(known));
  const { hp, maxHp } = heroOf(known);
  const worried =
    !usual || hp - heroOf(usual.state).hp >= WORRIES.loss || hp < WORRIES.share * maxHp;
  const rare = worried ? searcher.bestOf(known, rareCommands(known)) : undefined;
  return best([usual ?? [], rare ?? []].flat(), 1)[0]?.first ?? WAIT;
}
