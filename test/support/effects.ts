import fc from 'fast-check';
import { DUEL_ACTIONS, MOVE_KINDS } from '../../src/rules/combat/kinds';
import { CONDITION_TAKES, VERB_TAKES } from '../../src/rules/effects/effect';
import { TRIGGERS } from '../../src/rules/effects/triggers';
import { VERBS } from '../../src/rules/effects/verbs';

export const STATUS_IDS = ['itch', 'glow'];

const status = fc.constantFrom(...STATUS_IDS);
const some = (words) => fc.subarray([...words], { minLength: 1 });

const VALUES = {
  amount: fc.integer({ min: 0, max: 9 }),
  change: fc.integer({ min: -5, max: 5 }),
  percent: fc.integer({ min: 0, max: 100 }),
  flag: fc.boolean(),
  status,
  statuses: some(STATUS_IDS),
  stacks: fc.dictionary(status, fc.integer({ min: 1, max: 4 }), { noNullPrototype: true }),
  species: some(['borsch', 'thorn', 'berries']),
  actions: some(DUEL_ACTIONS),
  manners: some(['blow', 'burn', 'thorns', 'status', 'effect', 'toll', 'heal', 'aura']),
  moveKinds: some(MOVE_KINDS),
  goods: fc.constant({ mushroom: 1 }),
};

function fields(takes, names, most) {
  const field = fc.constantFrom(...names).chain((name) => {
    const value = name === 'scale' ? fc.integer({ min: 0, max: 250 }) : VALUES[takes[name]];
    return fc.tuple(fc.constant(name), value);
  });
  return fc.array(field, { maxLength: most }).map(Object.fromEntries);
}

/** Any well-formed effect, from the tables of the vocabulary themselves. */
const effect = fc.constantFrom(...Object.keys(TRIGGERS)).chain((on) =>
  fc.record(
    {
      on: fc.constant(on),
      if: fields(CONDITION_TAKES, Object.keys(CONDITION_TAKES), 1),
      per: status,
      do: fields(
        VERB_TAKES,
        Object.keys(VERBS).filter(
          (name) => 'change' in VERBS[name] === (TRIGGERS[on].is === 'number'),
        ),
        3,
      ),
    },
    { requiredKeys: ['on', 'do'], noNullPrototype: true },
  ),
);

export const effects = (most) => fc.array(effect, { maxLength: most, size: 'max' });

export const moves = fc.array(
  fc.record(
    {
      name: fc.constant('Move'),
      kind: fc.constantFrom(...MOVE_KINDS),
      damage: fc.integer({ min: 0, max: 15 }),
      hits: fc.integer({ min: 1, max: 3 }),
      unblockable: fc.boolean(),
      needsNerve: fc.boolean(),
      effects: effects(4),
    },
    { requiredKeys: ['name', 'kind'], noNullPrototype: true },
  ),
  { minLength: 1, maxLength: 4 },
);
