import { checkFrozen } from "../../../engine/frozen.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule, type Violation } from "../../../engine/rule.js";
import { inMachine, withoutNicNames } from "../changes.js";
import { capz } from "../kinds.js";
import { specPath, type MachineView } from "../views.js";

function checkInterfaces({ vm }: MachineView, old: MachineView): Violation[] {
  const [from, to] = [withoutNicNames(old.vm.networkInterfaces), withoutNicNames(vm.networkInterfaces)];
  // The default interface is missing only if a deprecated field has the wrong type. Fixing that field must be allowed.
  if (!from[0]) return [];
  from[0].subnetName ||= to[0]?.subnetName;
  return checkFrozen(specPath.child("networkInterfaces"), from, to, inMachine);
}

export const machineNetworkImmutable: Rule = defineRule({
  id: "capz/machine-network-immutable",
  kinds: [capz.machine],
  levels: denyInEveryPreset,
  summary: "An AzureMachine's network interfaces cannot change.",
  why: "CAPZ creates the NICs once, with the VM. Only the first NIC's subnet may be set later, because the controller fills it in.",
  fix: "Create a new machine. If a deployment or a control plane owns it, change that to refer to a new template.",
  example: { base: "valid/azure-machine", before: {}, change: { "/spec/networkInterfaces/0/subnetName": "storage" } },
  *checkUpdate(machine, old) {
    yield* checkInterfaces(machine, old);
    const [from, to] = [old.received.spec?.acceleratedNetworking, machine.vm.acceleratedNetworking];
    if (to !== undefined) yield* checkFrozen(specPath.child("acceleratedNetworking"), from, to, inMachine);
  },
});
