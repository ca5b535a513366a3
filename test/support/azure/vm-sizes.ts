import { page, sameId, type Route, type Wire } from "./route.js";

const size = (
  name: string,
  zones: string[],
  { accelerated = true, restrictions = [] as Wire[], location = "WestEurope" } = {},
): Wire => ({
  resourceType: "virtualMachines",
  name,
  locations: [location],
  locationInfo: [{ location, zones }],
  capabilities: [{ name: "AcceleratedNetworkingEnabled", value: accelerated ? "True" : "False" }],
  restrictions,
});

export const VM_SIZES: Wire[] = [
  size("Standard_D4s_v5", ["1"], { location: "northeurope" }),
  { ...size("Standard_F8s_v2", []), resourceType: "disks" },
  size("Standard_D4s_v5", ["3", "1", "2"]),
  size("Standard_F8s_v2", ["1", "2", "3"]),
  size("Standard_M8ms", ["1", "3"]),
  size("Standard_NC6s_v3", ["1", "2", "3"], {
    restrictions: [{ type: "Zone", restrictionInfo: { zones: ["1", "3"] } }],
  }),
  size("Standard_A2_v2", [], { accelerated: false }),
  size("Standard_HB60rs", ["1"], { restrictions: [{ type: "Location", values: ["westeurope"] }] }),
];

export const vmSizeRoutes: Route[] = [
  {
    method: "GET",
    scope: "subscription",
    path: "Microsoft.Compute/skus",
    handle(request) {
      const [, location] = /^location eq '(.+)'$/.exec(request.url.searchParams.get("$filter") ?? "") ?? [];
      return page(
        request,
        request.azure.vmSizes.filter(({ locations }) => !location || sameId(locations[0], location)),
      );
    },
  },
];
