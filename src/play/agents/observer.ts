import type { Session } from '../sessions/session';

/** One form of observation, which follows one game. */
export interface Observer<T extends object> {
  /** What the hero knows now, and what has happened since it was last asked. */
  observe(): T;
  /** Whether `legal` is added to each observation, with every action that the mask allows. */
  listsErrands?: boolean;
  /** Whether a line is a question. If so, the next observation answers it. May throw BadInput. */
  hears?(line: string): boolean;
}

/** Without `hints`, a form that has words tells the facts, and gives no advice. */
export type Observing<T extends object, S = Session> = (session: S, hints?: boolean) => Observer<T>;
