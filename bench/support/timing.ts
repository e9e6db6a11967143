/** Seconds of CPU, the garbage collector's threads included. A busy machine upsets it less than the clock. */
export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
