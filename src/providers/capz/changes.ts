// What counts as a change to a frozen field.
import { asWritten, differences, type Difference } from "../../engine/difference.js";
import { FieldPath } from "../../engine/field-path.js";
import { checkFrozen, type Freeze } from "../../engine/frozen.js";
import { isList, isObject, type Segment } from "../../engine/json.js";
import { annotationOf } from "../../engine/kube-object.js";
import type { Violation } from "../../engine/rule.js";
import type { AzureMachineSpec, NetworkInterface } from "./generated/types.js";
import type { VmView } from "./views.js";

const MAP_KEYS: readonly Segment[] = ["additionalTags", "settings", "protectedSettings"];
/** CAPZ keeps these, and the strings of an image, as pointers, so "" differs from absent. */
const OPTIONAL_STRINGS: readonly Segment[] = [
  "failureDomain",
  "providerID",
  "capacityReservationGroupID",
  "virtualMachineScaleSetID",
];
const TOPOLOGY_DRY_RUN = "topology.cluster.x-k8s.io/dry-run";

/** Drops empty strings and lists. An empty object stays, because it differs from an absent one. */
export function withoutUnset(value: unknown): unknown {
  if (isList(value)) return value.length > 0 ? value.map((item) => withoutUnset(item) ?? item) : undefined;
  if (!isObject(value)) return value === "" ? undefined : value;
  const entries = Object.entries(value).map(([key, child]) => [key, withoutUnset(child)]);
  return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}

export const inMachine: Freeze = { read: withoutUnset, advice: "create a new machine instead" };

function isNewEmptyValue({ path, from, to }: Difference): boolean {
  const { segments, last, parent } = path;
  if (parent && MAP_KEYS.includes(parent.last)) return true;
  return from === undefined && (isList(to) || segments.includes("image") || OPTIONAL_STRINGS.includes(last));
}

/** For a field that CAPZ compares as a Go value: there, a new `[]` or `""` can be a change. */
export function checkGoValue(path: FieldPath, from: unknown, to: unknown, advice: string): Violation[] {
  const hasNewEmptyValue = [...differences(from, to, FieldPath.of(path.last))].some(isNewEmptyValue);
  return checkFrozen(path, from, to, { advice, read: hasNewEmptyValue ? asWritten : withoutUnset });
}

/** The old spec, with the new one's spelling wherever CAPZ reads the two as the same value. */
export function respelled(old: AzureMachineSpec, spec: AzureMachineSpec): AzureMachineSpec {
  const copy = { ...old };
  for (const flag of ["allocatePublicIP", "enableIPForwarding"] as const) {
    if (!old[flag] && !spec[flag]) copy[flag] = spec[flag];
  }
  const maxPrice = spec.spotVMOptions?.maxPrice;
  if (maxPrice !== undefined && String(old.spotVMOptions?.maxPrice) === String(maxPrice)) {
    copy.spotVMOptions = { ...old.spotVMOptions, maxPrice };
  }
  return copy;
}

/** The interfaces without the fields that `capz/nic-immutable` checks. */
export function withoutNicNames(interfaces: readonly NetworkInterface[] = []): NetworkInterface[] {
  return interfaces.map((entry) => ({ ...entry, name: undefined, resourceGroup: undefined }));
}

/** Cluster API finds out whether a template must be replaced by sending the change as an annotated dry run. */
export function isTopologyProbe({ object, circumstances }: VmView): boolean {
  if (!circumstances.dryRun || object.kind !== "AzureMachineTemplate") return false;
  return annotationOf(object, TOPOLOGY_DRY_RUN) !== undefined;
}
