// Scripts, errands and bots for programs: what `worldgame run` does, to a game in hand.
import { botNamed } from '../bots';
import { BadInput } from '../core/bad-input';
import { quoted, suggestion } from '../core/words';
import type { Game } from '../game/game';
import type { View } from '../game/view/view';
import type { AnyBot } from '../play/custom-bots/chosen-bot';
import type { BotFunction, Turn } from '../play/custom-bots/custom-bot';
import { reported, type ReportedEvent } from '../play/reported-event';
import { run, type Refused } from '../play/run';
import { checkScripts, stepsOf } from '../play/script';
import { Session } from '../play/session';

export interface PlayOptions {
  /** Plays on after the script: the name of a bundled bot, or a function. */
  bot?: string | BotFunction;
  /** Caps the rounds of this call, the script's included. Without it, a bot stops after 10,000. */
  maxRounds?: number;
}

export interface Played {
  events: ReportedEvent[];
  refused: Refused[];
}

const WANTED: Record<keyof PlayOptions, string> = {
  bot: 'the name of a bundled bot, or a function',
  maxRounds: 'a whole number from 0',
};

export const PLAY_OPTION_NAMES = Object.keys(WANTED);

const wrong = (name: keyof PlayOptions): BadInput =>
  new BadInput(`The option "${name}" is of the wrong type; give ${WANTED[name]}.`);

function botOf({ bot }: PlayOptions): AnyBot | undefined {
  if (bot === undefined) return undefined;
  if (typeof bot === 'string') return botNamed(bot);
  if (typeof bot !== 'function') throw wrong('bot');
  return { decide: (view: View, turn: Turn) => bot(view, turn) };
}

function checkOptions(options: PlayOptions): void {
  if (typeof options !== 'object' || options === null)
    throw new BadInput("The options of play go in an object, such as { bot: 'careful' }.");
  const unknown = Object.keys(options).find((name) => !PLAY_OPTION_NAMES.includes(name));
  if (unknown !== undefined) {
    const cure = suggestion(unknown, PLAY_OPTION_NAMES);
    throw new BadInput(`There is no option of play called ${quoted(unknown)}; ${cure}`);
  }
  const { maxRounds = 0 } = options;
  if (!Number.isInteger(maxRounds) || maxRounds < 0) throw wrong('maxRounds');
}

export function play(game: Game, text: string, options: PlayOptions = {}): Played {
  if (typeof text !== 'string')
    throw new BadInput("A script is text, such as 'travel:forest fight'; give '' for none.");
  checkOptions(options);
  const bot = botOf(options);
  const { content } = game.world;
  const scripts = [{ text, source: 'the script' }];
  checkScripts(scripts, content);

  // A new one each time, since `step` may have changed the game behind an old one's back.
  const session = new Session(game);
  const events: ReportedEvent[] = [];
  session.listen((happenings) => {
    for (const happening of happenings) events.push(reported(happening, session.log));
  });
  const { maxRounds } = options;
  return { events, refused: run(session, { script: stepsOf(scripts, content), bot, maxRounds }) };
}
