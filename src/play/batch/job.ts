// The work done for one seed. A job and its result are plain data, so that they can cross threads.
import { advance } from '../../game/game';
import { newGame } from '../../game/setup/new-game';
import { summaryOf } from '../../game/view/report';
import { chosenBot, type AnyBot } from '../custom-bots/chosen-bot';
import type { BotFault, Say } from '../custom-bots/custom-bot';
import { woken } from '../life/waking';
import { running, type Refused } from '../scripts/run';
import { stepsOf, type Script } from '../scripts/script';
import type { StartOptions } from '../scripts/starting-flags';
import { beginSession, type AnyOptions } from '../sessions/any-session';
import type { AnyHappening, AnySession, AnySummary } from '../sessions/engine';
import { engineOf } from '../sessions/engines';
import { finish } from '../sessions/finish';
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

type SimJob = { options: StartOptions; task: SimTask };

export type Job = SimJob | { options: AnyOptions; task: RunTask };

export interface Result {
  summary: AnySummary;
  refused: Refused[];
  /** JSON lines, if the task asked for them. */
  events: string[];
  /** The faults of lifeforms' scripts, and what they and a bot file printed. */
  remarks: string[];
  /** Why a bot file could not play the game out. */
  botFault?: string;
}

export type Outcome = Pick<Result, 'refused' | 'remarks' | 'botFault'>;

interface Listeners {
  /** Gets the JSON line of each event. */
  print(line: string): void;
  /** Gets what a bot file prints, at once. In a batch there is none, and that joins the remarks. */
  say?: Say;
  /** For a batch, where each event must say which game it belongs to. */
  seed?: string;
}

/** It pauses after each step. */
export function* playingTask(
  session: AnySession,
  task: RunTask,
  bot: AnyBot | undefined,
  { print, say, seed }: Listeners,
): Generator<void, Outcome> {
  const engine = engineOf(session);
  const remarks: string[] = [];
  session.listen((happenings: readonly AnyHappening[]) => {
    for (const event of happenings) if (event.type === 'note') remarks.push(event.text);
  });
  if (task.events) {
    session.listen((happenings: readonly AnyHappening[]) => {
      for (const event of happenings) {
        print(`${JSON.stringify({ ...engine.reported(event, session), seed })}\n`);
      }
    });
  }
  let fault: BotFault | undefined;
  const refused = yield* running(session, {
    script: stepsOf(task.scripts, session.content),
    bot,
    maxRounds: task.maxRounds,
    say(line) {
      const placed = `[seed ${session.game.seed}, round ${session.round}] ${line}`;
      if (say) say(placed);
      else remarks.push(placed);
    },
    onBotFault: (heard) => (fault = heard),
  });
  return { refused, remarks, botFault: fault?.message };
}

async function simulate({ options, task }: SimJob, seed: string): Promise<Result> {
  const game = await woken(newGame({ ...options, seed }));
  clearOut(game.world, task.absent);
  for (let left = task.rounds; left > 0; left--) advance(game);
  const remarks = game.chooser?.takeRemarks() ?? [];
  return { summary: summaryOf(game), events: [], refused: [], remarks };
}

const isSim = (job: Job): job is SimJob => job.task.kind === 'sim';

export async function doJob(job: Job, seed: string): Promise<Result> {
  if (isSim(job)) return simulate(job, seed);
  const session = beginSession({ ...job.options, seed });
  const engine = engineOf(session);
  await engine.wake(session);
  const bot = await chosenBot(job.task.bot, engine, job.options.mode);
  const events: string[] = [];
  const print = (line: string): void => void events.push(line);
  const outcome = finish(playingTask(session, job.task, bot, { print, seed }));
  return { summary: engine.summaryOf(session.game), events, ...outcome };
}
