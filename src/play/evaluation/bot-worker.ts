// A process in which a bot file plays one game. It reports at once, since it may die at any moment.
import fs from 'node:fs';
import { BadInput } from '../../core/bad-input';
import { playingTask } from '../batch/job';
import { thrownBy } from '../custom-bots/bot-file';
import { chosenBot } from '../custom-bots/chosen-bot';
import { engineOf } from '../sessions/engines';
import { TacticsSession } from '../tactics/session';
import { REPORTS, type BotGame, type Report } from './bot-reports';

const report = (news: Report): void => fs.writeFileSync(REPORTS, `${JSON.stringify(news)}\n`);
const say = (said: string): void => report({ said });

async function play({ bot: file, options, maxRounds }: BotGame): Promise<void> {
  process.on('uncaughtException', (error) => {
    report({ threw: thrownBy(file, error) });
    process.kill(process.pid, 'SIGKILL');
  });
  const session = TacticsSession.begin(options);
  const bot = await chosenBot(file, engineOf(session), options.mode, say);
  const task = { scripts: [], maxRounds, events: false };
  const steps = playingTask(session, { kind: 'run', ...task }, bot, { print: say, say });
  report({ played: [] });
  for (let told = 0; ; told = session.commands.length) {
    const step = steps.next();
    report({ played: session.commands.slice(told) });
    if (step.done) return report({ ended: step.value.botFault ?? null });
  }
}

play(JSON.parse(process.argv[2]!) as BotGame).catch((error: unknown) =>
  report(
    error instanceof BadInput
      ? { badInput: error.message }
      : { bug: String((error as Error).stack) },
  ),
);
