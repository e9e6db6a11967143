import type { Bot } from '../bots/bot';
import { formatCommand } from '../game/command-text';
import { statusOf } from '../game/game';
import { carryOut } from './errands/errands';
import { finish } from './finish';
import type { ScriptStep } from './script';
import type { Session } from './session';

export const BOT_ROUNDS = 10_000;

export interface Refused {
  command: string;
  reason: string;
}

export interface RunPlan {
  script: Iterable<ScriptStep>;
  bot?: Bot;
  /** Caps the rounds of the whole run, the script's included. */
  maxRounds?: number;
}

/** Plays a script and then lets a bot play on. Returns what the rules refused. */
export function run(session: Session, plan: RunPlan): Refused[] {
  return finish(running(session, plan));
}

/** As `run`, with a pause after each step in which the caller can break off. */
export function* running(
  session: Session,
  { script, bot, maxRounds }: RunPlan,
): Generator<void, Refused[]> {
  const { game } = session;
  const refused: Refused[] = [];
  session.listen(([first]) => {
    // A saga's sites differ from seed to seed, so a script can name one that is not there.
    const lost = first?.type === 'stopped' && first.why === 'no-such-place' && game.world.saga;
    if (first?.type !== 'refused' && !(first?.type === 'stopped' && lost)) return;
    const [{ command, reason }, last] = [first, refused.at(-1)];
    // A script that walks into a wall may do so a million times, and one entry serves for all.
    refused.push(last?.command === command && last.reason === reason ? last : { command, reason });
  });
  let lastRound = game.world.round + (maxRounds ?? Infinity);
  const goesOn = (): boolean => game.world.round < lastRound && statusOf(game) === 'playing';

  for (const { order, times } of script) {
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
  if (maxRounds === undefined) lastRound = game.world.round + BOT_ROUNDS;
  while (bot && goesOn()) {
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
