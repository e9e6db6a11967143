import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { readAnySave } from '../../src/storage/save-file';

const DIST = path.join(__dirname, '../../dist');

const SAVER = `
  const { beginSession } = require(${JSON.stringify(path.join(DIST, 'play/sessions/any-session'))});
  const { writeSave } = require(${JSON.stringify(path.join(DIST, 'storage/save-file'))});
  const rules = Number(process.argv[2]);
  const save = beginSession({ seed: '1', mode: rules === 1 ? 'classic' : 'saga', rules }).toSave();
  writeSave(process.argv[1], save);
  console.log('saving');
  for (;;) writeSave(process.argv[1], save);`;

/** Kills processes that do nothing but save. Throws if a save or its backup is ever unreadable. */
export async function killWhileSaving(
  folder: string,
  kills: number,
  rules: number = 1,
): Promise<{ midWrite: number }> {
  const file = path.join(folder, 'victim.json');
  let midWrite = 0;
  for (let kill = 0; kill < kills; kill++) {
    const saver = spawn(process.execPath, ['-e', SAVER, file, String(rules)]);
    let complaint = '';
    saver.stderr.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
    await new Promise((resolve, reject) => {
      saver.stdout.once('data', resolve);
      saver.once('close', () => reject(new Error(`The saver ended before it saved. ${complaint}`)));
    });
    await new Promise((resolve) => setTimeout(resolve, 5 + (kill % 17)));
    saver.kill('SIGKILL');
    await once(saver, 'exit');
    if (fs.readdirSync(folder).some((name) => name.includes(`.${saver.pid}.`))) midWrite++;
    readAnySave(file);
    if (fs.existsSync(`${file}.bak`)) readAnySave(`${file}.bak`);
  }
  return { midWrite };
}
