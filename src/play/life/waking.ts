import type { Game } from '../../game/game';
import { ofKind } from '../../rules/tables/registry';

/** Whether it has lifeforms whose minds are not yet loaded. Until they are, they do nothing. */
export function asleep({ chooser, world }: Game): boolean {
  return !chooser && ofKind(world.content, 'lifeform').length > 0;
}

/** The sandbox is slow to load, so only a game with lifeforms does. */
export async function woken(game: Game, memories: Record<string, string> = {}): Promise<Game> {
  if (asleep(game)) {
    const { mindsOf } = require('./release') as typeof import('./release');
    game.chooser = await mindsOf(game, memories);
  }
  return game;
}
