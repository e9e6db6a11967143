import { formatCommand } from '../game/command-text';
import { statusOf } from '../game/game';
import type { AnyBot } from './custom-bots/chosen-bot';
import { customMoves, type BotFault, type Say } from './custom-bots/custom-bot';
import { carryOut } from './errands/errands';
import { finish } from './finish';
import type { ScriptStep } from './script';
import type { Session } from './session';

export const BOT_ROUNDS = 10_000;

export interface Refused {
  command: string;
  reason: string;
  round: number;
  /** The script that said it, and where; both are null if a bot did. */
  source: string | null;
  line: number | null;
}

export interface RunPlan {
  script: Iterable<ScriptStep>;
  bot?: AnyBot;
  /** Hears what a bot file prints. */
  say?: Say;
  /** Hears of a custom bot's failure, which ends the run. Without it, the failure is thrown. */
  onBotFault?: (fault: BotFault) => void;
  /** Caps the rounds of the whole run, the script's included. */
  maxRounds?: number;
}

const REFUSED_FIELDS = ['command', 'reason', 'round', 'source', 'line'] as const;

/** Plays a script and then lets a bot play on. Returns what the rules refused. */
export function run(session: Session, plan: RunPlan): Refused[] {
  return finish(running(session, plan));
}

/** As `run`, with a pause after each step in which the caller can break off. */
export function* running(
  session: Session,
  { script, bot, maxRounds, say = () => {}, onBotFault }: RunPlan,
): Generator<void, Refused[]> {
  const { game } = session;
  const refused: Refused[] = [];
  let current: ScriptStep | undefined;
  session.listen(([first]) => {
    // A saga's sites differ from seed to seed, so a script can name one that is not there.
    const lost = first?.type === 'stopped' && first.why === 'no-such-place' && game.world.saga;
    if (first?.type !== 'refused' && !(first?.type === 'stopped' && lost)) return;
    const [{ command, reason, round }, last] = [first, refused.at(-1)];
    const { source = null, line = null } = current ?? {};
    const entry = { command, reason, round, source, line };
    // A script that walks into a wall may do so a million times, and one entry serves for all.
    refused.push(last && REFUSED_FIELDS.every((name) => last[name] === entry[name]) ? last : entry);
  });
  let lastRound = game.world.round + (maxRounds ?? Infinity);
  const goesOn = (): boolean => game.world.round < lastRound && statusOf(game) === 'playing';

  for (current of script) {
    const { order, times } = current;
    // The one command that means something after a defeat.
    if (order.type === 'oneup' && statusOf(game) === 'lost' && times > 0) {
      session.send(order);
      continue;
    }
    if (!goesOn() && statusOf(game) !== 'lost') break;
    for (let done = 0; done < times && goesOn(); done++) {
      const steps = carryOut(session, order);
      while (!steps.next().done && goesOn()) yield;
      yield;
    }
  }
  current = undefined;
  if (maxRounds === undefined) lastRound = game.world.round + BOT_ROUNDS;
  if (typeof bot === 'object') {
    const moves = customMoves(session, bot, say);
    let fault: BotFault | null | void = null;
    while (!fault && goesOn()) {
      fault = moves.next().value;
      yield;
    }
    if (fault && !onBotFault) throw fault;
    if (fault) onBotFault?.(fault);
  }
  while (typeof bot === 'function' && goesOn()) {
    session.help.add('bot');
    const command = bot(session.view);
    // A refusal changes nothing, so a bot that reads only the view would repeat it for ever.
    if (session.send(command)[0]?.type === 'refused') {
      throw new Error(`The bot chose "${formatCommand(command)}", which the rules refuse.`);
    }
    yield;
  }
  return refused;
}
