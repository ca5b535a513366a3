import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { machineAndTemplate, vmKinds } from "../kinds.js";

export const userIdentities: Rule = defineRule({
  id: "capz/user-identities",
  kinds: vmKinds,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "userAssignedIdentities is set exactly when identity is UserAssigned.",
  why: "UserAssigned has nothing to attach without the list, and any other identity would ignore it.",
  fix: "Set both, or neither.",
  example: { base: "valid/azure-machine", change: { "/spec/identity": "UserAssigned" } },
  *check({ access: { identity, userAssignedIdentities = [] }, accessPath }) {
    const isListed = userAssignedIdentities.length > 0;
    if (isListed === (identity === "UserAssigned")) return;
    yield {
      path: accessPath.child("userAssignedIdentities"),
      message: isListed
        ? `identity ${show(identity)} takes no userAssignedIdentities; use "UserAssigned", or remove the list`
        : 'identity "UserAssigned" needs userAssignedIdentities; list at least one, or use another identity',
      needs: [accessPath.child("identity")],
      restsOn: [identity, userAssignedIdentities],
    };
  },
});
