import { editionOf, idsOf } from '../../rules/registry';
import type { Content } from '../../rules/tables';
import { actionsOf } from './actions';
import { WINDOW_SIDE, windowLetters } from './compact-observer';
import { statsOf } from './stats';

/** The answer to `spec`: what a client needs to lay out its arrays. No reset changes it. */
export interface Spec {
  rules: number;
  actions: string[];
  window: number;
  letters: string[];
  stats: string[];
  /** For each stat that is a kind of thing, what 1, 2 and so on stand for. */
  kinds: Record<string, readonly string[]>;
  achievements: string[];
}

export function specOf(content: Content): Spec {
  const stats = statsOf(content);
  return {
    rules: editionOf(content),
    actions: actionsOf(content).map(({ word }) => word),
    window: WINDOW_SIDE,
    letters: windowLetters(content),
    stats: stats.map(({ name }) => name),
    kinds: Object.fromEntries(
      stats.flatMap(({ name, values }) => (values ? [[name, values]] : [])),
    ),
    achievements: idsOf(content.achievements),
  };
}
