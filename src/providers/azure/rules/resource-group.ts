import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { frozenInfrastructure } from "../../gardener/frozen.js";
import { infrastructurePath } from "../../gardener/paths.js";
import { azure } from "../kinds.js";

const path = infrastructurePath.child("resourceGroup");

export const ownResourceGroup: Rule = azure.shootRule({
  id: "azure/resource-group",
  summary: "A new Shoot cannot set resourceGroup, and an existing Shoot cannot change it.",
  why: "The cluster's group is created and deleted with it, and resources are never moved between groups.",
  fix: "Leave resourceGroup out of a new Shoot, and unchanged in an existing one.",
  example: { change: { "/spec/provider/infrastructureConfig/resourceGroup": { name: "team-clusters" } } },
  *check({ infrastructure }) {
    if (!infrastructure?.resourceGroup) return;
    yield {
      path,
      message:
        `an existing resource group (${show(infrastructure.resourceGroup.name)}) is not supported; ` +
        "remove resourceGroup, and Gardener creates a group for the Shoot",
    };
  },
  checkUpdate: frozenInfrastructure(["resourceGroup"]),
});
