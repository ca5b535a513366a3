import { changeOf } from "../../../../engine/difference.js";
import { warnInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { capzServer } from "../kinds.js";
import { comparable } from "../stored-values.js";

export const vnetImmutable: ServerRule = defineServerRule({
  id: "capz/vnet-immutable",
  kinds: [capzServer.cluster],
  levels: warnInEveryPreset,
  summary: "Warns when the VNet's name or resource group changes.",
  why: "CAPZ accepts the change, but existing machines and load balancers stay in the old VNet.",
  fix: "Restore the value, or create a new cluster.",
  example: { base: "valid/azure-cluster", before: {}, change: { "/spec/networkSpec/vnet/name": "other" } },
  *checkUpdate({ network, given, networkPath }, old) {
    // capz/cluster-immutable reports a change to the group that the VNet inherits.
    const hasOwnGroup = [given, old.given].some((spec) => spec.networkSpec?.vnet?.resourceGroup);
    for (const field of hasOwnGroup ? (["name", "resourceGroup"] as const) : (["name"] as const)) {
      const change = changeOf(old.network.vnet[field], network.vnet[field], comparable);
      if (!change) continue;
      yield {
        path: networkPath.child("vnet", field),
        message: `the VNet's ${field} changes ${change}, but existing machines stay in the old VNet; undo the change, or create a new cluster`,
      };
    }
  },
});
