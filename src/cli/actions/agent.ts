import readline from 'node:readline';
import { Agent } from '../../play/agent';
import { Session } from '../../play/session';
import { findFolders } from '../../storage/folders';
import { readSave, writeSave } from '../../storage/save-file';
import { checkWritable, savePath } from '../../storage/save-folder';
import type { AgentFlags } from '../commands/agent';
import type { Shell } from '../shell';
import { checkWorldFlags, gameOptions, saveToLoad } from '../world-flags';

export async function agentAction(flags: AgentFlags, { io }: Shell): Promise<void> {
  checkWorldFlags(flags);
  const { saves } = findFolders(io.env, flags.saveDir);
  const target = flags.save === undefined ? undefined : savePath(saves, flags.save);
  if (target) checkWritable(target);
  const file = saveToLoad(flags, saves);
  const session =
    file === undefined ? Session.begin(gameOptions(flags)) : Session.resume(readSave(file));
  const agent = new Agent(session);
  const say = (answer: object): void => io.out(`${JSON.stringify(answer)}\n`);

  say(agent.observation());
  const lines = readline.createInterface({ input: process.stdin, crlfDelay: Infinity });
  for await (const line of lines) say(agent.answer(line));
  if (target) writeSave(target, session.toSave());
}
