/** Seconds of CPU, the garbage collector's threads included. A busy machine upsets it less than the clock. */
export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** A table row. A missed target fails the run. */
export function report(name: string, found: string, target: string = '', met?: boolean): void {
  if (met === false) process.exitCode = 1;
  console.log(
    `| ${name} | ${found} | ${target} | ${met === undefined ? '' : met ? 'yes' : 'NO'} |`,
  );
}

export const HEADER = '| Measure | Found | Target | Met |\n| --- | --- | --- | --- |';
