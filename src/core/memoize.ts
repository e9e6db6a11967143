/** Wraps a function of an object that never changes, so that it is worked out once for each. */
export function memoize<K extends object, V>(workOut: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  // Most calls ask what the last one did, and comparing is far quicker than looking up.
  let lastKey: K | undefined;
  let lastValue: V | undefined;
  return (key) => {
    if (key === lastKey) return lastValue!;
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    lastKey = key;
    lastValue = value;
    return value;
  };
}
