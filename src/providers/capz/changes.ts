// What counts as a change to a frozen field.
import { describeChange } from "../../engine/difference.js";
import { isList, isObject, sameJson, type Segment } from "../../engine/json.js";
import { annotationOf } from "../../engine/kube-object.js";
import { parseQuantity, sameQuantity } from "../formats/quantity.js";
import type { AzureMachineSpec, NetworkInterface } from "./generated/types.js";
import type { VmView } from "./views.js";

export const SECRET_KEYS: readonly Segment[] = ["sshPublicKey", "protectedSettings"];
const TOPOLOGY_DRY_RUN = "topology.cluster.x-k8s.io/dry-run";

/** CAPZ drops empty strings and lists whenever it writes an object back, but keeps an empty object. */
export function withoutUnset(value: unknown): unknown {
  if (isList(value)) return value.length > 0 ? value.map((item) => withoutUnset(item) ?? item) : undefined;
  if (!isObject(value)) return value === "" ? undefined : value;
  const entries = Object.entries(value).map(([key, child]) => [key, withoutUnset(child)]);
  return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}

/** What changed, to follow "cannot change"; undefined if nothing did. */
export function changeBetween(from: unknown, to: unknown): string | undefined {
  if (sameJson(from, to)) return undefined;
  const [before, after] = [withoutUnset(from), withoutUnset(to)];
  return sameJson(before, after) ? undefined : describeChange(before, after, SECRET_KEYS);
}

function samePrice(left: string | number | undefined, right: string | number | undefined): boolean {
  if (left === undefined || right === undefined) return false;
  const [one, other] = [parseQuantity(left), parseQuantity(right)];
  return one !== undefined && other !== undefined && sameQuantity(one, other);
}

/** The old spec, with the new one's spelling wherever the two mean the same. */
export function respelled(old: AzureMachineSpec, spec: AzureMachineSpec): AzureMachineSpec {
  const copy = { ...old };
  for (const flag of ["allocatePublicIP", "enableIPForwarding"] as const) {
    if (!old[flag] && !spec[flag]) copy[flag] = spec[flag];
  }
  const maxPrice = spec.spotVMOptions?.maxPrice;
  if (samePrice(old.spotVMOptions?.maxPrice, maxPrice)) copy.spotVMOptions = { ...old.spotVMOptions, maxPrice };
  return copy;
}

/** The interfaces without the fields that `capz/nic-immutable` looks after. */
export function withoutNicNames(interfaces: readonly NetworkInterface[] = []): NetworkInterface[] {
  return interfaces.map((entry) => ({ ...entry, name: undefined, resourceGroup: undefined }));
}

/** Cluster API learns whether a template needs replacing by trying the change in a marked dry run. */
export function isTopologyProbe({ object, circumstances }: VmView): boolean {
  if (!circumstances.dryRun || object.kind !== "AzureMachineTemplate") return false;
  return annotationOf(object, TOPOLOGY_DRY_RUN) !== undefined;
}
