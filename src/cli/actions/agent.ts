import readline from 'node:readline';
import { Agent } from '../../play/agent';
import { findFolders } from '../../storage/folders';
import { writeSave } from '../../storage/save-file';
import { checkWritable, savePath } from '../../storage/save-folder';
import { chosenSession } from '../chosen-world';
import type { Shell } from '../io';
import { checkWorldFlags, type WorldFlags } from '../world-flags';

export interface AgentFlags extends WorldFlags {
  save?: string;
}

export async function agentAction(flags: AgentFlags, { io }: Shell): Promise<void> {
  checkWorldFlags(flags);
  const folders = findFolders(io.env, flags.saveDir);
  const target = flags.save === undefined ? undefined : savePath(folders.saves, flags.save);
  if (target) checkWritable(target);
  const session = await chosenSession(flags, folders);
  const agent = new Agent(session);
  const say = (answer: object): void => io.out(`${JSON.stringify(answer)}\n`);

  say(agent.observation());
  const lines = readline.createInterface({ input: process.stdin, crlfDelay: Infinity });
  for await (const line of lines) say(agent.answer(line));
  if (target) writeSave(target, session.toSave());
}
