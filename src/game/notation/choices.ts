// What lifeforms chose in a round, as text for a recording: one letter each.
import { ACTIONS, type LifeformAction } from '../../rules/lifeforms/actions';

/** In the order of `lifeformsOf`. Null does nothing. */
export type Choices = readonly (LifeformAction | null)[];

const LETTERS = 'abcdefghijklmn';

export function formatChoices(choices: Choices): string {
  return choices.map((action) => (action ? LETTERS[ACTIONS.indexOf(action)] : '-')).join('');
}

export function parseChoices(text: string): Choices {
  return [...text].map((letter) => ACTIONS[LETTERS.indexOf(letter)] ?? null);
}
