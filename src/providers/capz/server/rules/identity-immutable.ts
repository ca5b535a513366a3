import { checkFrozen } from "../../../../engine/frozen.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { specPath } from "../../views.js";
import { capzServer } from "../kinds.js";
import { comparable } from "../stored-values.js";

export const identityImmutable: ServerRule = defineServerRule({
  id: "capz/identity-immutable",
  kinds: [capzServer.identity],
  levels: denyInEveryPreset,
  summary: "An AzureClusterIdentity's type cannot change.",
  why: "CAPZ refuses the change. A cluster's identityRef may change instead.",
  fix: "Create a new identity, and change the clusters to refer to it.",
  example: { base: "valid/azure-cluster-identity", before: {}, change: { "/spec/type": "UserAssignedMSI" } },
  checkUpdate: ({ spec }, old) =>
    checkFrozen(specPath.child("type"), old.spec.type, spec.type, {
      read: comparable,
      advice: "create a new identity, and refer to that one instead",
    }),
});
