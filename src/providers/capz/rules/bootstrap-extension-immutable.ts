import { checkFrozen } from "../../../engine/frozen.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { machineAndPool } from "../kinds.js";
import { isPool } from "../views.js";

export const bootstrapExtensionImmutable: Rule = defineRule({
  id: "capz/bootstrap-extension-immutable",
  kinds: machineAndPool,
  levels: denyInEveryPreset,
  summary: "disableVMBootstrapExtension cannot change once it is set.",
  why: "CAPZ decides whether to install the extension when it creates a VM.",
  fix: "Keep the value, or create a new machine or pool.",
  example: {
    base: "valid/azure-machine",
    before: { "/spec/disableVMBootstrapExtension": true },
    change: { "/spec/disableVMBootstrapExtension": false },
  },
  checkUpdate(view, old) {
    const [from, to] = [old.vm.disableVMBootstrapExtension, view.vm.disableVMBootstrapExtension];
    const advice = `create a new ${isPool(view) ? "pool" : "machine"} instead`;
    return checkFrozen(view.vmPath.child("disableVMBootstrapExtension"), from, to, { onceSet: true, advice });
  },
});
