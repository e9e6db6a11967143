import fs from 'node:fs';

/** Seconds of CPU, the garbage collector's threads included. A busy machine upsets it less than the clock. */
export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Milliseconds that a process's main thread has run, and has waited for a core. Linux only. */
export function scheduled(pid: number | 'self'): { ran: number; waited: number } {
  const [ran, waited] = fs.readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ').map(Number);
  return { ran: ran! / 1e6, waited: waited! / 1e6 };
}

/** Milliseconds by the clock, less those in which other programs had the cores. */
export function ownMs(work: () => void): number {
  const now = (): number => {
    // A wait between the two readings would be counted by only one of them.
    for (;;) {
      const [{ waited }, clock] = [scheduled('self'), performance.now()];
      if (scheduled('self').waited === waited) return clock - waited;
    }
  };
  const start = now();
  work();
  return now() - start;
}
