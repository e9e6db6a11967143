import type { Bot } from '../bots/bot';
import { formatCommand } from '../game/command-text';
import { statusOf } from '../game/game';
import { carryOut } from './errands/errands';
import type { ScriptStep } from './script';
import type { Session } from './session';

export const BOT_ROUNDS = 10_000;

export interface Refused {
  command: string;
  reason: string;
}

export interface RunPlan {
  script: readonly ScriptStep[];
  bot?: Bot;
  /** Caps the rounds of the whole run, the script's included. */
  maxRounds?: number;
}

/** Plays a script and then lets a bot play on. Returns what the rules refused. */
export function run(session: Session, { script, bot, maxRounds }: RunPlan): Refused[] {
  const { game } = session;
  const refused: Refused[] = [];
  session.listen(([first]) => {
    if (first?.type === 'refused') refused.push({ command: first.command, reason: first.reason });
  });
  let lastRound = game.world.round + (maxRounds ?? Infinity);
  const goesOn = (): boolean => game.world.round < lastRound && statusOf(game) === 'playing';

  for (const { order, times } of script) {
    // The one command that means something after a defeat.
    if (order.type === 'oneup' && statusOf(game) === 'lost' && times > 0) {
      session.send(order);
      continue;
    }
    for (let done = 0; done < times && goesOn(); done++) {
      const steps = carryOut(session, order);
      while (!steps.next().done && goesOn());
    }
  }
  if (maxRounds === undefined) lastRound = game.world.round + BOT_ROUNDS;
  while (bot && goesOn()) {
    const command = bot(session.view);
    // A refusal changes nothing, so a bot that reads only the view would repeat it for ever.
    if (session.send(command)[0]?.type === 'refused') {
      throw new Error(`The bot chose "${formatCommand(command)}", which the rules refuse.`);
    }
  }
  return refused;
}
