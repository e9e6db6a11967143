import { oneOf } from '../../core/words';
import { careful } from './careful';
import type { Bot } from './common';
import { masher, novice, random } from './simple';

const BOTS = { random, masher, careful, novice };

export function botNamed(name: string): Bot {
  return BOTS[oneOf('bot', name, Object.keys(BOTS) as (keyof typeof BOTS)[])];
}
