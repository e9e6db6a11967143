// Starts other people's programs so that they, and whatever they start, end when we do.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';

export type Child = ChildProcessWithoutNullStreams;

/** For a program whose game is over. */
export const MS_TO_LEAVE = 1000;
/** Windows has none. */
const GROUPS = process.platform !== 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const running = new Set<Child>();

/** Ctrl-C does not reach another group, so it is passed on. */
function endAll(signal: NodeJS.Signals): void {
  for (const child of running) killGroup(child);
  process.kill(process.pid, signal);
}

export function spawnGroup(program: string, args: readonly string[], pipes: number = 3): Child {
  const stdio = Array<'pipe'>(pipes).fill('pipe');
  const child = spawn(program, args, { detached: GROUPS, stdio }) as Child;
  if (child.pid === undefined) return child;
  if (running.size === 0) for (const signal of SIGNALS) process.on(signal, endAll);
  running.add(child);
  return child;
}

export function killGroup(child: Child): void {
  if (!running.delete(child)) return;
  if (running.size === 0) for (const signal of SIGNALS) process.off(signal, endAll);
  try {
    process.kill(GROUPS ? -child.pid! : child.pid!, 'SIGKILL');
  } catch {
    // It has left already.
  }
  for (const stream of child.stdio) stream?.destroy();
}

/** Completes "It ...". */
export const endingOf = (status: number | null, signal: NodeJS.Signals | null): string =>
  signal ? `was ended by ${signal}` : `exited with status ${status}`;
