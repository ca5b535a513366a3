import type { FieldPath } from "../../../../engine/field-path.js";
import { checkFrozen } from "../../../../engine/frozen.js";
import { isObject, valueAt } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { capzServer } from "../kinds.js";
import { comparable, inCluster } from "../stored-values.js";

const FROZEN = [
  ["location"],
  ["resourceGroup"],
  ["subscriptionID"],
  ["azureEnvironment"],
  ["cloudProviderConfigOverrides"],
  ["networkSpec", "privateDNSZone"],
  ["networkSpec", "privateDNSZoneName"],
  ["networkSpec", "privateDNSZoneResourceGroup"],
  ["networkSpec", "controlPlaneOutboundLB"],
];
const FROZEN_ONCE_SET = [
  ["controlPlaneEndpoint", "host"],
  ["controlPlaneEndpoint", "port"],
  ["bastionSpec", "azureBastion"],
];

function checkField(name: string, path: FieldPath, from: unknown, to: unknown): Violation[] {
  if (isObject(from) === isObject(to) || !comparable(from ?? to))
    return checkFrozen(path, from, to, { ...inCluster, name });
  // Listing the default fields of a whole bastion or load balancer would only confuse.
  return [{ path, message: `${name} cannot be ${from ? "removed" : "added later"}; ${inCluster.advice}` }];
}

export const clusterImmutable: ServerRule = defineServerRule({
  id: "capz/cluster-immutable",
  kinds: [capzServer.cluster],
  levels: denyInEveryPreset,
  summary:
    "An AzureCluster's location, resource group, subscription, endpoint, private DNS zone and bastion cannot change.",
  why: "CAPZ cannot move or replace these resources. The endpoint and the bastion may be added later, but not changed.",
  fix: "Restore the value, or create a new cluster.",
  example: { base: "valid/azure-cluster", before: {}, change: { "/spec/location": "northeurope" } },
  *checkUpdate({ spec, specPath }, old) {
    for (const field of [...FROZEN, ...FROZEN_ONCE_SET.filter((each) => valueAt(old.spec, each))]) {
      yield* checkField(field.join("."), specPath.child(...field), valueAt(old.spec, field), valueAt(spec, field));
    }
  },
});
