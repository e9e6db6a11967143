// A bot that somebody else wrote: unlike a bundled one, it may send errands, and it may go wrong.
import { inspect } from 'node:util';
import { BadInput } from '../../core/bad-input';
import { printable, quoted } from '../../core/words';
import type { Observation } from '../../game/view/observation';
import type { View } from '../../game/view/view';
import type { Order } from '../errands/orders';
import type { AnyHappening, AnyOrder, AnySession, AnyView, Engine } from '../sessions/engine';
import { engineOf } from '../sessions/engines';
import type { ReportedEvent } from '../sessions/reported-event';

/** A bot may learn from a refusal and try something else, but one that never does must be stopped. */
export const MOST_IDLE_ANSWERS = 20;
/** Some moves take no turn, so a cap on rounds would never stop a bot that makes only those. */
export const MOST_ANSWERS_A_ROUND = 1000;
const LONGEST_ANSWER_SHOWN = 80;

/** What a bot is handed beside the view. */
export interface Turn<Seen = Observation, Event = ReportedEvent> {
  /** Worked out only if it is read. */
  readonly seen: Seen;
  /** What has happened since its last answer. */
  readonly events: Event[];
  /** Its own to write in, and empty at the start of each game. */
  readonly memory: Record<string, unknown>;
  /** What a bundled bot would play now. */
  ask(name: string): string;
}

type AnyTurn = Turn<object, object>;

export type BotFunction = (view: View, turn: Turn) => Order | string;

/** Hears a line that a bot printed. */
export type Say = (line: string) => void;

export interface CustomBot {
  /** The file that it came from, as it was typed. */
  file?: string;
  /** A Misstep becomes its fault, and any other error passes through. */
  decide(view: AnyView, turn: AnyTurn, say: Say): unknown;
}

/** Its message completes "The bot failed: it ...". */
export class Misstep extends Error {}

/** The end of a bot's part in one game, which is left sound. */
export class BotFault extends BadInput {
  constructor(
    { file }: Pick<CustomBot, 'file'>,
    { round, game: { seed } }: AnySession,
    { message }: Misstep,
  ) {
    const who = file === undefined ? 'The bot' : `The bot ${file}`;
    const what = message.replace(/(?<![.?!])$/, '.');
    super(printable(`${who} failed in round ${round} of seed ${quoted(seed)}: it ${what}`));
  }
}

function shown(answer: unknown): string {
  if (typeof answer === 'string') return quoted(answer);
  const text = inspect(answer, { depth: 1, breakLength: Infinity }).replace(/\s+/g, ' ');
  return text.length > LONGEST_ANSWER_SHOWN ? `${text.slice(0, LONGEST_ANSWER_SHOWN)}...` : text;
}

/** Null for whatever is not shaped like an order. */
function wordOf(answer: unknown, engine: Engine): string | null {
  if (typeof answer === 'string') return answer.trim();
  try {
    return engine.formatOrder(answer as AnyOrder);
  } catch {
    return null;
  }
}

/** An object goes by way of its word, since the rules trust their commands. */
function orderIn(answer: unknown, session: AnySession): AnyOrder {
  const engine = engineOf(session);
  const misstep = (cure: string): Misstep => new Misstep(`returned ${shown(answer)}; ${cure}`);
  if (typeof (answer as PromiseLike<unknown> | null)?.then === 'function') {
    // Left unhandled, its rejection would end the process.
    Promise.resolve(answer).catch(() => {});
    throw new Misstep('returned a promise; answer at once, or play through "worldgame agent"');
  }
  const word = wordOf(answer, engine);
  if (!word || /[\s,;*]/.test(word))
    throw misstep('return one script word, such as "wait", or a command');
  try {
    return engine.parseOrder(word, session.content);
  } catch (error) {
    throw error instanceof BadInput ? misstep(error.message) : error;
  }
}

function turnOf(session: AnySession, news: AnyHappening[], memory: Turn['memory']): AnyTurn {
  const engine = engineOf(session);
  let seen: object | undefined;
  return {
    get seen(): object {
      return (seen ??= engine.observe(session));
    },
    events: news.map((happening) => engine.reported(happening, session)),
    memory,
    ask: (name) => engine.formatOrder(engine.botNamed(name)(session.view)),
  };
}

function idling(word: string, last: AnyHappening | undefined): Misstep {
  const reason = last && 'reason' in last ? last.reason : 'There was nothing to do.';
  return new Misstep(
    `gave ${MOST_IDLE_ANSWERS} answers in a row that played nothing, ending with "${word}": ${reason}`,
  );
}

/** Lets it play until the game is over, with a pause after each step. Returns its fault, if it fails first. */
export function* customMoves(
  session: AnySession,
  bot: CustomBot,
  say: Say,
): Generator<void, BotFault | null> {
  const engine = engineOf(session);
  const memory = {};
  const news: AnyHappening[] = [];
  // The screen adds notes of its own, and a bot should play there as it does in a run.
  session.listen((happenings: readonly AnyHappening[]) =>
    news.push(...happenings.filter(({ type }) => type !== 'note')),
  );
  try {
    for (let idle = 0, stalled = 0; session.view.status === 'playing'; yield) {
      const { view, commands, round } = session;
      const turn = turnOf(session, news.splice(0), memory);
      const order = orderIn(bot.decide(view, turn, say), session);
      const played = commands.length;
      session.help.add('bot');
      yield* engine.carryOut(session, order);
      idle = commands.length > played ? 0 : idle + 1;
      if (idle === MOST_IDLE_ANSWERS) throw idling(engine.formatOrder(order), news.at(-1));
      stalled = session.round > round ? 0 : stalled + 1;
      if (stalled === MOST_ANSWERS_A_ROUND)
        throw new Misstep(`gave ${stalled} answers in one round; end the round, as "wait" does`);
    }
    return null;
  } catch (error) {
    if (!(error instanceof Misstep)) throw error;
    return new BotFault(bot, session, error);
  }
}
