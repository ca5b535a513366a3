// The annotations by which a user asks Gardener for operations: at once, or in the next maintenance window.
import { FieldPath } from "../../../engine/field-path.js";
import type { Violation } from "../../../engine/rule.js";
import { nearest, show } from "../../../engine/wording.js";
import type { WholeShootView } from "./kind.js";
import { knownStatus } from "./status.js";

export interface Requested {
  readonly path: FieldPath;
  readonly operations: readonly string[];
}

const AT_ONCE = "gardener.cloud/operation";
const ANNOTATIONS = [AT_ONCE, "maintenance.gardener.cloud/operation"];

/** These are followed by `=` and the names of pools. */
export const ROLLOUTS: readonly string[] = ["rollout-workers", "rotate-rollout-workers"];

const OPERATIONS = [
  ...["reconcile", "retry", "maintain", "force-in-place-update"],
  ...["renew-garden-access-secrets", "renew-workload-identity-tokens"],
  ...["rotate-ssh-keypair", "rotate-observability-credentials"],
  ...["", "-start", "-complete"].map((step) => `rotate-etcd-encryption-key${step}`),
  ...["ca", "credentials", "serviceaccount-key"].flatMap((credential) =>
    ["start", "start-without-workers-rollout", "complete"].map((step) => `rotate-${credential}-${step}`),
  ),
];

const ONLY_ALONE = ["retry", "maintain", "force-in-place-update"];

/** Gardener then takes "reconcile" out of the annotation before it checks the rest. */
function startsAtOnce(old: WholeShootView | undefined): boolean {
  const status = knownStatus(old);
  return !status || (status.lastOperation !== undefined && status.lastOperation.state !== "Failed");
}

/** One entry for each of the two annotations that is set. */
export function requestedOperations(
  { object: { metadata } }: WholeShootView,
  old: WholeShootView | undefined,
): Requested[] {
  const requests: Requested[] = [];
  for (const annotation of ANNOTATIONS) {
    const text = metadata?.annotations?.[annotation];
    if (!text) continue;
    let operations = [...new Set(text.split(";").map((part) => part.trim()))];
    if (annotation === AT_ONCE && startsAtOnce(old)) operations = operations.filter((each) => each !== "reconcile");
    if (operations.join() === "" && old) continue;
    requests.push({ path: FieldPath.of("metadata", "annotations").entry(annotation), operations });
  }
  return requests;
}

function checkKnown(operation: string, path: FieldPath): Violation[] {
  if (OPERATIONS.includes(operation) || ROLLOUTS.some((start) => operation.startsWith(start))) return [];
  if (operation === "") return [{ path, message: 'one of the operations is empty; remove the extra ";"' }];
  const meant = nearest(operation.split("=", 1).join(), [...OPERATIONS, ...ROLLOUTS]);
  const advice =
    meant === undefined ? "remove it, unless your Gardener is newer and has it" : `did you mean ${show(meant)}?`;
  return [{ path, message: `unknown operation ${show(operation)}; ${advice}`, warnOnly: meant === undefined }];
}

export function* checkOperations(shoot: WholeShootView, old: WholeShootView | undefined): Generator<Violation> {
  for (const { path, operations } of requestedOperations(shoot, old)) {
    for (const operation of operations) {
      yield* checkKnown(operation, path);
      if (operations.length === 1 || !ONLY_ALONE.includes(operation)) continue;
      const message = `operation ${show(operation)} cannot run together with others; ask for it in an update of its own`;
      yield { path, message };
    }
  }
}
