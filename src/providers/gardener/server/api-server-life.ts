import type { FieldPath } from "../../../engine/field-path.js";
import type { Violation } from "../../../engine/rule.js";
import { nearest, show } from "../../../engine/wording.js";
import { NEWEST_MINOR } from "../feature-gate-table.js";
import { isAtLeast, minorOf } from "../hash/kubernetes-version.js";
import type { Life } from "./api-server-tables.js";

interface Entry {
  /** Such as "admission plugin". */
  readonly kind: string;
  readonly name: string;
  readonly life: Life | undefined;
  readonly known: () => readonly string[];
}

/** Whether an admission plugin or an API exists in this Kubernetes version. */
export function checkKnownIn(version: string | undefined, entry: Entry, path: FieldPath): Violation | undefined {
  const { kind, name, life } = entry;
  if (!life) {
    const meant = nearest(name, entry.known());
    const advice = meant === undefined ? "remove it" : `did you mean ${show(meant)}?`;
    // A Kubernetes that is newer than our tables may have it.
    return {
      path,
      message: `unknown ${kind} ${show(name)}; ${advice}`,
      warnOnly: isAtLeast(version, NEWEST_MINOR + 1),
    };
  }
  const { added, removed } = life;
  const problem = `${kind} ${show(name)} does not exist in Kubernetes ${minorOf(version)}`;
  if (removed !== undefined && isAtLeast(version, removed))
    return { path, message: `${problem}; remove it, as it ended with 1.${removed - 1}` };
  if (added === undefined || isAtLeast(version, added) || !isAtLeast(version, 0)) return undefined;
  return { path, message: `${problem}; remove it, or upgrade to 1.${added}` };
}
