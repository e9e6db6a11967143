// What lifeforms chose in a round, as text for a recording: one letter each.
import { ACTIONS, type LifeformAction } from '../../rules/lifeforms/actions';

/** In the order in which they are asked. Null does nothing. */
export type Choices = readonly (LifeformAction | null)[];

const LETTERS = 'abcdefghijklmn';

export function formatChoices(choices: Choices): string {
  return choices.map((action) => (action ? LETTERS[ACTIONS.indexOf(action)] : '-')).join('');
}

export function parseChoices(text: string): Choices {
  return [...text].map((letter) => ACTIONS[LETTERS.indexOf(letter)] ?? null);
}

/** An entry of a recording is a command, and then the choices of any lifeforms. */
export const entryOf = (command: string, choices: Choices): string =>
  `${command} ${formatChoices(choices)}`.trimEnd();

export const commandIn = (entry: string): string => entry.split(' ', 1)[0]!;
export const choicesIn = (entry: string): Choices => parseChoices(entry.split(' ')[1] ?? '');
