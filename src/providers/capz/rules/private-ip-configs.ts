import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { machineAndTemplate } from "../kinds.js";

export const privateIpConfigs: Rule = defineRule({
  id: "capz/private-ip-configs",
  kinds: machineAndTemplate,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "privateIPConfigs is not negative.",
  why: "Every network interface needs a private address.",
  fix: "Use 1 or more, or leave it out.",
  example: { base: "valid/azure-machine", change: { "/spec/networkInterfaces/0/privateIPConfigs": -1 } },
  *check({ vm, vmPath }) {
    for (const [index, { privateIPConfigs = 1 }] of (vm.networkInterfaces ?? []).entries()) {
      if (privateIPConfigs >= 0) continue;
      yield {
        path: vmPath.child("networkInterfaces", index, "privateIPConfigs"),
        message: `an interface cannot have ${privateIPConfigs} private addresses; use 1 or more`,
      };
    }
  },
});
