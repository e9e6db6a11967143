import { BadInput } from '../core/bad-input';
import { quoted, suggestion } from '../core/words';
import type { Bot } from './bot';
import { careful } from './careful/careful';
import { masher } from './masher';
import { novice } from './novice/novice';
import { random } from './random';

const BOTS = new Map<string, Bot>(Object.entries({ random, masher, careful, novice }));

export const BOT_NAMES = [...BOTS.keys()];

export function botNamed(name: string): Bot {
  const bot = BOTS.get(name.toLowerCase());
  if (bot) return bot;
  throw new BadInput(`There is no bot called ${quoted(name)}; ${suggestion(name, BOT_NAMES)}`);
}
