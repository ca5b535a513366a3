import { field, fields } from "./edit.js";
import { ODD_RANGES, UUID } from "./providers.js";

export const azureZone = (name: number) => ({ name, cidr: `10.250.${(name - 1) * 32}.0/19` });
const armId = (type: string, name = "a") => `/subscriptions/${UUID}/resourceGroups/group/providers/${type}/${name}`;
const ip = (zone?: number) => [{ name: "ip", resourceGroup: "group", zone }];
const gateway = (more = {}) => ({ enabled: true, ...more });
const disk = [{ name: "data", size: "10Gi", type: "standard" }];
const imaged = (imageRef: object, name = "data") => [{ name, imageRef }];

export const AZURE_EDITS = [
  field("I/zoned", [], [true, false, null]),
  field("I/resourceGroup", [], [{ name: "group" }]),
  field("I/identity", [{ name: "nodes", resourceGroup: "group", acrAccess: true }], [{ name: "nodes" }, null]),
  field(
    "I/networks/vnet",
    [],
    [{}, { name: "net", resourceGroup: "group" }, { name: "other", resourceGroup: "group" }, { name: "net" }],
  ),
  field("I/networks/vnet/cidr", [], ODD_RANGES),
  field(
    "I/networks/vnet/ddosProtectionPlanID",
    [armId("Microsoft.Network/ddosProtectionPlans")],
    [armId("A/b"), armId("A/b", "a b"), "/a"],
  ),
  field("I/networks/workers", [], ODD_RANGES),
  field("I/networks/subnet", [], [{ name: "nodes" }, { name: "other" }, null]),
  fields(
    ["I/networks/workers", "I/networks/zones"],
    [[null, [azureZone(1), azureZone(2)]]],
    [
      [null, [azureZone(2), azureZone(1), azureZone(3)]],
      [null, [azureZone(2), azureZone(3)]],
      [null, [azureZone(1)]],
      ["10.250.0.0/19", null],
    ],
  ),
  field("I/networks/zones/-", [], [azureZone(3), azureZone(4), azureZone(1), { ...azureZone(1), name: 3 }]),
  field("I/networks/serviceEndpoints", [["Microsoft.Storage"]], [["Storage"]]),
  ...["I/networks/natGateway", "I/networks/zones/0/natGateway"].map((pointer, index) => {
    const valid = [gateway(), gateway({ idleConnectionTimeoutMinutes: 120, sku: "Standard" })];
    const other = [
      ...[{ sku: "StandardV2" }, { sku: "StandardV2", zone: 1 }, { sku: "StandardV2", ipAddresses: ip() }].map(gateway),
      ...[{ zone: 1, ipAddresses: ip(1) }, { zone: 1, ipAddresses: ip(2) }, { ipAddresses: ip() }].map(gateway),
      { enabled: false },
      { enabled: false, ipAddresses: [] },
      null,
    ];
    return index === 0 ? field(pointer, valid, other) : field(pointer, [], [...valid, ...other]);
  }),
  field("/metadata/annotations/alpha.azure.provider.extensions.gardener.cloud~1vmo", [], ["true", "false"]),
  field(
    "WC/volume",
    [{ caching: "ReadOnly", diskControllerType: "NVMe" }],
    [{ caching: "readonly" }, { diskControllerType: "NVME" }],
  ),
  fields(
    ["W/dataVolumes", "WC/dataVolumes"],
    [
      { urn: "a:b:c:1.0.0" },
      { id: armId("Microsoft.Compute/images") },
      { communityGalleryImageID: "/CommunityGalleries/a/Images/b/Versions/1.0.0" },
      { sharedGalleryImageID: "/SharedGalleries/a/Images/b/Versions/1.0.0" },
    ].map((reference) => [disk, imaged(reference)]),
    [
      [disk, imaged({})],
      [disk, imaged({ urn: "a:b:c" })],
      [disk, imaged({ urn: "a:b:c:1" }, "other")],
      [null, [{ name: "other" }]],
    ],
  ),
  field(
    "WC/diagnosticsProfile",
    [{ enabled: true, storageURI: "https://logs.blob.core.example.com/a" }],
    [{ storageURI: "https://logs.blob.core.example.com/" }, { storageURI: "http://logs.blob.core.example.com/a" }],
  ),
  field(
    "WC/capacityReservation/capacityReservationGroupID",
    [armId("Microsoft.Compute/CapacityReservationGroups")],
    [armId("Microsoft.Compute/capacityReservationGroups"), armId("Microsoft.Compute/disks")],
  ),
];
