// What is sound in tables of rules 1 or 2, but can never be met or never works.
import type { Effect } from '../../rules/effects/effect';
import type { Trigger } from '../../rules/effects/triggers';
import { isBoss } from '../../rules/monsters/nature';
import type { ContentFault } from '../../rules/tables/content-faults';
import { ofKind } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { isFields, type Path } from './merge';

const ON_THE_MAP: Trigger[] = ['eat', 'kill', 'home', 'season', 'harvest'];
const IN_A_DUEL: Trigger[] = ['start', 'hit', 'hurt', 'block', 'toll', 'phase', 'turn'];
const WITH_AN_AMOUNT: Trigger[] = ['hit', 'hurt', 'harmed', 'afflicted'];

const NEEDS: [verbs: (keyof Effect['do'])[], what: string, has: (on: Trigger) => boolean][] = [
  [['damage', 'sap', 'purge', 'inflict', 'steal'], 'a foe', (on) => !ON_THE_MAP.includes(on)],
  [
    ['open', 'cancel', 'drive', 'slip', 'call', 'escape', 'raze'],
    'a duel',
    (on) => !ON_THE_MAP.includes(on),
  ],
  [['recall'], 'the hero out of a duel', (on) => !IN_A_DUEL.includes(on)],
  [['drain'], 'some damage to draw on', (on) => WITH_AN_AMOUNT.includes(on)],
];

/** Effects turn up in many tables, at many depths. */
function* effectsIn(value: unknown, path: Path): Generator<[Path, Effect]> {
  if (typeof value !== 'object' || value === null) return;
  if ('on' in value && 'do' in value) return yield [path, value as Effect];
  for (const [key, inner] of Object.entries(value)) {
    const isRow = path.length === 1 && Array.isArray(value) && isFields(inner) && 'id' in inner;
    yield* effectsIn(inner, [...path, isRow ? (inner.id as string) : key]);
  }
}

export function* idleRows(content: Content): Generator<ContentFault> {
  const placed = [...content.locations.map(({ monsters }) => monsters), ...content.guards].flat();
  for (const monster of ofKind(content, 'monster')) {
    if (placed.includes(monster.id) || isBoss(monster) || (content.saga && monster.carriesKey))
      continue;
    yield {
      path: ['species', monster.id],
      problem: 'is placed by nothing, so no valley has it',
      cure: 'add it to the "monsters" of a location',
    };
  }
  for (const [path, effect] of effectsIn(content, []))
    for (const [verbs, what, has] of NEEDS)
      for (const verb of verbs.filter((name) => name in effect.do && !has(effect.on)))
        yield {
          path: [...path, 'do', verb],
          problem: `needs ${what}, so "${effect.on}" can never run it`,
          cure: 'choose another trigger',
        };
}
