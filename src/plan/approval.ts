// An approval accepts one plan, by the digest of what would shut the gate.
import { createHash } from "node:crypto";
import type { Difference } from "../engine/difference.js";
import { canonicalJson } from "../engine/json.js";
import type { Approval } from "../engine/policy.js";
import { isAccepted, unacceptedLosses, withEachLoss, type Plan } from "./outcome.js";

const DIGEST_LENGTH = 12;

function hashOf(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex");
}

/** It has the values that a plan hides. It has no list indexes, which another change may shift before a rebase. */
export function fingerprintOf(differences: Iterable<Difference>): string {
  const parts = Array.from(differences, ({ path, from, to }) => ({
    keys: path.segments.filter((each) => typeof each === "string"),
    from,
    to,
  }));
  return hashOf(parts.map(canonicalJson).sort());
}

/** Undefined if nothing is lost without an exemption. The counts are left out, since others may scale a pool meanwhile. */
function digestOf(plan: Plan): string | undefined {
  const losses = unacceptedLosses(plan).map((loss) => {
    const { kind, namespace, name, source } = loss.object;
    return canonicalJson({
      kind,
      namespace,
      name,
      source,
      fingerprint: loss.fingerprint,
      ...("pool" in loss && { pool: loss.pool, effect: loss.effect }),
    });
  });
  return losses.length > 0 ? hashOf(losses.sort()).slice(0, DIGEST_LENGTH) : undefined;
}

/** Adds the digest. If an approval has it, all that it covers is accepted. */
export function withApprovals(plan: Plan, approvals: readonly Approval[] = []): Plan {
  const digest = digestOf(plan);
  const approval = approvals.find((each) => each.plan === digest);
  if (!approval) return { ...plan, digest };
  return withEachLoss({ ...plan, digest }, (loss) => (isAccepted(loss) ? {} : { approval }));
}

/** Undefined unless an approval would open the gate. */
export function digestToApprove(plan: Plan): string | undefined {
  return unacceptedLosses(plan).length > 0 ? plan.digest : undefined;
}
