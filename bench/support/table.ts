/** A table row. A missed target fails the run. */
export function report(name: string, found: string, target: string = '', met?: boolean): void {
  if (met === false) process.exitCode = 1;
  console.log(
    `| ${name} | ${found} | ${target} | ${met === undefined ? '' : met ? 'yes' : 'NO'} |`,
  );
}

export const HEADER = '| Measure | Found | Target | Met |\n| --- | --- | --- | --- |';

type Target = { atMost: number } | { atLeast: number };

/** A row for a figure over its baseline. */
export function compare(
  name: string,
  found: number,
  baseline: number,
  unit: string,
  target?: Target,
): void {
  const shown = (figure: number): string => `${figure.toFixed(figure < 100 ? 2 : 0)} ${unit}`;
  const ratio = found / baseline;
  const both = `${shown(found)}, beside ${shown(baseline)}: ${ratio.toFixed(2)}x`;
  if (!target) report(name, both);
  else if ('atMost' in target)
    report(name, both, `At most ${target.atMost}x`, ratio <= target.atMost);
  else report(name, both, `At least ${target.atLeast}x`, ratio >= target.atLeast);
}
