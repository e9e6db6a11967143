// Names in effects, moves and tolls that lead nowhere.
import { unknownName, unknownNames, type Check, type ContentFault } from '../tables/content-faults';
import { idsOf, ofKind, wildlife } from '../tables/registry';
import type { Content } from '../tables/tables';
import { TERRAIN } from '../world/terrain';
import {
  CONDITION_TAKES,
  VERB_TAKES,
  type ConditionValues,
  type Effect,
  type Source,
  type Stacks,
  type ValueKind,
  type VerbValues,
} from './effect';
import { TRIGGERS, type Trigger } from './triggers';
import { VERBS, type Verb } from './verbs';

type Path = ContentFault['path'];

function* valueFaults(
  content: Content,
  path: Path,
  takes: ValueKind | undefined,
  value: unknown,
): Generator<ContentFault> {
  const statuses = idsOf(content.statuses);
  if (value === undefined) return;
  if (takes === 'status') yield* unknownName(path, value as string, statuses, 'a status');
  if (takes === 'statuses') yield* unknownNames(path, value as string[], statuses, 'a status');
  if (takes === 'species')
    yield* unknownNames(path, value as string[], idsOf(content.species), 'a species');
  if (takes !== 'stacks') return;
  for (const id of Object.keys(value as Stacks))
    yield* unknownName([...path, id], id, statuses, 'a status');
}

function* verbFaults(
  content: Content,
  path: Path,
  verbs: Effect['do'],
  on: Trigger,
): Generator<ContentFault> {
  for (const [name, value] of Object.entries(verbs)) {
    const verb: Verb<never> | undefined = VERBS[name as keyof VerbValues];
    yield* valueFaults(content, [...path, name], VERB_TAKES[name as keyof VerbValues], value);
    const isNumber = TRIGGERS[on]?.is === 'number';
    if (!verb || !TRIGGERS[on] || 'change' in verb === isNumber) continue;
    yield isNumber
      ? {
          path: [...path, name],
          problem: `does not fit "${on}", which is a number`,
          cure: 'use add, scale or set',
        }
      : {
          path: [...path, name],
          problem: `changes a number, and "${on}" is not one`,
          cure: 'choose another trigger',
        };
  }
}

function* sourceFaults(
  content: Content,
  path: Path,
  { effects = [] }: Source,
): Generator<ContentFault> {
  for (const [index, effect] of effects.entries()) {
    const here = [...path, 'effects', index];
    for (const [name, value] of Object.entries(effect.if ?? {})) {
      yield* valueFaults(
        content,
        [...here, 'if', name],
        CONDITION_TAKES[name as keyof ConditionValues],
        value,
      );
    }
    for (const field of ['per', 'perFoe'] as const)
      yield* valueFaults(content, [...here, field], 'status', effect[field]);
    yield* verbFaults(content, [...here, 'do'], effect.do ?? {}, effect.on);
  }
}

function* monsterFaults(content: Content): Generator<ContentFault> {
  for (const monster of ofKind(content, 'monster')) {
    const path = ['species', monster.id];
    const stages = [monster, ...(monster.phases ?? [])];
    for (const [index, stage] of stages.entries()) {
      const here = index === 0 ? path : [...path, 'phases', index - 1];
      yield* sourceFaults(content, here, stage);
      for (const [at, move] of (stage.moves ?? []).entries())
        yield* sourceFaults(content, [...here, 'moves', at], move);
    }
    yield* verbFaults(content, [...path, 'aid', 'do'], monster.aid?.do ?? {}, 'act');
    if (monster.larder) yield* sourceFaults(content, [...path, 'larder'], monster.larder);
    yield* unknownName(
      [...path, 'larder', 'species'],
      monster.larder?.species,
      idsOf(wildlife(content)),
      'an animal or a plant',
    );
    if (stages.length > 1 && !monster.moves) {
      yield {
        path: [...path, 'moves'],
        problem: 'is missing',
        cure: 'a monster with phases needs moves for its first',
      };
    }
  }
}

function* rowFaults(content: Content): Generator<ContentFault> {
  for (const table of [
    'heroes',
    'statuses',
    'mutations',
    'relics',
    'talents',
    'policies',
    'buildings',
    'seasons',
    'ordeals',
  ] as const) {
    for (const row of content[table] ?? []) yield* sourceFaults(content, [table, row.id], row);
  }
  for (const table of ['gifts', 'policies', 'buildings'] as const) {
    for (const row of content[table] ?? [])
      yield* verbFaults(content, [table, row.id, 'do'], row.do ?? {}, 'act');
  }
  for (const [good, provision] of Object.entries(content.fieldcraft?.goods ?? {}))
    yield* verbFaults(content, ['fieldcraft', 'goods', good, 'do'], provision.do, 'act');
  for (const { id, name, monsters = {} } of content.ordeals ?? []) {
    for (const [role, change] of Object.entries(monsters))
      yield* sourceFaults(content, ['ordeals', id, 'monsters', role], { name, ...change });
  }
  if (content.year) yield* sourceFaults(content, ['year', 'waking'], content.year.waking);
  yield* valueFaults(content, ['wildfire', 'inflicts'], 'stacks', content.wildfire?.inflicts);
  for (const { id, hero } of content.talents ?? [])
    yield* unknownName(['talents', id, 'hero'], hero, idsOf(content.heroes), 'a hero');
}

function* groundFaults(content: Content): Generator<ContentFault> {
  const obstacles = [
    ...new Set([
      ...Object.keys(TERRAIN),
      'edge',
      'fire',
      ...content.species.flatMap(({ id, kind }) => [id, kind]),
    ]),
  ];
  for (const { id, inflicts } of ofKind(content, 'plant'))
    yield* valueFaults(content, ['species', id, 'inflicts'], 'stacks', inflicts);
  for (const { id, against, inflicts } of content.tolls ?? []) {
    yield* unknownNames(
      ['tolls', id, 'against'],
      against,
      obstacles,
      'a kind of terrain or a species',
    );
    yield* valueFaults(content, ['tolls', id, 'inflicts'], 'stacks', inflicts);
  }
}

export const EFFECT_CHECKS: Check[] = [monsterFaults, rowFaults, groundFaults];
