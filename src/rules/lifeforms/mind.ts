// What passes between a board and the mind of a species. Neither knows anything else of the other.
import type { LifeformAction } from './actions';

/** All that is needed to load a species, and to keep it in a save. */
export interface LifeformSource {
  /** What messages call it: its file, as a rule. */
  name: string;
  kind: 'script' | 'rules';
  text: string;
}

/** Whatever fills a cell. An obstacle, such as rock, has '' for both of its names. */
export interface Occupant {
  readonly speciesName: string;
  readonly name: string;
  readonly lastAction: LifeformAction | '';
}

/** Any board as lifeforms see it: (0, 0) is the bottom left. It is asked only about its own cells. */
export interface Surroundings {
  readonly width: number;
  readonly height: number;
  /** If given, the board does not wrap, and this fills every cell beyond its edges. */
  readonly beyond?: Occupant;
  /** A whole number from 0 to 255. */
  greenness(x: number, y: number): number;
  occupant(x: number, y: number): Occupant | undefined;
}

/** An individual, as much as it knows of itself. */
export interface Thinker {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly energy: number;
  /** The JSON text of an object; null until it is first asked. */
  readonly memory: string | null;
}

export interface Fault {
  /** One printable line. */
  message: string;
  line: number | null;
}

export interface Decision {
  /** Null if it does nothing, and then there is a fault. */
  action: LifeformAction | null;
  /** To be handed back when the individual is next asked. */
  memory: string | null;
  fault?: Fault;
}

export interface Answer {
  /** One for each individual asked, in their order. */
  decisions: Decision[];
  /** Printable lines from `console.log`. */
  logs: string[];
  /** Why the mind has stopped for good. Every decision, now and later, is then to do nothing. */
  disqualified?: Fault;
}

export interface Mind {
  readonly source: LifeformSource;
  readonly speciesName: string;
  readonly classDescription: string;
  /** All chance comes from `seed`, a 32-bit whole number. */
  ask(board: Surroundings, individuals: readonly Thinker[], seed: number): Answer;
}

export const BLANK_MEMORY = '{}';
export const LONGEST_NAME = 40;

/** "grazer.js:12". */
export function placeIn({ name }: LifeformSource, line: number | null): string {
  return line === null ? name : `${name}:${line}`;
}

/** Whether text will do as a species' name: short, visible, and harmless on any screen. */
export function isFitName(name: string, longest: number = LONGEST_NAME): boolean {
  return (
    name.length <= longest &&
    /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) &&
    !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(name)
  );
}

/** The line of a script that declares a name, if there is one. */
export function lineDeclaring(name: string, text: string): number | null {
  const declares = new RegExp(
    `\\b(const|let|var|function|static)\\s+${name}\\b|^\\s*${name}\\([\\w\\s,]*\\)\\s*\\{`,
  );
  return text.split('\n').findIndex((line) => declares.test(line)) + 1 || null;
}
