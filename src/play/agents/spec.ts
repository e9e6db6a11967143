import { editionOf, idsOf } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { actionsOf } from './actions';
import { windowLetters } from './compact-observer';
import { layoutOf, type Layout } from './stat';
import { statsOf } from './stats';
import { WINDOW_SIDE } from './window';

/** The answer to `spec`: what a client needs to lay out its arrays. No reset changes it. */
export interface Spec extends Layout {
  rules: number;
  actions: string[];
  window: number;
  letters: string[];
  achievements: string[];
}

export function specOf(content: Content): Spec {
  return {
    rules: editionOf(content),
    actions: actionsOf(content).map(({ word }) => word),
    window: WINDOW_SIDE,
    letters: windowLetters(content),
    ...layoutOf(statsOf(content)),
    achievements: idsOf(content.achievements),
  };
}
