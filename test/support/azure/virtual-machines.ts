import type { FakeAzure } from "./fake-azure.js";
import { ArmError, sameId, type Wire } from "./route.js";

export const VIRTUAL_MACHINES = "Microsoft.Compute/virtualMachines";

/** Creates a VM from wire-format `properties`, which may name a `virtualMachineScaleSet` and a `networkProfile`. */
export function addVirtualMachine(azure: FakeAzure, group: string, name: string, properties: Wire = {}): Wire {
  const id = azure.idOf(group, VIRTUAL_MACHINES, name);
  const nics = referencedNics(properties).map((reference) => azure.resources.get(reference.id));
  const taken = nics.find((nic) => nic.properties.virtualMachine && !sameId(nic.properties.virtualMachine.id, id));
  if (taken) throw new ArmError(400, "NicInUse", `The network interface ${taken.id} is used by another VM.`);
  const machine = azure.resources.put(id, {
    location: "westeurope",
    properties: { provisioningState: "Succeeded", ...properties },
  });
  for (const nic of nics) nic.properties.virtualMachine = { id: machine.id };
  return machine;
}

/** Deletes a VM, and with it each NIC that it refers to with the delete option `Delete`. */
export function removeVirtualMachine(azure: FakeAzure, id: string) {
  for (const reference of referencedNics(azure.resources.get(id).properties)) {
    delete azure.resources.get(reference.id).properties.virtualMachine;
    if (reference.properties?.deleteOption === "Delete") azure.resources.remove(reference.id);
  }
  azure.resources.remove(id);
}

/** The members of a Flexible scale set. */
export const machinesIn = (azure: FakeAzure, scaleSetId: string): Wire[] =>
  azure.resources.ofType(VIRTUAL_MACHINES).filter((vm) => sameId(vm.properties.virtualMachineScaleSet?.id, scaleSetId));

const referencedNics = (properties: Wire): Wire[] => properties.networkProfile?.networkInterfaces ?? [];
