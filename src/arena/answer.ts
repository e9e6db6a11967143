export const STATUS = {
  ok: 200,
  malformed: 400,
  noToken: 401,
  forbidden: 403,
  notFound: 404,
  wrongMethod: 405,
  tooLarge: 413,
  tooFast: 429,
  bug: 500,
  unavailable: 503,
} as const;

/** How an action went, in a sentence for the player. */
export interface Answer {
  status: number;
  message: string;
  /** Set when the same action will work after this long. */
  waitMs?: number;
}

/** A request that is turned down before it reaches the rules. */
export class Rejection extends Error implements Answer {
  constructor(
    readonly status: number,
    message: string,
    readonly waitMs?: number,
  ) {
    super(message);
  }
}
