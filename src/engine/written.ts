// A stored object has more than its manifest says. If it was predicted from a file, the rest is an assumption.
import { counterpartAt, counterpartOf } from "./entry-identity.js";
import type { Faults } from "./faults.js";
import type { FieldPath } from "./field-path.js";
import { sameJson, valueAt } from "./json.js";
import type { View } from "./kind.js";
import { memoize } from "./memoize.js";

/** The manifest's own, unchecked value for a path of the view. */
export function writtenAt({ received, written }: View, path: FieldPath): unknown {
  return (written && counterpartAt(path, received, written)?.there) ?? undefined;
}

/** Whether the cluster is known to hold what the view has at this path. Servers may have filled what a file omits. */
export function isKnown(view: View, path: FieldPath): boolean {
  if (!view.written) return true;
  const value = writtenAt(view, path);
  return value !== undefined && sameJson(value, valueAt(view.received, path.segments));
}

const faultyFields = memoize(({ all }: Faults) => new Set(all.map(({ path }) => path.toString())));

/** Whether the cluster holds this unknown field, and no file says so. Its server knows it then, and is newer than ours. */
export function isKnownToCluster(path: FieldPath, view: View, old: View | undefined): boolean {
  const oldPath = old && counterpartOf(path, view.object, old.object);
  return !!oldPath && writtenAt(old, oldPath) === undefined && faultyFields(old.faults).has(oldPath.toString());
}
