/** The four neighbours of a cell. For lifeforms y grows upward. */
export const HEADINGS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
export type Heading = (typeof HEADINGS)[number];

const AIMED_VERBS = ['Move', 'Eat', 'Reproduce'] as const;
export type AimedVerb = (typeof AIMED_VERBS)[number];
type Verb = 'SitStill' | 'Defend' | AimedVerb;

/** What a lifeform answers, as it spells it. */
export type LifeformAction =
  'SitStill' | 'Defend' | `${AimedVerb}(${'1,0' | '-1,0' | '0,1' | '0,-1'})`;

interface ActionParts {
  verb: Verb;
  dx: number;
  dy: number;
}

export function aimed(verb: AimedVerb, [dx, dy]: Heading): LifeformAction {
  return `${verb}(${dx},${dy})` as LifeformAction;
}

const PARTS = new Map<LifeformAction, ActionParts>([
  ['SitStill', { verb: 'SitStill', dx: 0, dy: 0 }],
  ['Defend', { verb: 'Defend', dx: 0, dy: 0 }],
]);
for (const verb of AIMED_VERBS) {
  for (const heading of HEADINGS) {
    PARTS.set(aimed(verb, heading), { verb, dx: heading[0], dy: heading[1] });
  }
}

export const ACTIONS: readonly LifeformAction[] = [...PARTS.keys()];

export function partsOf(action: LifeformAction): ActionParts {
  return PARTS.get(action)!;
}

/** A coordinate on a side that wraps. */
export function wrapped(value: number, side: number): number {
  return ((value % side) + side) % side;
}
