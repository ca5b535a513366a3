import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { checkOptional, type TextFormat } from "../../gardener/text-format.js";
import { azure } from "../kinds.js";
import { vnetKindOf } from "../networks.js";
import { vnetPath } from "../paths.js";
import { armIdPattern, parseValidArmId, plainName } from "../text-formats.js";

const planId: TextFormat = {
  allowed: `${armIdPattern("Microsoft.Network/ddosProtectionPlans")}, with a NAME of ${plainName.allowed}`,
  fits: (text) => plainName.fits(parseValidArmId(text)?.name ?? ""),
};

export const ddosPlan: Rule = azure.shootRule({
  id: "azure/ddos-plan",
  summary: "ddosProtectionPlanID must be a resource id, and is allowed only if the VNet is created for the Shoot.",
  why: "The plan is attached when the VNet is created. An existing VNet is never changed.",
  fix: "Use the plan's full resource id. For an existing VNet, attach the plan in Azure instead.",
  example: { change: { "/spec/provider/infrastructureConfig/networks/vnet/ddosProtectionPlanID": "shield" } },
  *check({ infrastructure }) {
    const vnet = infrastructure?.networks?.vnet;
    if (vnet?.ddosProtectionPlanID === undefined) return;
    if (vnetKindOf(vnet) === "existing") {
      yield {
        path: vnetPath.child("ddosProtectionPlanID"),
        message: `a DDoS plan cannot be set for the existing VNet ${show(vnet.name)}; remove it, and attach the plan in Azure`,
      };
    } else {
      yield* checkOptional(planId, vnet, "ddosProtectionPlanID", vnetPath);
    }
  },
});
