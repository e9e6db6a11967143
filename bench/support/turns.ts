/** Each contender's results. They take turns, so that a busy spell falls on them all. */
export async function takeTurns<K extends string, T>(
  trials: number,
  contenders: Record<K, (trial: number) => T | Promise<T>>,
): Promise<Record<K, T[]>> {
  const names = Object.keys(contenders) as K[];
  const results = Object.fromEntries(names.map((name) => [name, [] as T[]])) as Record<K, T[]>;
  for (let trial = 0; trial < trials; trial++)
    for (const name of names) results[name].push(await contenders[name](trial));
  return results;
}
