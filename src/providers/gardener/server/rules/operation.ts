import { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isTrueInGo } from "../../../formats/go-boolean.js";
import type { ShootStatus } from "../../generated/types.js";
import { isAtLeast } from "../../hash/kubernetes-version.js";
import { workersPath } from "../../paths.js";
import { isInPlace } from "../../shoot-view.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { isEncryptionRollingOut, isHibernated, isReconcilable, knownStatus } from "../status.js";
import { suggest } from "../advice.js";
import { requestedOperations, ROLLOUTS, type Requested } from "../operations.js";

const ROTATION =
  /^rotate-(ca|serviceaccount-key|etcd-encryption-key|credentials)(-start|-start-without-workers-rollout|-complete|(?<=encryption-key))$/;
const STATUS_FIELDS = {
  ca: "certificateAuthorities",
  "serviceaccount-key": "serviceAccountKey",
  "etcd-encryption-key": "etcdEncryptionKey",
} as const;
const FORCE_DELETION = "confirmation.gardener.cloud/force-deletion";

type Credential = keyof typeof STATUS_FIELDS;

interface Rotation {
  readonly operation: string;
  readonly credentials: readonly Credential[];
  /** The operation's suffix. It is empty for the etcd key's rotation in one step. */
  readonly step: string;
}

function rotationOf(operation: string): Rotation | undefined {
  const [, name, step = ""] = ROTATION.exec(operation) ?? [];
  if (name === undefined) return undefined;
  return {
    operation,
    step,
    credentials: (name === "credentials" ? Object.keys(STATUS_FIELDS) : [name]) as Credential[],
  };
}

function rotationsIn({ operations }: Requested): Rotation[] {
  return operations.flatMap((operation) => rotationOf(operation) ?? []);
}

const isForAll = ({ credentials }: Rotation): boolean => credentials.length > 1;
const isCompletion = ({ step }: Rotation): boolean => step === "-complete";

/** Two different ways to start the same rotation. The rotation of all credentials takes either way for the etcd key. */
function contradict(one: Rotation, other: Rotation): boolean {
  if (isCompletion(one) || isCompletion(other) || one.step === other.step) return false;
  const shared = one.credentials.filter((credential) => other.credentials.includes(credential));
  return shared.some((credential) => credential !== "etcd-encryption-key" || (!isForAll(one) && !isForAll(other)));
}

function whyNotInStatus(rotation: Rotation, shoot: WholeShootView, status: ShootStatus): string | undefined {
  const { credentials, step } = rotation;
  for (const credential of credentials) {
    const field = STATUS_FIELDS[credential];
    const phase = status.credentials?.rotation?.[field]?.phase;
    // From 1.34 on, the rotation of the etcd key completes by itself.
    const isExempt = credential === "etcd-encryption-key" && isAtLeast(shoot.versionOf(), 34);
    if (isCompletion(rotation) ? phase !== "Prepared" && !isExempt : phase && phase !== "Completed")
      return `the rotation of ${field} ${phase ? `is in phase ${show(phase)}` : "has not started"}`;
  }
  if (isCompletion(rotation)) return undefined;
  if (!isReconcilable(status)) return "the Shoot is not yet created, or is being moved";
  const pending = Object.values(status.inPlaceUpdates?.pendingWorkerUpdates ?? {}).flat();
  if (pending.length > 0 && credentials[0] !== "etcd-encryption-key") return "an in-place update is in progress";
  const mayClash = credentials.includes("etcd-encryption-key") && !step.includes("without");
  return mayClash && isEncryptionRollingOut(shoot, status)
    ? "a change of the encrypted resources is not in effect yet"
    : undefined;
}

function problemWithRotation(
  rotation: Rotation,
  shoot: WholeShootView,
  old: WholeShootView | undefined,
): string | undefined {
  const { credentials, step } = rotation;
  if (credentials[0] === "etcd-encryption-key" && step !== "" && isAtLeast(shoot.versionOf(), 34))
    return 'is not allowed from Kubernetes 1.34 on; use "rotate-etcd-encryption-key"';
  if (credentials.join() !== "ca" && isHibernated(shoot, old)) return "needs a Shoot that is awake; wake it up first";
  const status = knownStatus(old);
  const reason = status && whyNotInStatus(rotation, shoot, status);
  return reason && `cannot run, because ${reason}; ask for it later`;
}

function problemWithRollout(
  operation: string,
  shoot: WholeShootView,
  old: WholeShootView | undefined,
): string | undefined {
  const [start = "", list = ""] = operation.split(/=(.*)/s);
  const isRotation = start.startsWith("rotate");
  const names = list === "*" && !isRotation ? [...shoot.poolsByName.keys()] : list.split(",");
  if (!ROLLOUTS.includes(start) || names.includes("")) return "needs the names of pools; append them as in =web,batch";
  if (shoot.hasOwnMachines) return "needs machines that Gardener can replace; remove it";
  if (isHibernated(shoot, old)) return "needs a Shoot that is awake; wake it up first";
  const isRepeated = repeatDetector();
  for (const name of names) {
    const pool = shoot.poolNamed(name);
    if (!pool)
      return `names the unknown pool ${show(name)}; ${suggest(name, [...shoot.poolsByName.keys()], "remove it")}`;
    if (isRepeated(name)) return `names pool ${show(name)} twice; remove one`;
    if (!isRotation && isInPlace(pool))
      return `cannot replace the machines of in-place pool ${show(name)}; name only other pools`;
  }
  const status = knownStatus(old);
  const { certificateAuthorities: ca, serviceAccountKey: key } = status?.credentials?.rotation ?? {};
  const isAwaited = ca?.phase === "WaitingForWorkersRollout" || key?.phase === "WaitingForWorkersRollout";
  return isRotation && status && !isAwaited
    ? "cannot run, because no rotation waits for a rollout; remove it"
    : undefined;
}

function* checkRequested(
  requested: Requested,
  shoot: WholeShootView,
  old: WholeShootView | undefined,
): Generator<Violation> {
  const { path, operations } = requested;
  const rotations = rotationsIn(requested);
  for (const [index, rotation] of rotations.entries()) {
    const other = rotations.slice(0, index).find((each) => contradict(each, rotation));
    const problem = other
      ? `contradicts ${show(other.operation)}; remove one`
      : problemWithRotation(rotation, shoot, old);
    if (problem) yield { path, message: `operation ${show(rotation.operation)} ${problem}` };
  }
  for (const operation of operations) {
    const problem = ROLLOUTS.some((start) => operation.startsWith(start)) && problemWithRollout(operation, shoot, old);
    if (problem) yield { path, message: `operation ${show(operation)} ${problem}`, needs: [workersPath] };
  }
}

function checkOverlap(now: Requested, later: Requested): Violation[] {
  const postponed = new Set(later.operations);
  const overlaps = (one: Rotation, other: Rotation): boolean =>
    isForAll(one) !== isForAll(other) && isCompletion(one) === isCompletion(other);
  const repeated =
    now.operations.find((operation) => postponed.has(operation)) ??
    rotationsIn(now).find((one) => rotationsIn(later).some((other) => overlaps(one, other)))?.operation;
  if (repeated === undefined) return [];
  return [
    {
      path: now.path,
      message: `operation ${show(repeated)} overlaps with the one for the maintenance window; remove one`,
    },
  ];
}

function isForced(shoot: WholeShootView | undefined): boolean {
  return isTrueInGo(shoot?.object.metadata?.annotations?.[FORCE_DELETION]);
}

function checkForcedDeletion(shoot: WholeShootView, old: WholeShootView | undefined): Violation[] {
  if (isForced(shoot) === isForced(old)) return [];
  const path = FieldPath.of("metadata", "annotations").entry(FORCE_DELETION);
  if (isForced(old)) return [{ path, message: "a forced deletion cannot be taken back; restore the annotation" }];
  if (old?.object.metadata?.deletionTimestamp) return [];
  const message = "only a Shoot whose deletion has failed can be deleted by force; remove the annotation";
  return [{ path, message, warnOnly: !knownStatus(old) }];
}

export const operation: ServerRule = defineServerRule({
  id: "gardener/operation",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "The requested rotations and rollouts go together, name existing pools, and fit the Kubernetes version and the Shoot's state.",
  why: "Each rotation has steps in a fixed order, and most of them need a running cluster.",
  fix: "Ask for one step at a time, on a Shoot that exists and is awake. Pass the earlier state, or the Shoot counts as new.",
  example: {
    base: "valid/openstack-shoot",
    before: {},
    change: { "/metadata/annotations": { "gardener.cloud/operation": "rollout-workers=wbe" } },
  },
  *check(shoot, old) {
    yield* checkForcedDeletion(shoot, old);
    const requests = requestedOperations(shoot, old);
    for (const requested of requests) yield* checkRequested(requested, shoot, old);
    const [now, later] = requests;
    if (now && later) yield* checkOverlap(now, later);
  },
});
