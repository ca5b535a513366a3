import type { Segment } from "./json.js";

export interface Finding {
  readonly rule: string;
  readonly level: "deny" | "warn";
  /** As Kubernetes writes it: `spec.provider.workers[0].zones`. */
  readonly field: string;
  /** The same, as keys and indexes. */
  readonly path: readonly Segment[];
  readonly message: string;
  /** The type of cause, in the API server's terms. */
  readonly reason: "FieldValueInvalid" | "FieldValueRequired" | "FieldValueForbidden";
}

export function isRefusal(finding: Pick<Finding, "level">): boolean {
  return finding.level === "deny";
}
