import type { FakeAzure } from "./fake-azure.js";
import { ArmError, page, type ArmRequest, type Route, type Wire } from "./route.js";
import { addVirtualMachine, machinesIn, removeVirtualMachine, VIRTUAL_MACHINES } from "./virtual-machines.js";

const INSTANCES = "Microsoft.Compute/virtualMachineScaleSets/*/virtualMachines";
const isFlexible = (scaleSet: Wire) => scaleSet.properties.orchestrationMode === "Flexible";
/** Gives each member a later time of creation, and each Flexible one its name. */
let made = 0;

/** In either mode, the oldest first. */
export const membersIn = (azure: FakeAzure, scaleSet: Wire): Wire[] =>
  isFlexible(scaleSet) ? machinesIn(azure, scaleSet.id) : azure.resources.under(`${scaleSet.id}/virtualMachines`);

function addMember(azure: FakeAzure, scaleSet: Wire) {
  const properties = {
    provisioningState: "Succeeded",
    timeCreated: new Date(Date.UTC(2020, 0, 1, 0, ++made)).toISOString(),
    hardwareProfile: { vmSize: scaleSet.sku.name },
    storageProfile: { imageReference: scaleSet.properties.virtualMachineProfile.storageProfile?.imageReference },
  };
  if (isFlexible(scaleSet)) {
    const name = `${scaleSet.name}_${made.toString(16).padStart(8, "0")}`;
    const joined = { ...properties, virtualMachineScaleSet: { id: scaleSet.id.toLowerCase() } };
    addVirtualMachine(azure, scaleSet.id.split("/")[4], name, joined).tags = scaleSet.tags;
    return;
  }
  // The lowest free id, since Azure may use one again.
  let instanceId = 0;
  const idOf = () => `${scaleSet.id}/virtualMachines/${instanceId}`;
  while (azure.resources.find(idOf())) instanceId++;
  const instance = {
    location: scaleSet.location,
    instanceId: String(instanceId),
    properties: { ...properties, latestModelApplied: true },
  };
  azure.resources.put(idOf(), instance).name = `${scaleSet.name}_${instanceId}`;
}

/** Below the number of members, Azure chooses the victims itself. */
export function matchCapacity(azure: FakeAzure, scaleSet: Wire) {
  if (scaleSet.sku?.capacity === undefined) return;
  const members = membersIn(azure, scaleSet);
  for (let count = members.length; count < scaleSet.sku.capacity; count++) addMember(azure, scaleSet);
  for (const { id } of members.slice(scaleSet.sku.capacity)) removeVirtualMachine(azure, id);
}

function deleteMember({ azure, id }: ArmRequest, scaleSetIdOf: (member: Wire) => string | undefined) {
  const member = azure.resources.find(id);
  if (!member) return { status: 204 };
  member.properties.provisioningState = "Deleting";
  const effect = {
    finish() {
      if (azure.resources.find(id) !== member) return;
      removeVirtualMachine(azure, id);
      const scaleSet = azure.resources.find(scaleSetIdOf(member) ?? "");
      if (scaleSet?.sku) azure.resources.put(scaleSet.id, scaleSet).sku.capacity--;
    },
    fail: () => (member.properties.provisioningState = "Failed"),
  };
  return { status: 202, headers: azure.operations.start(effect, { location: true }) };
}

const parentOf = (id: string) => id.split("/").slice(0, 9).join("/");

/** For a Flexible set Azure would answer with bare ids at best, so using this API for one is an error here. */
function checkUniform({ azure, id }: ArmRequest) {
  if (isFlexible(azure.resources.get(parentOf(id)))) {
    throw new ArmError(400, "BadRequest", "The operation is not allowed on a Flexible scale set.");
  }
}

export const memberRoutes: Route[] = [
  {
    method: "GET",
    path: INSTANCES,
    handle(request) {
      checkUniform(request);
      return page(request, request.azure.resources.under(request.id));
    },
  },
  {
    method: "DELETE",
    path: `${INSTANCES}/*`,
    handle(request) {
      checkUniform(request);
      return deleteMember(request, ({ id }) => parentOf(id));
    },
  },
  {
    method: "GET",
    path: VIRTUAL_MACHINES,
    handle(request) {
      const filter = request.url.searchParams.get("$filter");
      if (filter === null) return page(request, request.azure.resources.under(request.id));
      const [, scaleSetId] = /^'virtualMachineScaleSet\/id' eq '(.+)'$/.exec(filter) ?? [];
      if (!scaleSetId) throw new ArmError(400, "InvalidParameter", "The filter is not valid.");
      return page(request, machinesIn(request.azure, scaleSetId));
    },
  },
  {
    method: "DELETE",
    path: `${VIRTUAL_MACHINES}/*`,
    handle: (request) => deleteMember(request, ({ properties }) => properties.virtualMachineScaleSet?.id),
  },
];
