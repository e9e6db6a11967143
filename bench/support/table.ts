/** A table row. A missed target fails the run. */
export function report(name: string, found: string, target: string = '', met?: boolean): void {
  if (met === false) process.exitCode = 1;
  console.log(
    `| ${name} | ${found} | ${target} | ${met === undefined ? '' : met ? 'yes' : 'NO'} |`,
  );
}

export const HEADER = '| Measure | Found | Target | Met |\n| --- | --- | --- | --- |';
