// The extensions that a Shoot needs, and the ControllerRegistrations that provide them.
import type { FieldPath } from "../../../engine/field-path.js";
import { cachedPerRevision, type Index } from "../../../engine/inventory.js";
import { childOf, listAt, stringAt } from "../../../engine/json.js";
import { groupBy, itemsOf } from "../../../engine/lists.js";
import type { Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { dnsProvidersPath, networkingPath, specPath } from "../paths.js";
import { controllerRegistrations } from "../resources.js";
import type { WholeShootView } from "./kind.js";
import { adviceOnMissing } from "./not-found.js";

const allRegistrations: Index = { resource: controllerRegistrations, keysOf: () => [""] };

/** The registrations' unchecked entries for one kind of extension, by type. */
const registered = cachedPerRevision((inventory, kind) => {
  const entries = inventory.find(allRegistrations, "").flatMap((each) => listAt(each, ["spec", "resources"]));
  return groupBy(
    entries.filter((entry) => childOf(entry, "kind") === kind),
    (entry) => stringAt(entry, ["type"]) ?? "",
  );
});

function* neededBy({
  spec,
  pools,
  hasPools,
}: WholeShootView): Generator<[kind: string, type: string | undefined, path: FieldPath]> {
  if (hasPools) {
    for (const kind of ["Infrastructure", "ControlPlane", "Worker"])
      yield [kind, spec.provider?.type, specPath.child("provider", "type")];
    yield ["Network", spec.networking?.type, networkingPath.child("type")];
  }
  for (const [{ type, primary }, path] of itemsOf(spec.dns?.providers, dnsProvidersPath))
    if (primary && type !== "unmanaged") yield ["DNSRecord", type, path.child("type")];
  for (const [{ type }, path] of itemsOf(spec.extensions, specPath.child("extensions")))
    yield ["Extension", type, path.child("type")];
  for (const { worker, path } of pools) {
    yield ["OperatingSystemConfig", worker.machine?.image?.name, path.child("machine", "image", "name")];
    for (const [{ type }, at] of itemsOf(worker.cri?.containerRuntimes, path.child("cri", "containerRuntimes")))
      yield ["ContainerRuntime", type, at.child("type")];
  }
}

function isForShoots(entry: unknown): boolean {
  const clusters = listAt(entry, ["clusterCompatibility"]);
  return clusters.length === 0 || clusters.includes("shoot");
}

export function* checkExtensions(shoot: WholeShootView): Generator<Violation> {
  if (shoot.circumstances.inventory.find(allRegistrations, "").length === 0) return;
  let lastMissing: string | undefined;
  for (const [kind, type, path] of neededBy(shoot)) {
    const byType = registered(shoot.circumstances.inventory, kind);
    // Every landscape has the other kinds, so without an entry they are registered elsewhere. It may have no Extension.
    if (!type || (byType.size === 0 && kind !== "Extension")) continue;
    const entries = byType.get(type) ?? [];
    const primary = entries.find((entry) => childOf(entry, "primary") !== false);
    if (!primary) {
      // A provider has three kinds of extension, and gets one warning.
      if (lastMissing === path.toString()) continue;
      lastMissing = path.toString();
      const others = [...byType.keys()].filter((other) => other !== type);
      const message = `no ControllerRegistration at hand provides the ${kind} type ${show(type)}; ${adviceOnMissing(type, others)}`;
      yield { path, message, warnOnly: true };
    } else if (!isForShoots(primary)) {
      yield {
        path,
        message: `extension ${show(type)} is not registered for Shoots; remove it, or add "shoot" to its clusterCompatibility`,
      };
    } else if (
      kind === "Extension" &&
      shoot.isWorkerless &&
      !entries.some((entry) => childOf(entry, "workerlessSupported") === true)
    ) {
      yield { path, message: `extension ${show(type)} does not support workerless Shoots; remove it` };
    }
  }
}
