const MOST_KEYS = 1000;
const LONGEST_KEY = 300;

/** `memoize` for text. The text is the user's, so only so many keys are kept, and only short ones. */
export function remembering<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, { value: Value }>();
  return (key) => {
    if (key.length > LONGEST_KEY) return compute(key);
    let entry = known.get(key);
    if (!entry) {
      if (known.size >= MOST_KEYS) known.clear();
      known.set(key, (entry = { value: compute(key) }));
    }
    return entry.value;
  };
}
