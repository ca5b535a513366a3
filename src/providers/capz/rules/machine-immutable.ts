import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { changeBetween, respelled } from "../changes.js";
import { roleNameOf } from "../identity.js";
import { capz } from "../kinds.js";
import { specPath, type MachineView } from "../views.js";

const FROZEN = [
  "image",
  "identity",
  "userAssignedIdentities",
  "osDisk",
  "dataDisks",
  "sshPublicKey",
  "allocatePublicIP",
  "enableIPForwarding",
  "spotVMOptions",
  "securityProfile",
  "capacityReservationGroupID",
  "virtualMachineScaleSetID",
  "disableExtensionOperations",
] as const;
const ROLE_FIELDS = ["systemAssignedIdentityRole", "roleAssignmentName"] as const;

/** CAPZ moves the name from the deprecated field, and fills in the other two whenever they are missing. */
function roleChange(machine: MachineView, old: MachineView): string | undefined {
  const comparable = (view: MachineView, other: MachineView): object => {
    const [own, others] = [view.vm.systemAssignedIdentityRole, other.vm.systemAssignedIdentityRole];
    return {
      name: roleNameOf(view),
      scope: others?.scope && own?.scope,
      definitionID: others?.definitionID && own?.definitionID,
    };
  };
  return changeBetween(comparable(old, machine), comparable(machine, old));
}

function* changes(machine: MachineView, old: MachineView): Generator<[field: string, change: string | undefined]> {
  const [from, to] = [respelled(old.vm, machine.vm), machine.vm];
  for (const field of FROZEN) yield [field, changeBetween(from[field], to[field])];
  if (from.identity === "SystemAssigned" && to.identity === "SystemAssigned") {
    yield ["systemAssignedIdentityRole", roleChange(machine, old)];
  } else {
    for (const field of ROLE_FIELDS) yield [field, changeBetween(from[field], to[field])];
  }
  // A machine from before this field existed may choose once.
  if (old.received.spec?.diagnostics) yield ["diagnostics", changeBetween(from.diagnostics, to.diagnostics)];
}

export const machineImmutable: Rule = defineRule({
  id: "capz/machine-immutable",
  kinds: [capz.machine],
  levels: denyInEveryPreset,
  summary: "An AzureMachine keeps its image, disks, identity and whatever else its VM was built with.",
  why: "CAPZ applies these settings only when it creates the VM.",
  fix: "Create a new machine. If a deployment or a control plane owns it, point that at a new template.",
  example: { base: "valid/azure-machine", before: {}, change: { "/spec/osDisk/diskSizeGB": 256 } },
  *checkUpdate(machine, old) {
    for (const [field, change] of changes(machine, old)) {
      if (!change) continue;
      const detail = field === "sshPublicKey" ? "" : ` ${change}`;
      yield { path: specPath.child(field), message: `${field} cannot change${detail}; create a new machine instead` };
    }
  },
});
