import { casesAt, DUAL_STACK, fieldOf, NETWORKS } from "../../support/cloud-cases.js";
import { testRule } from "../../support/rule-tester.js";

const create = { base: "valid/gcp-shoot" };
const networks = fieldOf(NETWORKS);
const workers = "10.180.0.0/19";
const vpc = { name: "shared", cloudRouter: { name: "router" } };
const existing = { vpc: { name: "shared" }, subnetWorkers: { name: "nodes" } };
const dualStack = {
  ...existing,
  subnetWorkers: { name: "nodes", podSecondaryRangeName: "pods" },
  subnetServices: { name: "services" },
};
const withIpv6 = { change: DUAL_STACK };
const from = (before: object) => ({ before: { [NETWORKS]: before } });
const onNetworks = (id: string, rows) => testRule(id, create, casesAt(NETWORKS, rows));

onNetworks("gcp/subnet-layout", [
  ["the old name", { worker: workers }],
  ["an existing subnet", existing],
  [
    "nothing",
    null,
    [".workers"],
    { message: "workers is required; use a range inside spec.networking.nodes, or set subnetWorkers" },
  ],
  ["an empty range", { workers: "" }, [".workers"]],
  ["a subnet for services", { workers, subnetServices: { name: "a" } }, [".subnetServices"]],
]);

onNetworks("gcp/vpc", [
  ["existing", { workers, vpc }],
  ["no router", { workers, vpc: { name: "shared" } }, [".vpc.cloudRouter"]],
  ["no name", { workers, vpc: { cloudRouter: vpc.cloudRouter } }, [".vpc.name", ".vpc.cloudRouter"]],
  ["an underscore", { workers, vpc: { ...vpc, cloudRouter: { name: "a_b" } } }, [".vpc.cloudRouter.name"]],
  ["the largest MTU", { workers, mtu: 8896 }],
  ["too small an MTU", { workers, mtu: 1299 }, [".mtu"]],
  [
    "an MTU in an existing VPC",
    { workers, vpc, mtu: 1460 },
    [".mtu"],
    { message: "mtu cannot be set with an existing VPC; remove it" },
  ],
]);

onNetworks("gcp/existing-subnets", [
  ["IPv4, with an empty range", { ...existing, workers: "" }],
  ["dual-stack", dualStack, [], withIpv6],
  ["no names", { subnetWorkers: {} }, [".vpc.name", ".subnetWorkers.name"]],
  [
    "what Gardener would create",
    { ...existing, vpc, workers, cloudNAT: {}, mtu: 1460 },
    [".vpc.cloudRouter", ".workers", ".cloudNAT", ".mtu"],
  ],
  ["dual-stack settings without IPv6", dualStack, [".subnetServices", ".subnetWorkers.podSecondaryRangeName"]],
  ["IPv6 without them", existing, [".subnetWorkers.podSecondaryRangeName", ".subnetServices"], withIpv6],
  [
    "one subnet for both",
    { ...dualStack, subnetServices: dualStack.subnetWorkers },
    [".subnetServices.podSecondaryRangeName", ".subnetServices.name"],
    withIpv6,
  ],
]);

onNetworks("gcp/cidr-format", [
  ["all three", { worker: "x", workers: "10.180.1.0/19", internal: "" }, [".workers", ".worker", ".internal"]],
  ["beside an existing subnet", { ...existing, workers: "x" }],
]);
onNetworks("gcp/cidr-containment", [
  ["the old name", { worker: "10.250.0.0/19" }, [".worker"]],
  ["the new name wins", { worker: "10.250.0.0/19", workers }],
]);
onNetworks("gcp/cidr-overlap", [
  ["beside the nodes", { workers, internal: "10.181.0.0/22" }],
  ["in the nodes", { workers, internal: "10.180.112.0/22" }, [".internal"]],
  ["in the pods", { workers, internal: "100.96.0.0/22" }, [".internal"]],
]);

testRule(
  "gcp/flow-logs",
  create,
  casesAt(`${NETWORKS}/flowLogs`, [
    ["no sampling", { flowSampling: 0 }],
    ["empty", {}, [""]],
    [
      "wrong values",
      { aggregationInterval: "5_SEC", metadata: "ALL", flowSampling: 50 },
      [".aggregationInterval", ".metadata", ".flowSampling"],
    ],
  ]),
);

const dynamic = { enableDynamicPortAllocation: true };
testRule(
  "gcp/cloud-nat",
  create,
  casesAt(`${NETWORKS}/cloudNAT`, [
    ["fixed ports", { minPortsPerVM: 1000, natIPNames: [{ name: "egress" }] }],
    ["dynamic ports", { ...dynamic, minPortsPerVM: 0, maxPortsPerVM: 4096 }],
    ["no addresses", { natIPNames: [] }, [".natIPNames"]],
    ["an address", { natIPNames: [{ name: "192.0.2.1" }] }, [".natIPNames[0].name"]],
    ["most ports, fixed", { maxPortsPerVM: 4096 }, [".maxPortsPerVM"]],
    [
      "no power of two",
      { ...dynamic, minPortsPerVM: 1000 },
      [".minPortsPerVM"],
      { message: "minPortsPerVM is 1000; with dynamic port allocation, use a power of two" },
    ],
    ["least over most", { ...dynamic, minPortsPerVM: 128, maxPortsPerVM: 64 }, [".minPortsPerVM"]],
    [
      "independent mapping",
      { ...dynamic, endpointIndependentMapping: { enabled: true } },
      [".enableDynamicPortAllocation"],
    ],
  ]),
);

onNetworks("gcp/vpc-immutable", [
  ["added", { workers, vpc }, [], from({ workers })],
  ["removed", { workers }, [".vpc"], from({ workers, vpc })],
  [
    "another",
    { workers, vpc: { name: "b", cloudRouter: { name: "b" } } },
    [".vpc.name", ".vpc.cloudRouter"],
    from({ workers, vpc }),
  ],
  ["an MTU", { workers, mtu: 1460 }, [".mtu"], from({ workers })],
]);

onNetworks("gcp/vpc-added", [
  ["added", { workers, vpc }, [], { ...from({ workers }), warn: [`${networks}.vpc`] }],
  ["kept", { workers, vpc, flowLogs: {} }, [], from({ workers, vpc })],
]);

const [internal, moved] = [
  { workers, internal: "10.181.0.0/22" },
  { workers, internal: "10.181.4.0/22" },
];
onNetworks("gcp/subnets-immutable", [
  ["widened, under the new name", { workers: "10.180.0.0/17" }, [], from({ worker: workers })],
  ["narrowed", { workers: "10.180.0.0/20" }, [".workers"], from({ workers })],
  ["onto an existing subnet", existing, [".subnetWorkers"], from({ workers })],
  ["off it", { workers }, [".subnetWorkers"], from(existing)],
  ["IPv6 on it", existing, ["spec.networking.ipFamilies"], { ...from(existing), ...withIpv6 }],
  ["IPv6 on a subnet of its own", { workers }, [], { ...from({ workers }), ...withIpv6 }],
  ["internal moves in an existing VPC", { ...moved, vpc }, [".internal"], from({ ...internal, vpc })],
  ["internal moves in its own", moved, [], from(internal)],
]);

onNetworks("gcp/internal-changed", [
  ["moved", moved, [], { ...from(internal), warn: [`${networks}.internal`] }],
  ["widened", { workers, internal: "10.181.0.0/21" }, [], from(internal)],
  ["added", internal, [], from({ workers })],
]);
