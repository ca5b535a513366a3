import type { FieldPath } from "../../../engine/field-path.js";
import { repeatDetector } from "../../../engine/lists.js";
import type { Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";

/** Refuses each entry whose `key` has the same value as in an earlier one. */
export function* checkRepeats<Key extends string>(
  entries: readonly (readonly [Partial<Record<NoInfer<Key>, string>>, FieldPath])[],
  key: Key,
  noun: string,
): Generator<Violation> {
  const isRepeat = repeatDetector();
  for (const [entry, path] of entries) {
    const value = entry[key];
    if (!value || !isRepeat(value)) continue;
    yield { path: path.child(key), message: `${noun} ${show(value)} is listed twice; remove one` };
  }
}

/** For a list that an apply merges by `key`, and in which Gardener itself allows a repeat. */
export function* checkMergeKeys<Key extends string>(
  ...list: Parameters<typeof checkRepeats<Key>>
): Generator<Violation> {
  for (const { path, message } of checkRepeats(...list))
    yield { path, message: `${message}, or a server-side apply will fail`, warnOnly: true };
}
