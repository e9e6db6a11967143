import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import { errorCode } from '../../storage/file-errors';
import { beaconAnswers, clearBeacon, lightBeacon } from './beacon';

const CLAIM = /^server-(\d+)-(\d+)\.lock$/;
/** Counted from the state, which follows the program's name in /proc/PID/stat. */
const START_TIME_FIELD = 19;
const UNKNOWN = '0';
/** The text of a claim whose server has a beacon. Any other claim is empty. */
const LIT = 'beacon\n';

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

/** Whether the server that made a claim still runs; undefined if there is no telling. */
async function stillRuns(file: string, pid: number, birth: string): Promise<boolean | undefined> {
  const now = birthOf(pid);
  if (now === null) return false;
  if (now !== UNKNOWN && birth !== UNKNOWN) return now === birth;
  // Without /proc the id proves nothing: any process may have it by now.
  if (!fs.existsSync(file)) return false;
  return fs.readFileSync(file, 'utf8') === LIT ? beaconAnswers(path.dirname(file), pid) : undefined;
}

/** Removes a claim that a dead server has left, and throws for any other. */
async function dismiss(folder: string, claim: string): Promise<void> {
  const [, id, birth] = CLAIM.exec(claim)!;
  const [file, pid] = [path.join(folder, claim), Number(id)];
  const runs = await stillRuns(file, pid, birth!);
  if (runs) {
    throw new BadInput(
      `Another arena server (process ${pid}) is using ${printable(folder)}; stop it, or give this one its own --data.`,
    );
  }
  if (runs === undefined) {
    throw new BadInput(
      `An arena server locked ${printable(folder)}, and this system cannot tell whether it still runs; if none does, delete ${printable(file)}.`,
    );
  }
  fs.rmSync(file, { force: true });
  if (pid !== process.pid) clearBeacon(folder, pid);
}

/**
 * Keeps other servers out of a folder, until the returned function is called or the process dies.
 * Each writes its own claim before it looks for others, so two can never both get in.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const birth = birthOf(process.pid);
  const mine = `server-${process.pid}-${birth}.lock`;
  const file = path.join(folder, mine);
  fs.mkdirSync(folder, { recursive: true });
  if (fs.existsSync(file)) await dismiss(folder, mine);
  const putOut = birth === UNKNOWN ? await lightBeacon(folder) : null;
  const unlock = (): void => {
    fs.rmSync(file, { force: true });
    putOut?.();
  };
  try {
    fs.writeFileSync(file, putOut ? LIT : '');
    for (const claim of fs.readdirSync(folder)) {
      if (claim !== mine && CLAIM.test(claim)) await dismiss(folder, claim);
    }
  } catch (error) {
    unlock();
    throw error;
  }
  return unlock;
}
