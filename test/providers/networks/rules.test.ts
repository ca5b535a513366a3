import t from "tap";
import { Engine } from "../../../src/engine/engine.js";
import { isGoRegexp } from "../../../src/providers/formats/go-regexp.js";
import { catalogue } from "../../../src/providers/index.js";
import { testRule, type RuleCase } from "../../support/rule-tester.js";
import { requestFor } from "../../support/scenario.js";

const base = "valid/openstack-shoot";
const CONFIG = "spec.networking.providerConfig";
const DUAL_STACK = { "/spec/networking/ipFamilies": ["IPv4", "IPv6"] };
const NO_KUBE_PROXY = { "/spec/kubernetes/kubeProxy": { enabled: false } };

const network = (type: string, config, others = {}) => ({
  "/spec/networking/type": type,
  "/spec/networking/providerConfig": config,
  ...others,
});

type Row = [name: string, config: unknown, fields?: string[], others?: object];

/** A field is relative to the config, unless it starts with `spec`. */
function table(id: string, rows: Row[], level: "deny" | "warn" = "deny") {
  const cases = rows.map(([name, config, fields = [], others]): RuleCase => ({
    name,
    change: network(id.split("/")[0], config, others),
    [level]: fields.map((field) => (field.startsWith("spec") ? field : `${CONFIG}.${field}`)),
  }));
  testRule(id, { base, preset: "upstream" }, cases);
}

table("calico/schema", [
  ["no config", null],
  ["no apiVersion and kind", { overlay: { enabled: false }, snatToUpstreamDNS: { enabled: false } }],
  ["a slip", { bakcend: 7 }, ["bakcend"]],
  ["the old field with a capital", { ipAutoDetectionMethod: "first-found" }, ["ipAutoDetectionMethod"]],
  ["wrong types", { vethMTU: 1440, typha: false }, ["vethMTU", "typha"]],
  [
    "another plugin's apiVersion",
    { apiVersion: "cilium.networking.extensions.gardener.cloud/v1alpha1" },
    ["apiVersion"],
  ],
  ["a text", "overlay", [CONFIG]],
  ["on a provider that we do not know", { kind: "Config" }, ["kind"], { "/spec/provider/type": "alicloud" }],
  ["without workers", { kind: "Config" }, [], { "/spec/provider/workers": [] }],
  ["of another type", { kind: "Config" }, [], { "/spec/networking/type": "flannel" }],
]);

table("calico/values", [
  ["valid ones", { backend: "none", ipv4: { pool: "ipip", mode: "Off" }, ipip: "Never", vethMTU: "+0" }],
  [
    "others",
    { backend: "", ipip: "always", serviceLoopPrevention: "On" },
    ["backend", "ipip", "serviceLoopPrevention"],
  ],
  ["pools and modes", { ipv4: { pool: "gre" }, ipv6: { mode: "On" } }, ["ipv4.pool", "ipv6.mode"]],
  ["VXLAN", { ipv4: { pool: "vxlan", mode: "CrossSubnet" }, ipv6: { pool: "vxlan", mode: "Never" } }, ["ipv4.mode"]],
  ...["", "-1", "1440.0", "0x10", "9".repeat(19)].map((vethMTU): Row => [`MTU ${vethMTU}`, { vethMTU }, ["vethMTU"]]),
]);

table("calico/ipam", [
  ["an empty type, and any case", { ipam: { type: "", cidr: "USEPODCIDR" } }],
  ["Calico's own with IPv4", { ipam: { type: "calico-ipam", cidr: "2001:db8::/64" } }],
  ["Calico's own with IPv6", { ipam: { type: "calico-ipam" } }, ["ipam.type"], DUAL_STACK],
  ["host bits", { ipam: { type: "dhcp", cidr: "10.0.0.1/8" } }, ["ipam.type", "ipam.cidr"]],
  ["not the shortest form", { ipam: { cidr: "2001:DB8:0::/64" } }, ["ipam.cidr"]],
]);

const VALID_METHODS = ["", "first-found", "cidr=10.0.0.0/8", "can-reach=2001:db8::1", "interface=(?i)en.*,a=b"];
const INVALID_METHODS = [
  "eth0",
  "first-found=",
  "cidr=10.0.0.0/8,10.1.0.0/16",
  "can-reach=A_B",
  "interface=",
  "skip-interface=*",
];
table("calico/autodetection", [
  ...VALID_METHODS.map((method): Row => [method, { ipv4: { autoDetectionMethod: method } }]),
  ...INVALID_METHODS.map((method): Row => [
    method,
    { ipv6: { autoDetectionMethod: method } },
    ["ipv6.autoDetectionMethod"],
  ]),
  ["the old field is not empty", { ipAutodetectionMethod: "" }, ["ipAutodetectionMethod"]],
]);

table("calico/autoscaling", [
  ["valid", { autoScaling: { mode: "static", resources: { node: { cpu: 0.5, memory: "1Gi" } } } }],
  ["null", { autoScaling: { mode: "vpa", resources: { node: { cpu: null } } } }, ["autoScaling.resources.node[cpu]"]],
  ["no mode", { autoScaling: {} }, ["autoScaling.mode"]],
  [
    "resources",
    { autoScaling: { mode: "hpa", resources: { node: { cpu: "0m" }, typha: { memory: -1, pods: 1 } } } },
    ["mode", "resources.node[cpu]", "resources.typha[memory]", "resources.typha[pods]"].map(
      (end) => `autoScaling.${end}`,
    ),
  ],
]);

table("calico/kube-proxy", [
  ["without a config", null, ["spec.kubernetes.kubeProxy.enabled"], NO_KUBE_PROXY],
  ["with eBPF", { ebpfDataplane: { enabled: true } }, [], NO_KUBE_PROXY],
  ["eBPF in quotes is the schema's", { ebpfDataplane: { enabled: "true" } }, [], NO_KUBE_PROXY],
]);

const bothFamilies = { ipv4: {}, ipip: "Never", ipv6: { pool: "ipip", mode: "Off" } };
table(
  "calico/ip-families",
  [
    ["IPv4 by default", bothFamilies, ["ipv6"]],
    ["IPv6", bothFamilies, ["ipv4", "ipip"], { "/spec/networking/ipFamilies": ["IPv6"] }],
    ["both", bothFamilies, [], DUAL_STACK],
    ["unreadable families", bothFamilies, [], { "/spec/networking/ipFamilies": "IPv6" }],
  ],
  "warn",
);
table(
  "calico/ipv6-pool",
  [["the mode is overruled, and the pool is not", bothFamilies, ["ipv6.pool"], DUAL_STACK]],
  "warn",
);

table("cilium/schema", [
  ["durations", { l2Announcements: { leaseDuration: "1m0.5s", leaseRetryPeriod: "0" } }],
  ["a duration without a unit", { l2Announcements: { leaseDuration: "15" } }, ["l2Announcements.leaseDuration"]],
  ["a capital, and quotes", { kubeProxy: {}, mtu: "1440" }, ["kubeProxy", "mtu"]],
]);
table("cilium/values", [
  ["valid ones", { tunnel: "geneve", store: "kubernetes", loadBalancingMode: "dsr", mtu: 0 }],
  [
    "others",
    { tunnel: "", store: "etcd", loadBalancingMode: "DSR", mtu: -1 },
    ["tunnel", "store", "loadBalancingMode", "mtu"],
  ],
]);
table("cilium/devices", [
  ["valid ones", { devices: ["eth+", "x".repeat(15)], directRoutingDevice: "ens5" }],
  [
    "others",
    { devices: ["", "a b", "é".repeat(8)], directRoutingDevice: "a/b" },
    ["devices[0]", "devices[1]", "devices[2]", "directRoutingDevice"],
  ],
]);
table("cilium/api-server", [
  ["an address", { kubeproxy: { k8sServiceHost: "2001:DB8::1", k8sServicePort: 65535 } }],
  [
    "others",
    { kubeproxy: { k8sServiceHost: "", k8sServicePort: 0 } },
    ["kubeproxy.k8sServiceHost", "kubeproxy.k8sServicePort"],
  ],
]);
table("cilium/encryption", [
  ["any mode unless it is strict", { encryption: { enabled: true, mode: "ipsec" } }],
  ["strict but disabled", { encryption: { strictMode: true } }],
  ["strict with WireGuard", { encryption: { enabled: true, strictMode: true, mode: "wireguard" } }],
  ["strict with IPsec", { encryption: { enabled: true, strictMode: true, mode: "ipsec" } }, ["encryption.mode"]],
]);

const withDns = (kubeProxy, enabled = true) => ({
  "/spec/kubernetes/kubeProxy": kubeProxy,
  "/spec/systemComponents": { nodeLocalDNS: { enabled } },
});
table(
  "cilium/node-local-dns",
  [
    ["IPVS", null, ["spec.kubernetes.kubeProxy.mode"], withDns({ mode: "IPVS" })],
    ["no kube-proxy", null, [], withDns({ mode: "IPVS", enabled: false })],
    ["no node-local DNS", null, [], withDns({ mode: "IPVS" }, false)],
    ["iptables", null, [], withDns({ mode: "IPTables" })],
  ],
  "warn",
);

const findingsFor = (scenario, settings = {}) =>
  new Engine(catalogue, {}, settings)
    .validate(requestFor({ base, ...scenario }))
    .map(({ level, rule, message }) => `${level} ${rule}: ${message}`);

t.test("a stored mistake does not block an update", async (t) => {
  const scenario = { before: network("calico", { backend: "bgp" }), change: { "/spec/provider/workers/0/maximum": 9 } };
  t.match(findingsFor(scenario), { length: 1, 0: /^warn calico\/values: backend "bgp" .*stored object/ });
});

t.test("a field that may be newer warns in a cluster, and lint refuses it", async (t) => {
  const scenario = { change: network("cilium", { typha: { enabled: true } }) };
  t.match(findingsFor(scenario), { length: 1, 0: /^warn cilium\/schema: .*networking-cilium v/ });
  t.match(findingsFor(scenario, { serverRules: true }), { length: 1, 0: /^deny gardener\/unknown-field/ });
});

t.test("a host that may hold a password is hidden", async (t) => {
  const [finding] = findingsFor({ change: network("cilium", { kubeproxy: { k8sServiceHost: "https://me:pw@api" } }) });
  t.match(finding, "k8sServiceHost (hidden) is not valid");
});

t.test("Go's regular expressions", async (t) => {
  const valid = String.raw`(?i)en.* (?P<n>a)|(?s:.) [[:alpha:]]+? []a-] [^\d\-z] a{2,} a{,5} a{01} \Q(\E \pL\x41\z ^* ] a|`;
  const invalid = String.raw`* a** (a a) [a [] [z-a] [a-\d] (?=a) (?<!a) (a)\1 \e a\ a{1001} a{2,1} (|*) (?x)a [\b]`;
  t.strictSame(
    valid.split(" ").filter((text) => !isGoRegexp(text)),
    [],
  );
  t.strictSame(invalid.split(" ").filter(isGoRegexp), []);
});
