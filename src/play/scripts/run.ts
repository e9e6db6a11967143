import type { AnyBot } from '../custom-bots/chosen-bot';
import { customMoves, type BotFault, type Say } from '../custom-bots/custom-bot';
import { bundledMoves } from '../sessions/bundled-moves';
import type { AnyHappening, AnySession } from '../sessions/engine';
import { engineOf } from '../sessions/engines';
import { finish } from '../sessions/finish';
import type { ScriptStep } from './script';

export const BOT_ROUNDS = 10_000;

export interface Refused {
  command: string;
  reason: string;
  round: number;
  /** The script that said it, and where; both are null if a bot did. */
  source: string | null;
  line: number | null;
}

interface RunPlan {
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
export function run(session: AnySession, plan: RunPlan): Refused[] {
  return finish(running(session, plan));
}

/** As `run`, with a pause after each step in which the caller can break off. */
export function* running(
  session: AnySession,
  { script, bot, maxRounds, say = () => {}, onBotFault }: RunPlan,
): Generator<void, Refused[]> {
  const { game } = session;
  const engine = engineOf(session);
  const refused: Refused[] = [];
  let current: ScriptStep | undefined;
  session.listen(([first]: readonly AnyHappening[]) => {
    if (first?.type !== 'refused' && first?.type !== 'stopped') return;
    if (!engine.isRefusal(first, game)) return;
    const [{ command, reason, round }, last] = [first, refused.at(-1)];
    const { source = null, line = null } = current ?? {};
    const entry = { command, reason, round, source, line };
    // A script that walks into a wall may do so a million times, and one entry serves for all.
    refused.push(last && REFUSED_FIELDS.every((name) => last[name] === entry[name]) ? last : entry);
  });
  let lastRound = session.round + (maxRounds ?? Infinity);
  const goesOn = (): boolean => session.round < lastRound && engine.statusOf(game) === 'playing';

  for (current of script) {
    const { order, times } = current;
    // The one command that means something after a defeat.
    if (order.type === 'oneup' && engine.statusOf(game) === 'lost' && times > 0) {
      finish(engine.carryOut(session, order));
      continue;
    }
    if (!goesOn() && engine.statusOf(game) !== 'lost') break;
    for (let done = 0; done < times && goesOn(); done++) {
      const steps = engine.carryOut(session, order);
      while (!steps.next().done && goesOn()) yield;
      yield;
    }
  }
  current = undefined;
  if (maxRounds === undefined) lastRound = session.round + BOT_ROUNDS;
  const scripted = session.commands.length;
  const botGoesOn = (): boolean => goesOn() && !engine.isIdle?.(session, scripted);
  if (typeof bot === 'object') {
    const moves = customMoves(session, bot, say);
    let fault: BotFault | null | void = null;
    while (!fault && botGoesOn()) {
      fault = moves.next().value;
      yield;
    }
    if (fault && !onBotFault) throw fault;
    if (fault) onBotFault?.(fault);
  }
  if (typeof bot === 'function') {
    for (const moves = bundledMoves(session, bot); botGoesOn(); yield) moves.next();
  }
  return refused;
}
