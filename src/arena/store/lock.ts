import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import { errorCode } from '../../storage/file-errors';

const CLAIM = /^server-(\d+)-(\d+)\.lock$/;
/** Counted from the state, which follows the program's name in /proc/PID/stat. */
const START_TIME_FIELD = 19;
const UNKNOWN = '0';

/** When a process started, which tells it from a later one with its id. Null if it has ended. */
function birthOf(pid: number): string | null {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return null;
  }
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? null : (fields[START_TIME_FIELD] ?? UNKNOWN);
  } catch {
    return UNKNOWN;
  }
}

function inUse(folder: string, pid: number): BadInput {
  return new BadInput(
    `Another arena server (process ${pid}) is using ${printable(folder)}; stop it, or give this one its own --data.`,
  );
}

/**
 * Keeps other servers out of a folder, until the returned function is called or the process dies.
 * Each writes its own claim before it looks for others, so two can never both get in.
 */
export function lockFolder(folder: string): () => void {
  const mine = `server-${process.pid}-${birthOf(process.pid)}.lock`;
  const withdraw = (claim: string): void => fs.rmSync(path.join(folder, claim), { force: true });
  fs.mkdirSync(folder, { recursive: true });
  if (fs.existsSync(path.join(folder, mine))) throw inUse(folder, process.pid);
  fs.writeFileSync(path.join(folder, mine), '');
  for (const claim of fs.readdirSync(folder)) {
    const [, pid, birth] = CLAIM.exec(claim) ?? [];
    if (pid === undefined || claim === mine) continue;
    const now = birthOf(Number(pid));
    if (now === birth || now === UNKNOWN) {
      withdraw(mine);
      throw inUse(folder, Number(pid));
    }
    withdraw(claim);
  }
  return () => withdraw(mine);
}
