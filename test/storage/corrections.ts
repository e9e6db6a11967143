/** Runs of the corpus whose recorded result was wrong, by their flags: why, and the right hash. */
export const CORRECTIONS = {};
