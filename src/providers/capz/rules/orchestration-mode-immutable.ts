import { checkFrozen } from "../../../engine/frozen.js";
import { denyInStrict } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { withoutUnset } from "../changes.js";
import { capz } from "../kinds.js";
import { orchestrationModePath } from "../views.js";

export const orchestrationModeImmutable: Rule = defineRule({
  id: "capz/orchestration-mode-immutable",
  kinds: [capz.pool],
  levels: denyInStrict,
  summary: "An AzureMachinePool's orchestration mode cannot change.",
  why: "Azure cannot change the mode of an existing scale set.",
  fix: "Create a new pool in the other mode, then remove the old pool.",
  example: { base: "valid/azure-machine-pool", before: {}, change: { "/spec/orchestrationMode": "Flexible" } },
  checkUpdate: ({ spec }, old) =>
    checkFrozen(orchestrationModePath, old.spec.orchestrationMode, spec.orchestrationMode, {
      read: withoutUnset,
      advice: "create a new pool in that mode, then remove this one",
    }),
});
