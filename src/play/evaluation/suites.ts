// The fixed sets of games that agents are compared on. No seed is a number, so none is trained on by accident.
/** How many sagas each hero plays. A larger suite begins with the games of a smaller. */
export const SUITES = { quick: 4, standard: 20, full: 100 };
export type Suite = keyof typeof SUITES;

export const seedsOf = (suite: Suite, hero: string): string[] =>
  Array.from({ length: SUITES[suite] }, (_, index) => `eval-${hero}-${index + 1}`);
