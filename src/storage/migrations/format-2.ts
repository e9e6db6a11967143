// Up to format 2, a save's summary does not say whether a lost game can go on.
import type { Save } from '../save-schema';
import { LARGEST_SAVE_MEGABYTES } from '../save-summary';
import { readTextFile } from '../text-file';

const MODES_WITH_ONE = ['campaign', 'saga'];

export function hasOneUpLeft(file: string, { mode, oneUpLeft }: Save['summary']): boolean {
  if (oneUpLeft !== undefined || !MODES_WITH_ONE.includes(mode)) return oneUpLeft === true;
  try {
    const { state, content } = JSON.parse(
      readTextFile(file, 'save', LARGEST_SAVE_MEGABYTES),
    ) as Save;
    // Most are settled here, without loading the game.
    if (!state.hero?.fall || state.hero.sheet!.oneUps >= content.valley.oneUps) return false;
    const { check } = require('../../game/game') as typeof import('../../game/game');
    const { restore } =
      require('../../game/snapshots/snapshot') as typeof import('../../game/snapshots/snapshot');
    const { readSave } = require('../save-file') as typeof import('../save-file');
    const save = readSave(file);
    return check(restore(save.state, save.content), { type: 'oneup' }) === null;
  } catch {
    // A lost game that is damaged too is not worth continuing.
    return false;
  }
}
