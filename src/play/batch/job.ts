// The work done for one seed. A job and its result are plain data, so that they can cross threads.
import { botNamed } from '../../bots';
import { advance } from '../../game/game';
import { newGame, type GameOptions } from '../../game/new-game';
import { summaryOf, type Summary } from '../../game/report';
import { run, type Refused } from '../run';
import type { ScriptStep } from '../script';
import { Session } from '../session';
import { clearOut } from '../sim/without';
import { woken } from '../waking';

interface SimTask {
  kind: 'sim';
  rounds: number;
  absent: string[];
}

export interface RunTask {
  kind: 'run';
  script: ScriptStep[];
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
  /** What went wrong in lifeforms' scripts during a sim. A run tells it in events. */
  faults: string[];
}

export function playTask(
  session: Session,
  task: RunTask,
  print: (line: string) => void,
): Refused[] {
  if (task.events) {
    session.listen((happenings) => {
      for (const event of happenings) {
        print(`${JSON.stringify({ ...event, text: session.log.lineOf(event)?.text ?? null })}\n`);
      }
    });
  }
  return run(session, { ...task, bot: task.bot === undefined ? undefined : botNamed(task.bot) });
}

export async function doJob({ options, task }: Job, seed: string): Promise<Result> {
  const game = await woken(newGame({ ...options, seed }));
  const events: string[] = [];
  let refused: Refused[] = [];
  if (task.kind === 'run') {
    refused = playTask(new Session(game), task, (line) => events.push(line));
  } else {
    clearOut(game.world, task.absent);
    for (let left = task.rounds; left > 0; left--) advance(game);
  }
  return { summary: summaryOf(game), refused, events, faults: game.chooser?.takeFaults() ?? [] };
}
