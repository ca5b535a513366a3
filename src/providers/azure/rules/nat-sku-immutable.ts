import type { Rule } from "../../../engine/rule.js";
import { immutable } from "../../gardener/frozen.js";
import { valuesByKey } from "../../gardener/values-by-key.js";
import { azure } from "../kinds.js";
import { gatewaysOf } from "../networks.js";

export const natSkuImmutable: Rule = azure.shootRule({
  id: "azure/nat-sku-immutable",
  summary: "The SKU of a NAT gateway cannot change.",
  why: "Azure cannot change the SKU of an existing gateway.",
  fix: "Remove the natGateway block in one update, and add it with the new SKU in the next.",
  example: {
    before: { "/spec/provider/infrastructureConfig/networks/natGateway": { enabled: true } },
    change: { "/spec/provider/infrastructureConfig/networks/natGateway/sku": "StandardV2" },
  },
  *checkUpdate(shoot, old) {
    const gateways = gatewaysOf(shoot);
    if (gateways.length === 0) return;
    const formerSkus = valuesByKey(gatewaysOf(old).map(({ subnet, sku }) => [subnet, sku]));
    for (const { subnet, sku, path } of gateways) {
      const former = formerSkus.get(subnet);
      if (!former || former.has(sku)) continue;
      const [from] = former;
      const advice = "remove the natGateway in one update, and add it again in the next";
      yield* immutable(path.child("sku"), from, sku, { advice });
    }
  },
});
