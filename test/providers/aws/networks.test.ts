import { casesAt, DUAL_STACK, fieldOf, INFRASTRUCTURE, IPV6_ONLY, NETWORKS } from "../../support/cloud-cases.js";
import { testRule } from "../../support/rule-tester.js";

const create = { base: "valid/aws-shoot" };
const update = { ...create, before: {} };
const [VPC, ZONES] = [`${NETWORKS}/vpc`, `${NETWORKS}/zones`];
const [vpc, zones] = [fieldOf(VPC), fieldOf(ZONES)];
const existingVpc = { [VPC]: { id: "vpc-1" } };
const [a, b] = [
  { name: "eu-west-1a", workersSubnetID: "subnet-a" },
  { name: "eu-west-1b", workersSubnetID: "subnet-b" },
];
const third = {
  name: "eu-west-1c",
  workers: "10.180.128.0/19",
  public: "10.180.160.0/20",
  internal: "10.180.176.0/20",
};

testRule("aws/vpc", create, [
  ...casesAt(VPC, [
    ["existing", { id: "vpc-1", gatewayEndpoints: ["s3"] }],
    [
      "absent",
      null,
      [""],
      { message: "vpc has neither id nor cidr; set id for an existing VPC, or cidr for a new one" },
    ],
    ["both", { id: "vpc-1", cidr: "10.180.0.0/16" }, [""]],
    ["a name as the id", { id: "prod" }, [".id"]],
    ["an id of the wrong type hides the choice", { id: 1 }],
    ["an endpoint in capitals", { id: "vpc-1", gatewayEndpoints: ["s3", "S3"] }, [".gatewayEndpoints[1]"]],
  ]),
  ...casesAt(`${NETWORKS}/nodesSecurityGroupID`, [
    ["a group in an existing VPC", "sg-1", [], { change: existingVpc }],
    ["a group's name", "nodes", [""], { change: existingVpc }],
    ["a group in a new VPC", "sg-1", [""], { message: "nodesSecurityGroupID cannot be set without vpc.id; remove it" }],
  ]),
]);

testRule(
  "aws/subnet-layout",
  create,
  casesAt(ZONES, [
    ["existing subnets", [a, b]],
    ["none", [], [""]],
    ["mixed", [a, third], [""]],
    ["one zone is both", [{ ...third, ...a }], [""]],
    [
      "neither",
      [{ name: "eu-west-1a" }],
      ["[0]"],
      { message: 'zone "eu-west-1a" has no subnet for nodes; set workers to a range, or set workersSubnetID' },
    ],
    ["neither, with IPv6 alone", [{ name: "eu-west-1a" }], [], { change: IPV6_ONLY }],
    ["an id beside ranges", [{ ...third, internalSubnetID: "subnet-i" }], ["[0].internalSubnetID"]],
  ]),
);

testRule("aws/subnet-ranges-missing", create, [
  { name: "no public range", change: { [`${ZONES}/1/public`]: null }, warn: [`${zones}[1].public`] },
  { name: "IPv6 alone", change: { [`${ZONES}/1/public`]: null, ...IPV6_ONLY } },
  { name: "existing subnets", change: { [ZONES]: [a, b] } },
]);

const inExistingVpc = (change = {}) => ({ change: { ...existingVpc, ...change } });
testRule(
  "aws/existing-subnets",
  create,
  casesAt(ZONES, [
    ["the nodes' subnet serves load balancers", [{ ...a, internalSubnetID: "subnet-a" }], [], inExistingVpc()],
    [
      "a new VPC",
      [a],
      ["[0].workersSubnetID"],
      { message: "workersSubnetID needs an existing VPC; set vpc.id, or give the zone ranges instead" },
    ],
    ["not an id", [{ ...a, publicSubnetID: "" }], ["[0].publicSubnetID"], inExistingVpc()],
    ["two zones share one", [a, { ...b, workersSubnetID: "subnet-a" }], ["[1].workersSubnetID"], inExistingVpc()],
    [
      "public is internal",
      [{ ...a, publicSubnetID: "subnet-p", internalSubnetID: "subnet-p" }],
      ["[0].internalSubnetID"],
      inExistingVpc(),
    ],
    ["a range too", [{ ...a, public: "10.180.32.0/20" }], ["[0].public"], inExistingVpc()],
    ["public in one zone", [a, { ...b, publicSubnetID: "subnet-p" }], ["[0].publicSubnetID"], inExistingVpc()],
    ["endpoints", [a], [`${vpc}.gatewayEndpoints`], inExistingVpc({ [`${VPC}/gatewayEndpoints`]: ["s3"] })],
    ["an empty list of endpoints", [a], [], inExistingVpc({ [`${VPC}/gatewayEndpoints`]: [] })],
    [
      "a new file system",
      [a],
      [fieldOf(`${INFRASTRUCTURE}/elasticFileSystem/id`)],
      inExistingVpc({ [`${INFRASTRUCTURE}/elasticFileSystem`]: { enabled: true } }),
    ],
  ]),
);

testRule(
  "aws/subnet-zones",
  create,
  casesAt(`${ZONES}/2`, [
    ["a spare zone", third],
    ["of another region", { ...third, name: "us-east-2a" }, [".name"]],
    ["twice", { ...third, name: "eu-west-1a" }, [".name"]],
  ]),
);

testRule("aws/cidr-format", create, [
  ...casesAt(`${ZONES}/0/workers`, [
    ["host bits", "10.180.1.0/19", [""]],
    ["not read with IPv6 alone", "x", [], { change: IPV6_ONLY }],
  ]),
  ...casesAt(`${VPC}/cidr`, [
    ["no range", "x", [""]],
    ["not read with IPv6", "x", [], { change: DUAL_STACK }],
  ]),
]);

testRule("aws/cidr-containment", create, [
  ...casesAt("/spec/networking/nodes", [
    ["only the first zone", "10.180.0.0/19", [`${zones}[1].workers`]],
    ["wider than the VPC", "10.180.0.0/15", [""]],
    ["wider than a VPC with IPv6", "10.180.0.0/15", [], { change: DUAL_STACK }],
  ]),
  ...casesAt(`${ZONES}/0/public`, [
    ["outside the VPC", "10.181.0.0/20", [""]],
    ["in an existing VPC", "10.181.0.0/20", [], inExistingVpc()],
  ]),
]);

testRule("aws/cidr-overlap", create, [
  ...casesAt(`${ZONES}/0/public`, [
    ["inside the workers", "10.180.16.0/20", [`${zones}[0].workers`]],
    ["inside the pods", "100.96.0.0/20", [""]],
  ]),
  ...casesAt("/spec/networking/pods", [["inside the VPC", "10.180.128.0/17", [""]]]),
]);

testRule(
  "aws/elastic-ips",
  create,
  casesAt(`${ZONES}/1/elasticIPAllocationID`, [
    ["an id", "eipalloc-1"],
    ["empty", ""],
    ["an address", "192.0.2.1", [""]],
    ["twice", "eipalloc-1", [""], { change: { [`${ZONES}/0/elasticIPAllocationID`]: "eipalloc-1" } }],
    ["without a public range", "eipalloc-1", [""], { change: { [`${ZONES}/1/public`]: null } }],
  ]),
);

const block = { id: "ipam-pool-1", cidrBlock: "2001:db8:1:100::/56" };
testRule(
  "aws/ipam-pool",
  create,
  casesAt(`${VPC}/ipv6IpamPool`, [
    ["a /56", block, [], { change: DUAL_STACK }],
    ["only a pool", { id: block.id }],
    [
      "a /48",
      { ...block, cidrBlock: "2001:db8:1::/48" },
      [".cidrBlock"],
      { change: DUAL_STACK, message: 'cidrBlock "2001:db8:1::/48" has the wrong length; use a /56' },
    ],
    ["host bits", { ...block, cidrBlock: "2001:db8:1:101::/56" }, [".cidrBlock"], { change: DUAL_STACK }],
    ["no pool", { cidrBlock: block.cidrBlock }, [".cidrBlock"], { change: DUAL_STACK }],
    ["no IPv6", block, [".cidrBlock"]],
  ]),
);

testRule(
  "aws/ignore-tags",
  create,
  casesAt(`${INFRASTRUCTURE}/ignoreTags`, [
    ["other tools", { keys: ["Names", "kube"], keyPrefixes: ["Names", "finops/"] }],
    ["reserved keys", { keys: ["Name", "gardener.cloud/role"] }, [".keys[0]", ".keys[1]"]],
    [
      "reserved prefixes",
      { keyPrefixes: ["kube", "Na", "kubernetes.io/x"] },
      [".keyPrefixes[0]", ".keyPrefixes[1]", ".keyPrefixes[2]"],
      { message: '"kube" covers tags that are reserved (kubernetes.io*); remove it' },
    ],
    ["empty, and a star", { keyPrefixes: ["", "a/*"] }, [".keyPrefixes[0]", ".keyPrefixes[1]"]],
  ]),
);

testRule(
  "aws/vpc-immutable",
  update,
  casesAt(VPC, [
    ["widened", { cidr: "10.180.0.0/15" }, [".cidr"]],
    ["another VPC", { id: "vpc-1" }, [".id", ".cidr"]],
    ["a pool is added", { cidr: "10.180.0.0/16", ipv6IpamPool: block }],
    ["a pool is removed", { cidr: "10.180.0.0/16" }, [".ipv6IpamPool"], { before: { [`${VPC}/ipv6IpamPool`]: block } }],
  ]),
);

testRule("aws/subnets-immutable", update, [
  { name: "a zone is appended", change: { [`${ZONES}/-`]: third } },
  {
    name: "a zone is removed",
    change: { [`${ZONES}/0`]: null },
    deny: [zones],
    message: "zones cannot shrink from 2 to 1; keep every zone, even if no pool uses it",
  },
  ...casesAt(`${ZONES}/1/public`, [
    ["moved", "10.180.192.0/20", [""]],
    ["added", "10.180.192.0/20", [], { before: { [`${ZONES}/1/public`]: null } }],
  ]),
  ...casesAt(ZONES, [
    [
      "reordered",
      [b, a],
      ["[0].name", "[1].name", "[0].workersSubnetID", "[1].workersSubnetID"],
      { before: { [ZONES]: [a, b] } },
    ],
  ]),
]);

const [EFS, DUAL] = [`${INFRASTRUCTURE}/elasticFileSystem`, `${INFRASTRUCTURE}/dualStack`];
testRule("aws/infrastructure-immutable", update, [
  ...casesAt(EFS, [
    ["a file system is added", { enabled: true }],
    ["turned on", { enabled: true }, [""], { before: { [EFS]: { enabled: false } } }],
    ["off in other words", {}, [], { before: { [EFS]: { enabled: false } } }],
  ]),
  ...casesAt(DUAL, [
    ["dualStack is turned on", { enabled: true }, [], { before: { [DUAL]: { enabled: false } } }],
    ["dualStack is removed", null, [".enabled"], { before: { [DUAL]: { enabled: true } } }],
  ]),
  ...casesAt(`${INFRASTRUCTURE}/enableDedicatedTenancyForVPC`, [["false is not unset", false, [""]]]),
]);
