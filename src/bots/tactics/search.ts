// Looks a few rounds ahead with the game's own `resolve`, on what the hero knows.
import { aimedCommands, possibleCommands } from '../../game/tactics/legal';
import { heroOf, isChaser, isGreat } from '../../rules/tactics/model/actors';
import { isFree, stepsTo } from '../../rules/tactics/model/board';
import { marksOf } from '../../rules/tactics/physics/shapes';
import type { Cell } from '../../core/grid';
import type { Command } from '../../rules/tactics/model/commands';
import type { State } from '../../rules/tactics/model/state';
import { resolve, type Resolved } from '../../rules/tactics/resolve';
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
    if (!actor.intent?.move.slow) continue;
    const marks = marksOf(state, actor);
    const safe = (cell: Cell): boolean => !marks.includes(cell) && isFree(state, cell);
    if (marks.includes(body.cell) && !grid.neighbours(body.cell).some(safe))
      worth += WORTH.trapped * actor.intent.move.damage;
  }
  const gap = nearest === Infinity ? 0 : Math.max(0, nearest - hero.class.light.reach);
  return worth + WORTH.distance * gap;
}

interface Line {
  first: Command;
  /** Its last round's command, and the state before it and after its blows. */
  last: Command;
  before: State;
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

/** Some of them may be refused. */
function usualCommands(known: State): Command[] {
  const melee = known.hero.class.light.reach === 1;
  return possibleCommands(known).filter(
    (command) =>
      USUAL.has(command.type) && !(melee && command.type === 'act' && command.action === 'light'),
  );
}

function rareCommands(state: State): Command[] {
  const known = (item: string): boolean =>
    state.tried.includes(item) || state.hero.crops.includes(item);
  const rare = possibleCommands(state).filter(({ type }) => RARE.has(type));
  return [...rare, ...aimedCommands(state, isChaser)].filter(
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
  constructor(
    private readonly usual: Command[],
    private readonly allows: Scruple,
  ) {}

  /** Each way to play one round. An action that takes no turn is followed by each that does. */
  private linesFrom(
    before: State,
    commands: Command[],
    earlier: number,
    opening?: Command,
    afterFree: boolean = false,
  ): Line[] {
    return commands.flatMap((command) => {
      const outcome = resolve(before, command, 'blows');
      if (outcome.refusal || (command.type !== 'wait' && !this.allows(outcome))) return [];
      const [first, { state }] = [opening ?? command, outcome];
      if (!outcome.free || state.fall)
        return { first, last: command, before, state, earlier, worth: earlier + worthOf(state) };
      return this.linesFrom(state, afterFree ? [WAIT] : this.usual, earlier, first, true);
    });
  }

  /** The monsters' thinking is most of a round's cost, so it is done only for the lines that are kept. */
  private linesAfter(line: Line): Line[] {
    const over = line.state.fall !== null || line.state.slew;
    const state = over ? line.state : resolve(line.before, line.last).state!;
    const worth = worthOf(state);
    const earlier = line.earlier + HASTE * worth;
    return state.fall || state.slew
      ? [{ ...line, state, earlier, worth: earlier + worth }]
      : this.linesFrom(state, this.usual, earlier, line.first);
  }

  bestOf(known: State, commands: Command[]): Line | undefined {
    let lines = this.linesFrom(known, commands, 0);
    for (const width of known.actors.some(isGreat) ? BEAM.great : BEAM.usual)
      lines = best(lines, width).flatMap((line) => this.linesAfter(line));
    return best(lines, 1)[0];
  }
}

export function search(known: State, allows: Scruple = () => true): Command {
  const commands = usualCommands(known);
  const searcher = new Search(commands, allows);
  const usual = searcher.bestOf(known, commands);
  const { hp, maxHp } = heroOf(known);
  const worried =
    !usual || hp - heroOf(usual.state).hp >= WORRIES.loss || hp < WORRIES.share * maxHp;
  const rare = worried ? searcher.bestOf(known, rareCommands(known)) : undefined;
  return best([usual ?? [], rare ?? []].flat(), 1)[0]?.first ?? WAIT;
}
