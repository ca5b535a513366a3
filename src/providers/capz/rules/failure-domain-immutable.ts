import { checkFrozen } from "../../../engine/frozen.js";
import { denyInStrict } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { inMachine } from "../changes.js";
import { capz } from "../kinds.js";

export const failureDomainImmutable: Rule = defineRule({
  id: "capz/failure-domain-immutable",
  kinds: [capz.machine],
  levels: denyInStrict,
  summary: "An AzureMachine's failure domain cannot change.",
  why: "A VM cannot move between zones, so the object would no longer say where it runs.",
  fix: "Create a new machine in the zone that you want, then delete the old one.",
  example: { base: "valid/azure-machine", before: {}, change: { "/spec/failureDomain": "2" } },
  checkUpdate: ({ vm, vmPath }, old) =>
    checkFrozen(vmPath.child("failureDomain"), old.vm.failureDomain, vm.failureDomain, inMachine),
});
