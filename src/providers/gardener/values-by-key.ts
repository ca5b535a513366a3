/** The distinct values of each key, in their order. */
export function valuesByKey<Key, Value>(pairs: readonly (readonly [Key, Value])[]): Map<Key, Set<Value>> {
  const byKey = new Map<Key, Set<Value>>();
  for (const [key, value] of pairs) byKey.set(key, (byKey.get(key) ?? new Set<Value>()).add(value));
  return byKey;
}
