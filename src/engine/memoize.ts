/**
 * Computes once per object. Inventory objects never change, so a derived value stays valid while the object exists.
 * V8 frees the value only in a full collection. So one that holds a review's objects belongs in a field of the view:
 * here it would cost the webhook a quarter of its speed.
 */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { value: Value }>();
  return (key) => {
    let entry = known.get(key);
    if (!entry) known.set(key, (entry = { value: compute(key) }));
    return entry.value;
  };
}

/** Computes the value at the first call, and then reuses it. */
export function lazy<Value>(compute: () => Value): () => Value {
  let entry: { value: Value } | undefined;
  return () => (entry ??= { value: compute() }).value;
}

const LONGEST_KEY = 1000;

/** `memoize` for strings. They come from users, so the number and the length of the cached keys are limited. */
export function remembering<Value>(compute: (key: string) => Value, mostKeys = 1000): (key: string) => Value {
  const known = new Map<string, { value: Value }>();
  return (key) => {
    if (key.length > LONGEST_KEY) return compute(key);
    let entry = known.get(key);
    if (!entry) {
      if (known.size >= mostKeys) known.clear();
      known.set(key, (entry = { value: compute(key) }));
    }
    return entry.value;
  };
}
