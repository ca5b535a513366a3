// An approval accepts one plan, by the digest of what would shut the gate.
import { createHash } from "node:crypto";
import type { Difference } from "../engine/difference.js";
import { anchorOf } from "../engine/entry-identity.js";
import type { FieldPath } from "../engine/field-path.js";
import { canonicalJson, childOf, isObject } from "../engine/json.js";
import { labelOfObject, referenceTo, type KubeObject } from "../engine/kube-object.js";
import { memoize } from "../engine/memoize.js";
import type { Approval } from "../engine/policy.js";
import { isAccepted, unacceptedLosses, withEachLoss, type Notice, type Plan } from "./outcome.js";

const DIGEST_LENGTH = 12;
const SPENT: Notice = {
  message: "the base already has this plan's approval, so that was for an earlier change; approve the plan again",
};

function hashOf(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex");
}

const contentOf = memoize((entry: object) => hashOf(entry));

/** An index may shift before a rebase, so a list's entry goes by its name, or else by its content. */
function placeIn(object: object, path: FieldPath): unknown[] {
  let value: unknown = object;
  const names = anchorOf(object, path);
  return path.segments.map((segment, index) => {
    value = childOf(value, segment);
    return names[index] ?? (isObject(value) ? contentOf(value) : null);
  });
}

/** It has the values that a plan hides. `within` is the object that a difference's path leads through, if it is known. */
export function fingerprintOf(differences: readonly (Difference & { within: KubeObject | undefined })[]): string {
  const parts = differences.map(({ path, from, to, within }) => ({
    object: within && labelOfObject(referenceTo(within)),
    place: placeIn(within ?? {}, path),
    from,
    to,
  }));
  return hashOf(parts.map(canonicalJson).sort());
}

/** Undefined if nothing is lost without an exemption. The counts are left out, since others may scale a pool meanwhile. */
function digestOf(plan: Plan): string | undefined {
  const losses = unacceptedLosses(plan).map((loss) => {
    const { kind, namespace, name } = loss.object;
    return canonicalJson({
      kind,
      namespace,
      name,
      origin: loss.origin,
      fingerprint: loss.fingerprint,
      ...("pool" in loss && { pool: loss.pool, effect: loss.effect }),
    });
  });
  return losses.length > 0 ? hashOf(losses.sort()).slice(0, DIGEST_LENGTH) : undefined;
}

/** An entry that the base has too is spent: it came with an earlier change, and must not accept a repeat of that. */
function spentReasons(digest: string | undefined, atBase: readonly Approval[]): Set<string> {
  return new Set(atBase.flatMap(({ plan, reason }) => (plan === digest ? reason : [])));
}

/** A new entry, which differs from the spent ones also if the reason is the same. */
export function approvalOf(digest: string, reason: string, atBase: readonly Approval[]): Approval {
  const spent = spentReasons(digest, atBase);
  while (spent.has(reason)) reason += " (again)";
  return { plan: digest, reason };
}

/** Adds the digest. If an approval has it and is not spent, all that it covers is accepted. */
export function withApprovals(plan: Plan, approvals: readonly Approval[], atBase: readonly Approval[]): Plan {
  const digest = digestOf(plan);
  const spent = spentReasons(digest, atBase);
  const fitting = approvals.filter((each) => each.plan === digest);
  const approval = fitting.find(({ reason }) => !spent.has(reason));
  if (!approval) return { ...plan, digest, notices: fitting.length > 0 ? [SPENT, ...plan.notices] : plan.notices };
  return withEachLoss({ ...plan, digest }, (loss) => (isAccepted(loss) ? {} : { approval }));
}

/** Undefined unless an approval would open the gate. */
export function digestToApprove(plan: Plan): string | undefined {
  return unacceptedLosses(plan).length > 0 ? plan.digest : undefined;
}
