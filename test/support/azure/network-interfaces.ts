import { randomUUID } from "node:crypto";
import type { FakeAzure } from "./fake-azure.js";
import { ArmError, checkLocation, checkTags, page, type Route, type Wire } from "./route.js";

export const NETWORK_INTERFACES = "Microsoft.Network/networkInterfaces";
const NAME = /^[a-z0-9]([\w.-]{0,78}\w)?$/i;

/** Puts a finished NIC there, as someone else's earlier request would have. */
export function addNetworkInterface(
  azure: FakeAzure,
  group: string,
  name: string,
  tags?: Record<string, string>,
): Wire {
  const subnet = { id: azure.idOf(group, "Microsoft.Network/virtualNetworks", "theirs/subnets/default") };
  const properties = { ipConfigurations: [{ name: "ipconfig1", properties: { subnet } }] };
  return store(azure, azure.idOf(group, NETWORK_INTERFACES, name), { location: "westeurope", tags, properties });
}

function store(azure: FakeAzure, id: string, body: Wire): Wire {
  const ipConfigurations = body.properties.ipConfigurations.map(({ name, properties }: Wire, index: number) => ({
    id: `${id}/ipConfigurations/${name}`,
    name,
    properties: {
      primary: index === 0,
      privateIPAllocationMethod: "Dynamic",
      privateIPAddress: `10.1.${index}.${4 + azure.resources.all().length}`,
      ...properties,
    },
  }));
  const { resourceGuid = randomUUID(), virtualMachine } = azure.resources.find(id)?.properties ?? {};
  const properties = { ...body.properties, ipConfigurations, resourceGuid, virtualMachine };
  return azure.resources.put(id, { ...body, properties: { ...properties, provisioningState: "Succeeded" } });
}

export const networkInterfaceRoutes: Route[] = [
  {
    method: "GET",
    path: NETWORK_INTERFACES,
    handle: (request) => page(request, request.azure.resources.under(request.id)),
  },
  {
    method: "GET",
    path: `${NETWORK_INTERFACES}/*`,
    handle: ({ azure, id }) => ({ status: 200, body: azure.resources.get(id) }),
  },
  {
    // Conditional headers are ignored here, since nothing confirms that Azure honours them for a NIC.
    method: "PUT",
    path: `${NETWORK_INTERFACES}/*`,
    handle({ azure, id, names: [name], body }) {
      const existing = azure.resources.find(id);
      const configurations: Wire[] = body.properties?.ipConfigurations ?? [];
      if (!NAME.test(name)) throw new ArmError(400, "InvalidResourceName", `The name '${name}' is not valid.`);
      if (configurations.length === 0 || configurations.some((each) => !each.name || !each.properties?.subnet?.id)) {
        throw new ArmError(400, "InvalidRequestFormat", "Every IP configuration needs a name and a subnet.");
      }
      checkLocation(body, existing);
      checkTags(body.tags);
      const stored = store(azure, id, body);
      const headers = azure.operations.start({
        finish: () => {},
        fail: () => (stored.properties.provisioningState = "Failed"),
      });
      return { status: existing ? 200 : 201, headers, body: stored };
    },
  },
  {
    method: "PATCH",
    path: `${NETWORK_INTERFACES}/*`,
    handle({ azure, id, body }) {
      checkTags(body.tags);
      return { status: 200, body: azure.resources.put(id, { ...azure.resources.get(id), tags: body.tags }) };
    },
  },
  {
    method: "DELETE",
    path: `${NETWORK_INTERFACES}/*`,
    handle({ azure, id }) {
      const existing = azure.resources.find(id);
      if (!existing) return { status: 204 };
      const holder = existing.properties.virtualMachine?.id;
      if (holder)
        throw new ArmError(400, "NicInUse", `Network Interface ${id} is used by existing resource ${holder}.`);
      existing.properties.provisioningState = "Deleting";
      const effect = {
        finish: () => azure.resources.remove(id),
        fail: () => (existing.properties.provisioningState = "Failed"),
      };
      return { status: 202, headers: azure.operations.start(effect, { location: true }) };
    },
  },
];
