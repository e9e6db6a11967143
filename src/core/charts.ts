const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** At most `width` values, each the mean of its share of the series. */
export function resampled(values: readonly number[], width: number): number[] {
  const count = Math.min(width, values.length);
  return Array.from({ length: count }, (_, index) => {
    const edge = (at: number): number => Math.floor((at * values.length) / count);
    const share = values.slice(edge(index), edge(index + 1));
    return share.reduce((total, value) => total + value, 0) / share.length;
  });
}

/** A series as rows of block characters, top row first. Only 0 is blank. */
export function areaChart(
  values: readonly number[],
  width: number,
  height: number,
  top?: number,
): string[] {
  const points = resampled(values, width);
  const most = top ?? Math.max(1, ...points);
  const levels = points.map((value) => Math.ceil((Math.min(value, most) * height * 8) / most));
  return Array.from({ length: height }, (_, row) =>
    levels
      .map((level) => EIGHTHS[Math.max(0, Math.min(8, level - (height - 1 - row) * 8))])
      .join(''),
  );
}

export function sparkline(values: readonly number[], width: number, top?: number): string {
  return areaChart(values, width, 1, top)[0]!;
}
