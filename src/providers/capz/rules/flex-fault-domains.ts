import { isList, valueAt } from "../../../engine/json.js";
import { nameOf } from "../../../engine/kube-object.js";
import { warnInStrict } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { capz } from "../kinds.js";
import { ownersOf } from "../pool-lookup.js";
import { specPath } from "../views.js";

export const flexFaultDomains: Rule = defineRule({
  id: "capz/flex-fault-domains",
  kinds: [capz.pool],
  levels: warnInStrict,
  summary: "A Flexible pool in zones has one fault domain.",
  why: "Azure usually refuses a Flexible scale set that has both zones and several fault domains.",
  fix: "Set platformFaultDomainCount to 1, or leave it out.",
  example: {
    base: "valid/azure-machine-pool",
    change: { "/metadata/name": "batch", "/spec/orchestrationMode": "Flexible", "/spec/platformFaultDomainCount": 2 },
  },
  *check({ object, spec: { orchestrationMode, platformFaultDomainCount = 1 }, circumstances }) {
    if (orchestrationMode !== "Flexible" || platformFaultDomainCount <= 1) return;
    const zonal = ownersOf(object, circumstances.inventory).find((owner) => {
      const zones = valueAt(owner, ["spec", "failureDomains"]);
      return isList(zones) && zones.length > 0;
    });
    if (!zonal) return;
    yield {
      path: specPath.child("platformFaultDomainCount"),
      message:
        `Azure usually refuses ${platformFaultDomainCount} fault domains for a Flexible scale set in zones, ` +
        `and MachinePool ${show(nameOf(zonal))} has failureDomains; use 1`,
    };
  },
});
