import { field, fields } from "./edit.js";
import { ODD_RANGES, UUID } from "./providers.js";

const OTHER = UUID.replace("1", "9");
const NET = "I/networks";
const ranges = (more = {}) => ({ nodeCIDR: "fd00::/64", podCIDR: "fd00:1::/56", serviceCIDR: "fd00:2::/112", ...more });
const label = (name: string, value = "b") => ({ name, value, triggerRollingOnUpdate: true });
const balancer = (more: object, name = "a") => ({ name, ...more });

export const OPENSTACK_EDITS = [
  field("I/floatingPoolName", [], ["public", "team-a", "regional", "none", null]),
  field("I/floatingPoolSubnetName", ["public-*"], ["other", null]),
  field(`${NET}/workers`, [], ODD_RANGES),
  fields(
    [`${NET}/worker`, `${NET}/workers`],
    [],
    ODD_RANGES.flatMap((range) => [
      [range, null],
      [range, "10.250.0.0/19"],
    ]),
  ),
  fields(
    [`${NET}/subnetPool`, `${NET}/workers`],
    [],
    [
      [{ id: UUID, prefixLength: 24 }, null],
      [{ id: UUID, prefixLength: 33 }, null],
      [{ id: UUID, prefixLength: 24 }, "10.250.0.0/19"],
    ],
  ),
  field(`${NET}/router`, [{ id: UUID }], [{ id: OTHER }, { id: "a" }, null]),
  field(`${NET}/id`, [UUID], [OTHER, "a", null]),
  ...["subnetId", "securityGroupId", "shareNetworkId"].map((id) => field(`${NET}/${id}`, [], [UUID, OTHER, "a", null])),
  field(`${NET}/shareNetwork`, [{ enabled: true }], [{ enabled: false }, null]),
  fields(
    [`${NET}/ipv6`, "N/ipFamilies"],
    [ranges(), { subnetPoolID: UUID }].map((ipv6) => [ipv6, ["IPv4", "IPv6"]]),
    [
      ...[
        ranges({ podCIDR: "fd00:1::/80" }),
        ranges({ podCIDR: "fd00::/56" }),
        ranges({ nodeCIDR: "10.0.0.0/8" }),
        ranges({ serviceCIDR: undefined }),
        ranges({ subnetPoolID: UUID }),
        ranges({ nodeSubnetId: UUID }),
        ranges({ nodeSubnetId: UUID, nodeCIDR: undefined }),
        null,
      ].map((ipv6) => [ipv6, ["IPv4", "IPv6"]]),
      [ranges(), null],
    ],
  ),
  field("CP/loadBalancerProvider", [], ["ovn", "none", null]),
  field("CP/zone", ["1"], ["9"]),
  field("CP/storage/csiManila/enabled", [true, false]),
  field(
    "CP/loadBalancerClasses",
    [
      [balancer({ floatingNetworkID: UUID, floatingSubnetID: UUID, purpose: "default" })],
      [balancer({ subnetID: UUID, purpose: "private" })],
    ],
    [
      [balancer({}), balancer({})],
      [balancer({ purpose: "default" }), balancer({}, "default")],
      [balancer({ purpose: "private", floatingSubnetName: "a" })],
      [balancer({ floatingSubnetID: UUID, floatingSubnetTags: "a" })],
      [balancer({ subnetID: "a" })],
      [balancer({ floatingSubnetName: "a*" }, "listed")],
    ],
  ),
  fields(
    ["WC/serverGroup/policy", "W/zones"],
    [
      ["soft-anti-affinity", ["1", "2"]],
      ["affinity", ["1"]],
    ],
    [
      ["affinity", ["1", "2"]],
      ["anti-affinity", ["1"]],
      ["", ["1"]],
    ],
  ),
  field("WC/serverGroup", [], [null]),
  fields(
    ["WC/machineLabels", "W/labels"],
    [[[label("a")], null]],
    [
      [[label("a"), label("a")], null],
      [[label("a")], { a: "b" }],
      [[label("a b", "c d")], null],
    ],
  ),
  field("WC/additionalSecurityGroups", [["a", "b"]], [["a", "a"], [""]]),
];
