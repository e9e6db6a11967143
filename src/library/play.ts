// Scripts, errands and bots for programs: what `worldgame run` does, to a game in hand.
import { BadInput } from '../core/bad-input';
import { quoted, suggestion } from '../core/words';
import type { Observation as TacticsObservation } from '../game/tactics/observation';
import type { View as TacticsView } from '../game/tactics/view';
import type { View } from '../game/view/view';
import type { AnyBot } from '../play/custom-bots/chosen-bot';
import type { BotFunction, Turn } from '../play/custom-bots/custom-bot';
import { run, type Refused } from '../play/scripts/run';
import { checkScripts, stepsOf } from '../play/scripts/script';
import type { AnyHappening, Engine } from '../play/sessions/engine';
import { engineOf } from '../play/sessions/engines';
import type { ReportedEvent } from '../play/sessions/reported-event';
import { Session } from '../play/sessions/session';
import type { Happening as TacticsHappening } from '../play/tactics/happenings';
import type { Order as TacticsOrder } from '../play/tactics/orders';
import { isTacticsGame, tactics, type AnyGame } from './editions';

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

export interface TacticsPlayOptions extends Omit<PlayOptions, 'bot'> {
  bot?:
    | string
    | ((
        view: TacticsView,
        turn: Turn<TacticsObservation, TacticsHappening>,
      ) => TacticsOrder | string);
}

export interface TacticsPlayed extends Omit<Played, 'events'> {
  events: TacticsHappening[];
}

type AnyPlayOptions = PlayOptions | TacticsPlayOptions;

const WANTED: Record<keyof PlayOptions, string> = {
  bot: 'the name of a bundled bot, or a function',
  maxRounds: 'a whole number from 0',
};

export const PLAY_OPTION_NAMES = Object.keys(WANTED);

const wrong = (name: keyof PlayOptions): BadInput =>
  new BadInput(`The option "${name}" is of the wrong type; give ${WANTED[name]}.`);

function botOf({ bot }: AnyPlayOptions, engine: Engine): AnyBot | undefined {
  if (bot === undefined) return undefined;
  if (typeof bot === 'string') return engine.botNamed(bot);
  if (typeof bot !== 'function') throw wrong('bot');
  return { decide: (view: View, turn: Turn) => (bot as BotFunction)(view, turn) };
}

function checkOptions(options: AnyPlayOptions): void {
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

export function play(
  game: AnyGame,
  text: string,
  options: AnyPlayOptions = {},
): Played | TacticsPlayed {
  if (typeof text !== 'string')
    throw new BadInput("A script is text, such as 'travel:forest fight'; give '' for none.");
  checkOptions(options);
  // A new one each time, since `step` may have changed the game behind an old one's back.
  const session = isTacticsGame(game) ? new (tactics().TacticsSession)(game) : new Session(game);
  const [{ content }, engine] = [session, engineOf(session)];
  const bot = botOf(options, engine);
  const scripts = [{ text, source: 'the script' }];
  checkScripts(scripts, content);

  const events: object[] = [];
  session.listen((happenings: readonly AnyHappening[]) => {
    for (const happening of happenings) events.push(engine.reported(happening, session));
  });
  const { maxRounds } = options;
  const refused = run(session, { script: stepsOf(scripts, content), bot, maxRounds });
  return { events, refused } as Played | TacticsPlayed;
}
