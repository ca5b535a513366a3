import type { Segment } from "./json.js";
import type { Remedy } from "./remedy.js";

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
  /** Set on a warning that the old object had too. A refusal is never tolerated. */
  readonly tolerated?: true;
  /** The edit that `lint --fix` makes for it. */
  readonly remedy?: Remedy;
}

export function allowedBecause<F extends Pick<Finding, "level" | "message">>(finding: F, why: string): F {
  return isRefusal(finding) ? { ...finding, level: "warn", message: `${finding.message} (${why})` } : finding;
}

/** What `mode: warn` makes of a finding. */
export function asWarning<F extends Pick<Finding, "level" | "message">>(finding: F): F {
  return allowedBecause(finding, "mode enforce would refuse this");
}

/** For a stable sort that puts new findings before tolerated ones. */
export function newFirst(a: Pick<Finding, "tolerated">, b: Pick<Finding, "tolerated">): number {
  return Number(a.tolerated ?? false) - Number(b.tolerated ?? false);
}

export function isRefusal(finding: Pick<Finding, "level">): boolean {
  return finding.level === "deny";
}
