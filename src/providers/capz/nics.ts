// Which NICs in Azure the entries of `networkInterfaces` stand for. Machines are read as unchecked objects.
import type { Index, Inventory } from "../../engine/inventory.js";
import { isList, stringAt, valueAt } from "../../engine/json.js";
import { nameOf, namespaceOf, type KubeObject } from "../../engine/kube-object.js";
import { azureClusterOf, clusterNameOf } from "./cluster-lookup.js";
import { azureMachines, azureMachineTemplates } from "./resources.js";

const LONGEST_WINDOWS_NAME = 15;

interface NicEntry {
  /** In `networkInterfaces`; 0 is the primary NIC. */
  readonly index: number;
  /** Whether the entry gives the name, rather than getting a generated one. */
  readonly named: boolean;
  readonly name: string;
  readonly resourceGroup: string | undefined;
}

/** The subscription, and a resource group that the entry leaves out, are undefined until the AzureCluster is found. */
export interface Nic extends NicEntry {
  readonly subscriptionId: string | undefined;
  /** Equal for entries that stand for the same NIC. */
  readonly key: string;
}

/** The name in Azure of an AzureMachine's VM. */
export function vmNameOf(machine: object): string {
  const providerId = stringAt(machine, ["spec", "providerID"]);
  if (providerId) return providerId.slice(providerId.lastIndexOf("/") + 1);
  const name = nameOf(machine);
  const isWindows = stringAt(machine, ["spec", "osDisk", "osType"]) === "Windows";
  if (!isWindows || name.length <= LONGEST_WINDOWS_NAME) return name;
  return `${name.slice(0, 9).replace(/-$/, "")}-${name.slice(-5)}`;
}

export function generatedNicName(vmName: string, index: number, total: number): string {
  return total === 1 ? `${vmName}-nic` : `${vmName}-nic-${index}`;
}

function entriesOf(object: object): NicEntry[] {
  const isTemplate = stringAt(object, ["kind"]) === azureMachineTemplates.kind;
  const listed = valueAt(object, [...(isTemplate ? ["spec", "template"] : []), "spec", "networkInterfaces"]);
  const list = isList(listed) && listed.length > 0 ? listed : [{}];
  const vmName = isTemplate || nameOf(object) === "" ? undefined : vmNameOf(object);
  return list.flatMap((entry, index) => {
    const given = stringAt(entry, ["name"]);
    const name = given || (vmName && generatedNicName(vmName, index, list.length));
    const resourceGroup = stringAt(entry, ["resourceGroup"]) || undefined;
    return name ? { index, named: Boolean(given), name, resourceGroup } : [];
  });
}

/** The NICs of an AzureMachine or a template. An unnamed entry is left out if there is no VM to name it after. */
export function nicsOf(object: object, inventory: Inventory): Nic[] {
  const cluster = azureClusterOf(object, inventory);
  const subscriptionId = cluster?.subscriptionId;
  // Whatever a missing part turns out to be, it is the same for all machines of one cluster.
  const unknown = [namespaceOf(object), clusterNameOf(object)];
  return entriesOf(object).map(({ index, named, name, resourceGroup = cluster?.resourceGroup }) => {
    const key = JSON.stringify([subscriptionId, resourceGroup, name].map((part) => part?.toLowerCase() ?? unknown));
    return { index, named, name, resourceGroup, subscriptionId, key };
  });
}

// By name alone: the rest of a key depends on the AzureCluster, which may arrive or change after the machine.
const machinesByNicName: Index = {
  resource: azureMachines,
  keysOf: (machine) => entriesOf(machine).map(({ name }) => name.toLowerCase()),
};

/** By the key of each of these NICs, the AzureMachines other than this one that list it. */
export function otherHolders(machine: object, nics: readonly Nic[], inventory: Inventory): Map<string, KubeObject[]> {
  const names = new Set(nics.map(({ name }) => name.toLowerCase()));
  const candidates = new Set([...names].flatMap((name) => inventory.find(machinesByNicName, name)));
  const holders = new Map(nics.map(({ key }): [string, KubeObject[]] => [key, []]));
  for (const other of candidates) {
    if (nameOf(other) === nameOf(machine) && namespaceOf(other) === namespaceOf(machine)) continue;
    for (const { key } of nicsOf(other, inventory)) holders.get(key)?.push(other);
  }
  return holders;
}
