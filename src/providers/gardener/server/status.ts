// What a Shoot's status allows. Only a dump shows it.
import { isDump } from "../../../engine/kube-object.js";
import type { ShootStatus } from "../generated/types.js";
import type { WholeShootView } from "./kind.js";

/** The status that Gardener judges a write with: empty at creation, and undefined if the earlier state is a file. */
export function knownStatus(old: WholeShootView | undefined): ShootStatus | undefined {
  if (!old) return {};
  return isDump(old.object) ? old.object.status : undefined;
}

/** Also while it wakes up. */
export function isHibernated({ spec }: WholeShootView, old: WholeShootView | undefined): boolean {
  return spec.hibernation?.enabled === true || old?.object.status?.hibernated === true;
}

/** Whether it has been created, and is not being moved or deleted. */
export function isReconcilable({ lastOperation: { type, state } = {} }: ShootStatus): boolean {
  return type === "Reconcile" || ((type === "Create" || type === "Restore") && state === "Succeeded");
}

export function sameResources(left: readonly string[] = [], right: readonly string[] = []): boolean {
  const [ours, theirs] = [new Set(left), new Set(right)];
  return ours.size === theirs.size && left.every((resource) => theirs.has(resource));
}

/** Whether etcd does not yet encrypt just the resources that this Shoot lists. */
export function isEncryptionRollingOut({ spec }: WholeShootView, { credentials }: ShootStatus): boolean {
  const wanted = spec.kubernetes?.kubeAPIServer?.encryptionConfig?.resources;
  return !sameResources(wanted, credentials?.encryptionAtRest?.resources);
}
