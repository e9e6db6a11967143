/** What a script may use. An operation is a jump, a branch or a call, as QuickJS counts them. */
export const LIMITS = {
  operationsToLoad: 5_000_000,
  operationsToDecide: 200_000,
  /** A species also has a purse for each step: this, and the next for each individual. */
  operationsForSpecies: 1_000_000,
  operationsForEach: 10_000,
  stackBytes: 128 << 10,
  memoryMegabytes: 32,
  /** The JSON of one individual's `self.memory`. */
  memoryCharacters: 1024,
  logLinesAStep: 20,
  lineCharacters: 200,
};
