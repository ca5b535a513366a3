import type { Rule } from "../../../engine/rule.js";
import { inInfrastructure } from "../../gardener/fields.js";
import { required } from "../../gardener/text-format.js";
import { azure } from "../kinds.js";
import { groupName, plainName } from "../text-formats.js";

export const managedIdentity: Rule = azure.shootRule({
  id: "azure/identity",
  summary: "A managed identity needs a valid name and resource group.",
  why: "The identity is looked up by name and resource group, and attached to every machine.",
  fix: "Give the name and resourceGroup of an existing managed identity, or remove identity.",
  example: { change: { "/spec/provider/infrastructureConfig/identity": { name: "nodes" } } },
  check: inInfrastructure({ "identity.name": required(plainName), "identity.resourceGroup": required(groupName) }),
});
