import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { changeBetween, isTopologyProbe, respelled, withoutNicNames } from "../changes.js";
import { capz } from "../kinds.js";

export const templateImmutable: Rule = defineRule({
  id: "capz/template-immutable",
  kinds: [capz.template],
  levels: denyInEveryPreset,
  summary: "An AzureMachineTemplate keeps its machine spec.",
  why: "Cluster API rolls machines when the reference to a template changes, and never notices an edit to the template itself.",
  fix: "Create a new template under another name, and point the deployment or control plane at it.",
  example: {
    base: "valid/azure-machine-template",
    before: {},
    change: { "/spec/template/spec/vmSize": "Standard_D8s_v5" },
  },
  *checkUpdate(template, old) {
    if (isTopologyProbe(template)) return;
    const { vm } = template;
    const from = { ...respelled(old.vm, vm), networkInterfaces: withoutNicNames(old.vm.networkInterfaces) };
    // CAPZ generates a key for a template that has none.
    from.sshPublicKey ||= vm.sshPublicKey;
    const change = changeBetween(from, { ...vm, networkInterfaces: withoutNicNames(vm.networkInterfaces) });
    if (!change) return;
    yield {
      path: template.vmPath,
      message: `a template cannot change ${change}; create a new template, and point its users at that`,
    };
  },
});
