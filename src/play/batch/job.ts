// The work done for one seed. A job and its result are plain data, so that they can cross threads.
import { advance } from '../../game/game';
import { newGame, type GameOptions } from '../../game/new-game';
import { summaryOf, type Summary } from '../../game/report';
import { chosenBot, type AnyBot } from '../custom-bots/chosen-bot';
import type { BotFault, Say } from '../custom-bots/custom-bot';
import { finish } from '../finish';
import { woken } from '../life/waking';
import { reported } from '../reported-event';
import { running, type Refused } from '../run';
import { stepsOf, type Script } from '../script';
import { Session } from '../session';
import { clearOut } from '../sim/without';

interface SimTask {
  kind: 'sim';
  rounds: number;
  absent: string[];
}

export interface RunTask {
  kind: 'run';
  scripts: Script[];
  /** A name or a file. */
  bot?: string;
  maxRounds?: number;
  events: boolean;
}

export interface Job {
  options: GameOptions;
  task: SimTask | RunTask;
}

export interface Result {
  summary: Summary;
  refused: Refused[];
  /** JSON lines, if the task asked for them. */
  events: string[];
  /** The faults of lifeforms' scripts, and what they and a bot file printed. */
  remarks: string[];
  /** Why a bot file could not play the game out. */
  botFault?: string;
}

export type Outcome = Pick<Result, 'refused' | 'remarks' | 'botFault'>;

export interface Listeners {
  /** Gets the JSON line of each event. */
  print(line: string): void;
  /** Gets what a bot file prints, at once. In a batch there is none, and that joins the remarks. */
  say?: Say;
  /** For a batch, where each event must say which game it belongs to. */
  seed?: string;
}

/** It pauses after each step. */
export function* playingTask(
  session: Session,
  task: RunTask,
  bot: AnyBot | undefined,
  { print, say, seed }: Listeners,
): Generator<void, Outcome> {
  const remarks: string[] = [];
  session.listen((happenings) => {
    for (const event of happenings) if (event.type === 'note') remarks.push(event.text);
  });
  if (task.events) {
    session.listen((happenings) => {
      for (const event of happenings) {
        print(`${JSON.stringify({ ...reported(event, session.log), seed })}\n`);
      }
    });
  }
  const { game } = session;
  let fault: BotFault | undefined;
  const refused = yield* running(session, {
    script: stepsOf(task.scripts, game.world.content),
    bot,
    maxRounds: task.maxRounds,
    say(line) {
      const placed = `[seed ${game.seed}, round ${game.world.round}] ${line}`;
      if (say) say(placed);
      else remarks.push(placed);
    },
    onBotFault: (heard) => (fault = heard),
  });
  return { refused, remarks, botFault: fault?.message };
}

export async function doJob({ options, task }: Job, seed: string): Promise<Result> {
  const game = await woken(newGame({ ...options, seed }));
  const events: string[] = [];
  if (task.kind === 'run') {
    const bot = await chosenBot(task.bot);
    const print = (line: string): void => void events.push(line);
    const outcome = finish(playingTask(new Session(game), task, bot, { print, seed }));
    return { summary: summaryOf(game), events, ...outcome };
  }
  clearOut(game.world, task.absent);
  for (let left = task.rounds; left > 0; left--) advance(game);
  const remarks = game.chooser?.takeRemarks() ?? [];
  return { summary: summaryOf(game), events, refused: [], remarks };
}
