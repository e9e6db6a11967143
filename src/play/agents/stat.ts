// One number of a compact observation, read from a `V`. It is whole, and 0 where a game lacks it.
type Reading<V> = (view: V) => number | boolean | null | undefined;

export interface Stat<V> {
  name: string;
  of: Reading<V>;
  /** For a kind of thing: 1 stands for the first of these, and 0 for none. */
  values?: readonly string[];
}

export const amounts = <V>(readings: Record<string, Reading<V>>): Stat<V>[] =>
  Object.entries(readings).map(([name, of]) => ({ name, of }));

export function kind<V>(
  name: string,
  values: readonly string[],
  read: (view: V) => string | undefined,
): Stat<V> {
  const codes = new Map<string | undefined, number>(values.map((id, index) => [id, index + 1]));
  return { name, values, of: (view) => codes.get(read(view)) };
}

export const readStats = <V>(stats: readonly Stat<V>[], view: V): number[] =>
  stats.map(({ of }) => Number(of(view) ?? 0));

export interface Layout {
  stats: string[];
  /** For each stat that is a kind of thing, what 1, 2 and so on stand for. */
  kinds: Record<string, readonly string[]>;
}

export function layoutOf<V>(stats: readonly Stat<V>[]): Layout {
  return {
    stats: stats.map(({ name }) => name),
    kinds: Object.fromEntries(
      stats.flatMap(({ name, values }) => (values ? [[name, values]] : [])),
    ),
  };
}
