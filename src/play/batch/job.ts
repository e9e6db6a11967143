// The work done for one seed. A job and its result are plain data, so that they can cross threads.
import { botNamed } from '../../bots';
import { advance } from '../../game/game';
import { newGame, type GameOptions } from '../../game/new-game';
import { summaryOf, type Summary } from '../../game/report';
import { finish } from '../finish';
import { woken } from '../life/waking';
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
  /** The faults of lifeforms' scripts, and what they printed. */
  remarks: string[];
}

/** It pauses after each step. */
export function* playingTask(
  session: Session,
  task: RunTask,
  print: (line: string) => void,
): Generator<void, Pick<Result, 'refused' | 'remarks'>> {
  const remarks: string[] = [];
  session.listen((happenings) => {
    for (const event of happenings) if (event.type === 'note') remarks.push(event.text);
  });
  if (task.events) {
    session.listen((happenings) => {
      for (const event of happenings) {
        print(`${JSON.stringify({ ...event, text: session.log.lineOf(event)?.text ?? null })}\n`);
      }
    });
  }
  const bot = task.bot === undefined ? undefined : botNamed(task.bot);
  const script = stepsOf(task.scripts, session.game.world.content);
  return { refused: yield* running(session, { script, bot, maxRounds: task.maxRounds }), remarks };
}

export async function doJob({ options, task }: Job, seed: string): Promise<Result> {
  const game = await woken(newGame({ ...options, seed }));
  const events: string[] = [];
  if (task.kind === 'run') {
    const outcome = finish(playingTask(new Session(game), task, (line) => events.push(line)));
    return { summary: summaryOf(game), events, ...outcome };
  }
  clearOut(game.world, task.absent);
  for (let left = task.rounds; left > 0; left--) advance(game);
  const remarks = game.chooser?.takeRemarks() ?? [];
  return { summary: summaryOf(game), events, refused: [], remarks };
}
