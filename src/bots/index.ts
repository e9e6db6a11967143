import { BadInput } from '../core/bad-input';
import { quoted, suggestion } from '../core/words';
import type { Bot } from './bot';
import { careful } from './careful/careful';
import { masher } from './masher';
import { novice } from './novice/novice';
import { random } from './random';

const BOTS = new Map<string, Bot>(Object.entries({ random, masher, careful, novice }));

export const BOT_NAMES = [...BOTS.keys()];

/** The saga of rules 2 has no bot of its own. These need none: one guesses, and one reads the goal line. */
const PLAY_ANYTHING = [random, novice];

/** Given the mode, it refuses at once what it would otherwise refuse at the first move. */
export function botNamed(name: string, mode?: string): Bot {
  const bot = BOTS.get(name.toLowerCase());
  if (!bot)
    throw new BadInput(`There is no bot called ${quoted(name)}; ${suggestion(name, BOT_NAMES)}`);
  if (PLAY_ANYTHING.includes(bot)) return bot;
  const check = (played?: string): void => {
    if (played === 'saga')
      throw new BadInput(
        `The bot ${quoted(name)} no longer plays the saga of rules 2; use rules 3, the bot "random" or a bot file.`,
      );
  };
  check(mode);
  return (view) => {
    check(view.mode);
    return bot(view);
  };
}
