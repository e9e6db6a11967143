// A species with no programming: a list of rules, of which the first that fits is followed.

export const SENSES = {
  energy: 'its own energy',
  grass: 'the grass under it',
  greenest: 'the most grass on a free cell beside it',
  room: 'free cells beside it',
  kin: 'its own kind beside it',
  strangers: 'other species beside it',
  dice: 'a fresh roll, from 1 to 100',
};
export type Sense = keyof typeof SENSES;

export const DEEDS = {
  graze: 'sit still and eat grass',
  move: 'step to the greenest free cell',
  wander: 'step to any free cell',
  flee: 'step to the free cell with fewest strangers by it',
  reproduce: 'breed onto the greenest free cell',
  eat: 'bite a stranger that did not just defend',
  defend: 'be safe from bites for this step',
};
export type Deed = keyof typeof DEEDS;

export const COMPARISONS = {
  '>': 'is more than',
  '<': 'is less than',
  '=': 'is exactly',
  '>=': 'is at least',
  '<=': 'is at most',
};
export type Comparison = keyof typeof COMPARISONS;

export interface Condition {
  sense: Sense;
  comparison: Comparison;
  amount: number;
}

export interface Rule {
  /** All must hold. */
  conditions: Condition[];
  deed: Deed;
}

export interface RuleList {
  name: string;
  rules: Rule[];
}

export const MOST_RULES = 50;
export const MOST_CONDITIONS = 8;

export function wordsOf<Word extends string>(table: Record<Word, string>): Word[] {
  return Object.keys(table) as Word[];
}

/** How many rules can ever be reached. Grazing and defending can always be done. */
export function reachable(rules: readonly Rule[]): number {
  const last = rules.findIndex(
    ({ conditions, deed }) => conditions.length === 0 && (deed === 'graze' || deed === 'defend'),
  );
  return last < 0 ? rules.length : last + 1;
}

export function conditionText({ sense, comparison, amount }: Condition): string {
  return `${sense} ${comparison} ${amount}`;
}

export function ruleText({ conditions, deed }: Rule): string {
  if (conditions.length === 0) return `otherwise ${deed}`;
  return `when ${conditions.map(conditionText).join(' and ')} ${deed}`;
}

export function ruleListText({ name, rules }: RuleList): string {
  return `${[`name ${name}`, ...rules.map(ruleText)].join('\n')}\n`;
}
