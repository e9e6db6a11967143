// The words of an achievement's condition. What each means is in feats.ts.
export const DEED_NAMES = [
  'sow',
  'harvest',
  'plant',
  'repel',
  'sign',
  'toll',
  'toll-kill',
  'sidestep',
  'bait',
  'wildfire',
] as const;
export type DeedName = (typeof DEED_NAMES)[number];

export const TALLY_NAMES = [
  'relics',
  'sharedTag',
  'buildings',
  'burningCells',
  'victories',
  'seasonsLeft',
  'ordeal',
] as const;
export type TallyName = (typeof TALLY_NAMES)[number];
