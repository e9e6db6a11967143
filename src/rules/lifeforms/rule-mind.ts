import { Dice } from '../../core/dice';
import {
  aimed,
  HEADINGS,
  wrapped,
  type AimedVerb,
  type Heading,
  type LifeformAction,
} from './actions';
import {
  BLANK_MEMORY,
  type LifeformSource,
  type Mind,
  type Occupant,
  type Surroundings,
  type Thinker,
} from './mind';
import type { Comparison, Deed, Rule, Sense } from './rule-list';
import { parseRuleList } from './rule-parser';

interface Neighbour {
  heading: Heading;
  x: number;
  y: number;
  occupant: Occupant | undefined;
}

function neighboursOf(board: Surroundings, from: { x: number; y: number }): Neighbour[] {
  return HEADINGS.map((heading) => {
    const [rawX, rawY] = [from.x + heading[0], from.y + heading[1]];
    const [x, y] = [wrapped(rawX, board.width), wrapped(rawY, board.height)];
    const edge = x === rawX && y === rawY ? undefined : board.beyond;
    return { heading, x, y, occupant: edge ?? board.occupant(x, y) };
  });
}

/** What one individual can tell. It is no more than a script could ask. */
class Outlook {
  readonly neighbours: Neighbour[];
  readonly free: Neighbour[];
  readonly strangers: Neighbour[];

  constructor(
    readonly board: Surroundings,
    readonly self: Thinker,
    readonly speciesName: string,
    readonly dice: Dice,
  ) {
    this.neighbours = neighboursOf(board, self);
    this.free = this.neighbours.filter(({ occupant }) => !occupant);
    this.strangers = this.strangersAmong(this.neighbours);
  }

  strangersAmong(cells: readonly Neighbour[]): Neighbour[] {
    return cells.filter(
      ({ occupant }) => occupant?.speciesName && occupant.speciesName !== this.speciesName,
    );
  }

  grassAt({ x, y }: { x: number; y: number }): number {
    return this.board.greenness(x, y);
  }

  /** Aims at the cell that scores highest, leaving ties to chance. */
  aim(
    verb: AimedVerb,
    cells: readonly Neighbour[],
    score: (cell: Neighbour) => number = () => 0,
  ): LifeformAction | undefined {
    const scores = cells.map(score);
    const top = Math.max(...scores);
    const best = this.dice.pick(cells.filter((_, index) => scores[index] === top));
    return best && aimed(verb, best.heading);
  }
}

const SENSE: Record<Sense, (it: Outlook) => number> = {
  energy: (it) => it.self.energy,
  grass: (it) => it.grassAt(it.self),
  greenest: (it) => Math.max(0, ...it.free.map((cell) => it.grassAt(cell))),
  room: (it) => it.free.length,
  kin: (it) => it.neighbours.filter((cell) => cell.occupant?.speciesName === it.speciesName).length,
  strangers: (it) => it.strangers.length,
  dice: (it) => it.dice.between(1, 100),
};

const COMPARE: Record<Comparison, (sensed: number, amount: number) => boolean> = {
  '>': (sensed, amount) => sensed > amount,
  '<': (sensed, amount) => sensed < amount,
  '=': (sensed, amount) => sensed === amount,
  '>=': (sensed, amount) => sensed >= amount,
  '<=': (sensed, amount) => sensed <= amount,
};

/** Undefined where the deed has no cell to aim at. */
const DO: Record<Deed, (it: Outlook) => LifeformAction | undefined> = {
  graze: () => 'SitStill',
  defend: () => 'Defend',
  move: (it) => it.aim('Move', it.free, (cell) => it.grassAt(cell)),
  wander: (it) => it.aim('Move', it.free),
  flee: (it) =>
    it.aim('Move', it.free, (cell) => -it.strangersAmong(neighboursOf(it.board, cell)).length),
  reproduce: (it) => it.aim('Reproduce', it.free, (cell) => it.grassAt(cell)),
  eat: (it) =>
    it.aim(
      'Eat',
      it.strangers.filter(({ occupant }) => occupant?.lastAction !== 'Defend'),
    ),
};

function follow(rules: readonly Rule[], it: Outlook): LifeformAction {
  for (const { conditions, deed } of rules) {
    const fits = conditions.every(({ sense, comparison, amount }) =>
      COMPARE[comparison](SENSE[sense](it), amount),
    );
    const action = fits && DO[deed](it);
    if (action) return action;
  }
  return 'SitStill';
}

export function ruleMind(source: LifeformSource): Mind {
  const { name, rules } = parseRuleList(source);
  return {
    source,
    speciesName: name,
    classDescription: `rules.${name.toLowerCase()}`,
    ask(board, individuals, seed) {
      const dice = Dice.seeded(String(seed), 'rule list');
      const decisions = individuals.map((self) => ({
        action: follow(rules, new Outlook(board, self, name, dice)),
        memory: BLANK_MEMORY,
      }));
      return { decisions, logs: [] };
    },
  };
}
