import { USUAL_MATCH } from '../../../content/lifeforms';
import { Match } from '../../../play/life/match';
import type { LifeformSource } from '../../../rules/lifeforms/mind';
import type { App } from '../../app';
import { reportingBadInput } from '../popup';

/** How long to work between two looks at the keyboard. */
const SLICE_MS = 25;

/** Plays a match to its end without blocking the keys. Returns a function that calls it off. */
export function hurry(app: App, match: Match): () => void {
  let callOff: () => void;
  const slice = (): void => {
    const until = performance.now() + SLICE_MS;
    while (match.step() && performance.now() < until);
    if (!match.over) callOff = app.later(0, slice);
  };
  callOff = app.later(0, slice);
  return () => callOff();
}

/** Sandboxes take a moment to start. The match, or its refusal, is dropped unless still `wanted`. */
export function openMatch(
  app: App,
  sources: () => LifeformSource[],
  seed: string,
  wanted: () => boolean,
  ready: (match: Match) => void,
): void {
  const deliver = (action: () => void): void =>
    app.act(() => wanted() && reportingBadInput(app, 'No match', action));
  const open = async (): Promise<Match> => Match.open(sources(), { ...USUAL_MATCH, seed });
  app.notices.expectAnswer();
  open().then(
    (match) => deliver(() => ready(match)),
    (error: unknown) =>
      deliver(() => {
        throw error;
      }),
  );
}
