import type { ArenaTable } from '../rules/arena/schema';
import { ITEMS } from './items';

export const ARENA: ArenaTable = {
  health: 100,
  firstCoins: 10,
  laterCoins: 1,
  coinWaitMs: 10_000,
  items: ITEMS,
};

/** The match on the title menu. The gap keeps a held key from beating the bots. */
export const LOCAL_MATCH = { bots: 5, startInMs: 3000, durationMs: 180_000, throwGapMs: 800 };

export const BOT_NAMES = [
  'Goblin',
  'Wolf',
  'Fox',
  'Turtle',
  'Vampire',
  'Skeleton',
  'Antelope',
  'Broker',
  'Assessor',
  'Cyber-sheep',
  'Hogweed',
  'Dragon',
];
