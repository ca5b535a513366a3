import { checkFrozen, frozen } from "../../../engine/frozen.js";
import { sameJson } from "../../../engine/json.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule, type Violation } from "../../../engine/rule.js";
import { checkGoValue, inMachine, respelled } from "../changes.js";
import { azureClusterOf } from "../cluster-lookup.js";
import type { AzureMachineSpec } from "../generated/types.js";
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

const CONTRIBUTOR = "b24988ac-6180-42a0-ab88-20f7382dd24c";
const DEFAULT_SCOPE = /^\/subscriptions\/([^/]+)\/?$/;
const DEFAULT_DEFINITION = new RegExp(
  `^/subscriptions/([^/]+)/providers/Microsoft\\.Authorization/roleDefinitions/${CONTRIBUTOR}$`,
);

/** The role without the values that CAPZ fills in whenever they are unset: the cluster's subscription, and Contributor. */
function comparableRole(machine: MachineView): object {
  const subscription = azureClusterOf(machine.object, machine.circumstances.inventory)?.subscriptionId;
  const unlessDefault = (pattern: RegExp, value = ""): string => {
    const found = pattern.exec(value)?.[1];
    return found !== undefined && found === (subscription ?? found) ? "" : value;
  };
  const role = machine.vm.systemAssignedIdentityRole;
  return {
    name: roleNameOf(machine),
    scope: unlessDefault(DEFAULT_SCOPE, role?.scope),
    definitionID: unlessDefault(DEFAULT_DEFINITION, role?.definitionID),
    // CAPZ moves the deprecated field into the role, unless the role has a name already.
    roleAssignmentName: role?.name && machine.vm.roleAssignmentName,
  };
}

function checkRole(machine: MachineView, old: MachineView): Violation[] {
  const written = ({ vm }: MachineView): unknown[] => ROLE_FIELDS.map((field) => vm[field]);
  if (sameJson(written(machine), written(old))) return [];
  return checkFrozen(
    specPath.child("systemAssignedIdentityRole"),
    comparableRole(old),
    comparableRole(machine),
    inMachine,
  );
}

const checkRoleAsWritten = frozen<AzureMachineSpec>(ROLE_FIELDS, inMachine);

export const machineImmutable: Rule = defineRule({
  id: "capz/machine-immutable",
  kinds: [capz.machine],
  levels: denyInEveryPreset,
  summary: "An AzureMachine's image, disks, identity and other creation settings cannot change.",
  why: "CAPZ applies these settings only when it creates the VM.",
  fix: "Create a new machine. If a deployment or a control plane owns it, change that to refer to a new template.",
  example: { base: "valid/azure-machine", before: {}, change: { "/spec/osDisk/diskSizeGB": 256 } },
  *checkUpdate(machine, old) {
    const [from, to] = [respelled(old.vm, machine.vm), machine.vm];
    for (const field of FROZEN) yield* checkGoValue(specPath.child(field), from[field], to[field], inMachine.advice);
    const hasOwnIdentity = from.identity === "SystemAssigned" && to.identity === "SystemAssigned";
    yield* hasOwnIdentity ? checkRole(machine, old) : checkRoleAsWritten(to, from, specPath);
    // A machine that was created before this field existed may set it once.
    if (!old.received.spec?.diagnostics) return;
    yield* checkFrozen(specPath.child("diagnostics"), from.diagnostics, to.diagnostics, inMachine);
  },
});
