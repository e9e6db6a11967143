import { Agent } from '../../play/agent';
import { findFolders } from '../../storage/folders';
import { chosenSession, refuseSaveOnStdin } from '../chosen-world';
import type { Shell } from '../io';
import { Reprieve } from '../reprieve';
import { saveTarget, saveTo } from '../save-target';
import { checkWorldFlags, type WorldFlags } from '../world-flags';

export interface AgentFlags extends WorldFlags {
  save?: string;
}

export async function agentAction(flags: AgentFlags, shell: Shell): Promise<void> {
  checkWorldFlags(flags);
  refuseSaveOnStdin(flags);
  const folders = findFolders(shell.io.env, flags.saveDir);
  const target = saveTarget(flags.save, folders);
  const session = await chosenSession(flags, folders);
  const agent = new Agent(session);
  const reprieve = new Reprieve(shell, target !== undefined);
  const say = (answer: object): void => reprieve.out(`${JSON.stringify(answer)}\n`);

  try {
    say(agent.observation());
    for (let line; (line = await reprieve.readLine()) !== null;) say(agent.answer(line));
  } finally {
    reprieve.stopReading();
    if (target) saveTo(target, session, reprieve.lastWords);
    await reprieve.flush();
  }
  await reprieve.end('by-signal');
}
