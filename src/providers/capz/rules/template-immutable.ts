import { childOf } from "../../../engine/json.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { checkGoValue, isTopologyProbe, respelled, withoutNicNames } from "../changes.js";
import { capz } from "../kinds.js";

export const templateImmutable: Rule = defineRule({
  id: "capz/template-immutable",
  kinds: [capz.template],
  levels: denyInEveryPreset,
  summary: "An AzureMachineTemplate's machine spec cannot change.",
  why: "Cluster API rolls machines when the reference to a template changes, and never notices an edit to the template itself.",
  fix: "Create a new template under another name, and change the deployment or control plane to refer to it.",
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
    const to = { ...vm, networkInterfaces: withoutNicNames(vm.networkInterfaces) };
    const advice = "create a new template, and refer to that one instead";
    for (const field of Object.keys({ ...from, ...to })) {
      yield* checkGoValue(template.vmPath.child(field), childOf(from, field), childOf(to, field), advice);
    }
  },
});
