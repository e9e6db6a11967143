import type { DisplayFlags } from '../flags/display-flags';
import type { WorldFlags } from '../flags/world-flags';

export interface PlayFlags extends WorldFlags, DisplayFlags {
  plain?: true;
  bot?: string;
}

export const WITHOUT_A_TERMINAL =
  'to play from a script, use "worldgame run", or --plain for a line at a time';
