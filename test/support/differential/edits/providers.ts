// What the configs of every provider have.
import { field } from "./edit.js";
import { gateEdits } from "./kubernetes.js";

export const UUID = "11111111-2222-3333-4444-555555555555";

/** Around the starts' nodes (10.250.0.0/16), pods (100.96.0.0/11) and services (100.64.0.0/13). */
export const ODD_RANGES = [
  ...["10.250.0.0/19", "10.250.0.0/16", "10.250.0.0/15", "10.250.16.0/20", "10.251.0.0/19", "10.0.0.0/8"],
  ...["100.96.0.0/19", "100.64.0.0/19", "10.250.0.1/19", "10.250.0.0", "fd00::/64", "", null],
];

const gates = gateEdits("CP/cloudControllerManager/featureGates");

export const COMMON_CONFIG_EDITS = [
  { usual: gates.usual, unusual: gates.unusual.slice(0, 8) },
  field(
    "WC/nodeTemplate",
    [{ capacity: { cpu: 2, gpu: "0", memory: "8Gi" } }, { virtualCapacity: { "example.com/a": 2 } }],
    [
      {},
      { capacity: { cpu: "-1" } },
      { capacity: { cpu: 2 } },
      { capacity: { a: -1 } },
      { virtualCapacity: { a: "0.5" } },
    ],
  ),
  field("NC/overlay", [{ enabled: false }], [{ enabled: true }, {}, { enabled: "true" }, true, null]),
  field("N/ipFamilies", [], [["IPv4"], ["IPv6"], ["IPv4", "IPv6"], ["IPv6", "IPv4"]]),
  field("N/nodes", [], ODD_RANGES),
  field("W/zones", [], [["1"], ["2"], ["2", "1"], ["1", "2", "3"], null]),
  field("W/volume/encrypted", [], [true, false]),
  field(
    "W/dataVolumes",
    [],
    [[{ name: "data", size: "10Gi" }], [{ name: "data", size: "10Gi", type: "standard" }], null],
  ),
  ...["I", "CP", "WC"].flatMap((config) => [
    field(config, [], [null]),
    field(`${config}/kind`, [], [null, "InfrastructureConfig"]),
    field(`${config}/apiVersion`, [], [null, "v1alpha1"]),
  ]),
];
