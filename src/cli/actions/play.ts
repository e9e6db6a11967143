import { checkedSeed } from '../../core/seeds';
import { recordOverdue } from '../../play/records/overdue';
import { dailySeed } from '../../play/seeds/seeds';
import { findFolders, type Folders } from '../../storage/folders';
import type { Wishes } from '../../ui/screens/wishes';
import { checkWorldFlags, NEW_WORLD_FLAGS, refuseTogether } from '../flags/world-flags';
import type { Shell } from '../shell/io';
import { onScreen, requireTerminal } from '../shell/on-screen';
import { WITHOUT_A_TERMINAL, type PlayFlags } from './play-flags';

const checks = (): typeof import('../../game/tactics/new-game') =>
  require('../../game/tactics/new-game');

/** With none but these, the title opens with them filled in, and he chooses the game there. */
const FILLED_IN: string[] = ['seed', 'daily', 'size', 'width', 'height', 'difficulty', 'ordeal'];

/** Whether a size fits depends on the game, so that is told when he has chosen one. */
function wishesOf(flags: PlayFlags): Wishes {
  const { seed, daily, width, height, size, difficulty, ordeal } = flags;
  const terms = {
    width,
    height,
    ...size,
    difficulty: difficulty === undefined ? undefined : checks().checkedDifficulty(difficulty),
    ordeal: ordeal === undefined ? undefined : checks().checkedOrdeal(ordeal),
  };
  // On other terms than everybody's, today's seed is an ordinary saga.
  if (daily && Object.values(terms).some((term) => term !== undefined))
    return { ...terms, seed: dailySeed() };
  return { ...terms, daily, seed: seed === undefined ? undefined : checkedSeed(seed) };
}

async function showTitle(flags: PlayFlags, folders: Folders, shell: Shell): Promise<void> {
  const wishes = wishesOf(flags);
  requireTerminal(shell, WITHOUT_A_TERMINAL);
  await onScreen(shell, folders, (app) => app.showTitle(wishes), flags);
}

export async function playAction(flags: PlayFlags, shell: Shell): Promise<void> {
  checkWorldFlags(flags);
  refuseTogether(flags, 'plain', ['bot']);
  const { env, terminal } = shell.io;
  const folders = findFolders(env, flags.saveDir);
  recordOverdue(folders);
  const plain = flags.plain ?? (env.TERM === 'dumb' && terminal.in);
  const chosen = [...NEW_WORLD_FLAGS, 'load', 'continue', 'bot'] as const;
  const undecided = chosen.every((flag) => flags[flag] === undefined || FILLED_IN.includes(flag));
  if (undecided && !plain) return showTitle(flags, folders, shell);
  // The title needs none of the game, so that is loaded only here.
  const { playChosen } = require('./play-chosen') as typeof import('./play-chosen');
  // A person gets what the title would offer first. A script through a pipe keeps the campaign.
  return playChosen(
    undecided && terminal.in ? { ...flags, mode: 'saga' } : flags,
    folders,
    plain,
    shell,
  );
}
