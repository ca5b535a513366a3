import type { Rule } from "../../../engine/rule.js";
import { frozenInfrastructure } from "../../gardener/frozen.js";
import { azure } from "../kinds.js";

export const zonedImmutable: Rule = azure.shootRule({
  id: "azure/zoned-immutable",
  summary: "zoned cannot change after creation.",
  why: "The networks and machines of a cluster cannot be moved into or out of availability zones.",
  fix: "Restore zoned. To change it, create a new Shoot.",
  example: {
    base: "valid/azure-availability-set-shoot",
    before: {},
    change: {
      "/spec/provider/infrastructureConfig/zoned": true,
      "/spec/provider/workers/0/zones": ["1"],
      "/spec/provider/workers/1/zones": ["1"],
    },
  },
  checkUpdate: frozenInfrastructure([{ path: "zoned", read: Boolean }]),
});
