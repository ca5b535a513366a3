import { warnInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import { capzServer } from "../kinds.js";

const ENVIRONMENTS = [
  "AzurePublicCloud",
  "AzureChinaCloud",
  "AzureUSGovernmentCloud",
  "AzureUSSecCloud",
  "AzureGermanCloud",
];

export const azureEnvironment: ServerRule = defineServerRule({
  id: "capz/azure-environment",
  kinds: [capzServer.cluster],
  levels: warnInEveryPreset,
  summary: "azureEnvironment is a cloud that CAPZ knows.",
  why: "CAPZ accepts any name, but its controller then fails, and the field cannot be corrected.",
  fix: `Use one of ${ENVIRONMENTS.join(", ")}, or leave it out.`,
  example: { base: "valid/azure-cluster", change: { "/spec/azureEnvironment": "AzureCloud" } },
  *check({ spec: { azureEnvironment }, specPath }) {
    if (ENVIRONMENTS.includes(azureEnvironment)) return;
    yield {
      path: specPath.child("azureEnvironment"),
      message: `CAPZ does not know the cloud ${show(azureEnvironment)}; use ${oneOf(ENVIRONMENTS, azureEnvironment)}`,
    };
  },
});
