// A background job that reads its terminal is stopped by the system. A server must not be.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import type { Readable } from 'node:stream';

const RECHECK_MS = 500;
/** Counted from the state, which follows the program's name in /proc/PID/stat. */
const [GROUP_FIELD, TERMINAL_GROUP_FIELD] = [2, 5];

/** This process's group, and the one that has its terminal. */
function processGroups(): (string | undefined)[] {
  try {
    const stat = fs.readFileSync('/proc/self/stat', 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [fields[GROUP_FIELD], fields[TERMINAL_GROUP_FIELD]];
  } catch {
    const columns = ['-o', 'pgid=', '-o', 'tpgid=', '-p', String(process.pid)];
    return execFileSync('ps', columns, { encoding: 'utf8', stdio: 'pipe' }).trim().split(/\s+/);
  }
}

/** False where there is no telling. */
function inForeground(): boolean {
  try {
    const [own, terminal] = processGroups();
    // With no terminal of its own, there is no job control to fear.
    return own === terminal || Number(terminal) <= 0;
  } catch {
    return false;
  }
}

/**
 * Lets a terminal's input flow only while this job is in the foreground, through Ctrl-Z, `bg` and
 * `fg`. `onForeground` hears each time that it begins to. Returns a function that ends the watch.
 */
export function readInForeground(input: Readable, onForeground: () => void): () => void {
  if (process.platform === 'win32') {
    onForeground();
    return () => {};
  }
  let timer: NodeJS.Timeout | undefined;
  const check = (): void => {
    if (!inForeground()) return void (timer = setTimeout(check, RECHECK_MS));
    process.once('SIGTSTP', suspend);
    input.resume();
    onForeground();
  };
  const suspend = (): void => {
    input.pause();
    // The pause takes hold on the next tick. With no listener left, the signal stops the process.
    timer = setTimeout(() => {
      process.kill(process.pid, 'SIGTSTP');
      check();
    });
  };
  input.pause();
  check();
  return () => {
    clearTimeout(timer);
    process.off('SIGTSTP', suspend);
  };
}
