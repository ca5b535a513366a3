import { field, fields, letters } from "./edit.js";
import { BAD_LABELS, GOOD_LABELS } from "./pools.js";

const window = ([begin, end]: string[]) => ({ begin, end });
const startingAt = (start: string) => [{ start }];
const located = (location: string) => [{ start: "0 20 * * *", location }];
const certificates = { type: "shoot-cert-service" };
const named = (name: string, kind?: string) => ({ kind, name });

/** The name and the project's name, "dev", may have 21 characters together. A Shoot's number has five. */
export const NAME_EDITS = field(
  "/metadata/name",
  [`#${letters(13)}`, "0-#"],
  [`#${letters(14)}`, "#--a", "#.a", "#-", "A#", "#_a"],
);

export const SHOOT_EDITS = [
  field("/metadata/labels", GOOD_LABELS, BAD_LABELS),
  field(
    "/metadata/annotations/gardener.cloud~1operation",
    ["reconcile", "maintain", "retry"],
    [
      "reconcil",
      "Maintain",
      "rotate-ca-strat",
      "reconcile;maintain",
      "rotate-ssh-keypair",
      "renew-garden-access-secrets",
      "rotate-ssh-keypair;rotate-observability-credentials",
      "reconcile;reconcile",
      "rotate-observability-credentials",
    ],
  ),
  field("/spec/region", ["eu-1"], ["eu-2", "eu-3", "EU-1", "", null]),
  field(
    "/spec/accessRestrictions",
    [[{ name: "eu-access-only" }], [], null],
    [[{ name: "us-access-only" }], [{ name: "" }], [{ name: "eu-access-only" }, { name: "eu-access-only" }]],
  ),
  field(
    "/spec/cloudProfile",
    [],
    [
      null,
      named("offer-aws"),
      named("flavors-aws"),
      named("offer-gcp"),
      named("team-aws", "NamespacedCloudProfile"),
      named("offer-aws", "Profile"),
      named(""),
    ],
  ),
  fields(
    ["/spec/cloudProfile", "/spec/cloudProfileName"],
    [],
    [
      [null, "offer-aws"],
      [null, "offer-openstack"],
      [named("offer-aws"), "offer-aws"],
      [named("offer-aws"), "flavors-aws"],
    ],
  ),
  field("/spec/cloudProfile/kind", ["CloudProfile", null]),
  field("/spec/provider/type", [], ["aws", "gcp", "", null]),
  fields(
    ["/spec/credentialsBindingName", "/spec/secretBindingName"],
    [],
    [
      [null, null],
      [null, "openstack-old"],
      [null, "openstack-older"],
      ["openstack-dev", "openstack-old"],
      ["openstack-dev", null],
      ["", null],
      ["", "openstack-old"],
    ],
  ),
  field(
    "/spec/purpose",
    ["evaluation", "testing", "development", "production", null],
    ["infrastructure", "prod", "Production", ""],
  ),
  fields(
    ["/spec/purpose", "/spec/addons"],
    [
      ["evaluation", { kubernetesDashboard: { enabled: true } }],
      ["production", { nginxIngress: { enabled: false } }],
    ],
    [
      ["production", { kubernetesDashboard: { enabled: true } }],
      ["testing", { nginxIngress: { enabled: true } }],
      ["evaluation", { nginxIngress: { enabled: true } }],
    ],
  ),
  field("/spec/secretBindingName", [], [""]),
  field(
    "/spec/extensions",
    [[certificates], []],
    [[certificates, certificates], [{ type: "" }], [{ type: "shoot-cert-servic" }]],
  ),
  field("/spec/schedulerName", ["default-scheduler"], ["other-scheduler", null]),
  field("/spec/seedName", [], ["seed"]),
  field(
    "/spec/controlPlane",
    ["node", "zone"].map((type) => ({ highAvailability: { failureTolerance: { type } } })),
    [null, {}, ...["region", ""].map((type) => ({ highAvailability: { failureTolerance: { type } } }))],
  ),
  field(
    "/spec/monitoring/alerting/emailReceivers",
    [["ops@example.com"], ["Ops <ops@example.com>", "a@b"]],
    [["ops"], ["ops@"], ["a b@example.com"], [""], ["a@example.com", "a@example.com"]],
  ),
  field(
    "/spec/dns",
    [{ domain: "#.dev.shoots.example.com" }],
    [null, { domain: "#.Dev.shoots.example.com" }, { domain: "#_a.example.org" }, { domain: "#.example.org" }],
  ),
  field("/spec/systemComponents/nodeLocalDNS/enabled", [true, false]),
  field("/spec/provider/workersSettings/sshAccess/enabled", [true, false]),
  field("/spec/hibernation/enabled", [true, false]),
  field("/spec/maintenance/autoUpdate", [
    { kubernetesVersion: false },
    { kubernetesVersion: true, machineImageVersion: false },
  ]),
  field(
    "/spec/maintenance/timeWindow",
    [
      ["220000+0100", "230000+0100"],
      ["230000+0000", "050000+0000"],
      ["220000-0500", "033000+0000"],
      ["000000+0530", "003000+0530"],
    ].map(window),
    [
      ["220000+0000", "222959+0000"],
      ["220000+0000", "040001+0000"],
      ["220000+0000", "220000+0000"],
      ["220000+0000", "230000+0100"],
      ["22:00", "23:00"],
      ["220000", "230000"],
      ["220000Z", "230000Z"],
      ["240000+0000", "010000+0000"],
      ["226000+0000", "233000+0000"],
      ["220000+0000"],
    ].map(window),
  ),
  field(
    "/spec/hibernation/schedules",
    ["00 20 * * 1,2,3,4,5", "*/15 8-18/2 ? JAN-mar Mon-FRI", "0 0 31 2 0", "5/10 * * * *", "@daily", "@every 2h"].map(
      startingAt,
    ),
    [
      "0 20 * * 7",
      "0 20 * * 5-1",
      "60 20 * * *",
      "0 24 * * *",
      "0 0 0 * *",
      "0 0 * 13 *",
      "0 20 * *",
      "0 0 20 * * *",
      "0 0 L * *",
      "*/0 * * * *",
      "0 0 * * monday",
      "TZ=UTC 0 20 * * *",
      "@reboot",
      "",
    ].map(startingAt),
  ),
  field(
    "/spec/hibernation/schedules",
    [
      [{ start: "0 20 * * *", end: "0 6 * * *" }],
      [{ end: "0 6 * * *" }],
      ...["Europe/Berlin", "UTC", "Etc/GMT+1", "Asia/Calcutta", "Asia/Kolkata"].map(located),
    ],
    [
      [{}],
      [{ start: "0 6 * * *", end: "0 6 * * *" }],
      [{ start: "0 6 * * *" }, { end: "0 6 * * *" }],
      ...["europe/berlin", "Berlin", "CEST", "+01:00", "utc", "Local", ""].map(located),
    ],
  ),
];

export const NETWORK_EDITS = [
  field("N/type", ["calico"], ["cilium", "", null]),
  field(
    "N/nodes",
    ["10.250.0.0/16", "10.250.0.0/15", "10.248.0.0/13"],
    [
      null,
      "10.250.0.1/16",
      "10.250.0.0",
      "10.250.0.0/33",
      "10.256.0.0/16",
      "010.250.0.0/16",
      "100.96.0.0/16",
      "100.64.0.0/16",
      "fd00::/64",
      "",
    ],
  ),
  field(
    "N/pods",
    ["100.96.0.0/11", "172.16.0.0/12", null],
    ["100.64.0.0/10", "10.250.128.0/17", "100.96.0.0/10", "100.96/11", "fd00:1::/48", "pods"],
  ),
  field(
    "N/services",
    ["100.64.0.0/13", "192.168.0.0/20", null],
    ["100.96.0.0/13", "10.250.255.0/24", "100.64.0.1/13", "fd00:2::/112", " 100.64.0.0/13"],
  ),
  field("N/ipFamilies", [["IPv4"], null], [["IPv6"], ["IPv4", "IPv6"], ["ipv4"], ["IPv4", "IPv4"]]),
  field("/spec/networking", [], [null, {}, { services: "100.64.0.0/13" }, { type: "calico" }]),
];

/** Misspelt and misplaced fields, and values of the wrong type. */
export const SCHEMA_EDITS = Object.entries({
  "/spec/regoin": "eu-1",
  "/spec/Purpose": "testing",
  "/spec/workers": [],
  "/spec/hibernation/schedule": [],
  "/spec/hibernation/enabled": "true",
  "/spec/maintenance/timewindow": {},
  "/metadata/lables": {},
  "K/version": 1.33,
  "K/maxPods": 100,
  "K/kubelet/maxPod": 100,
  "K/kubelet/maxPods": "100",
  "K/kubeAPIServer/featureGates/ImageVolume": "true",
  "N/node": "10.250.0.0/16",
  "W/maxsurge": 1,
  "W/maxSurge": 1.5,
  "W/minimum": "1",
  "W/maximum": 2 ** 31,
  "W/zones": "1",
  "W/zone": ["1"],
  "W/kubelet": {},
  "W/labels/tier": 1,
  "W/machine/image/version": 1877.4,
  "W/machine/volume": {},
  "W/volume/size": 50,
}).map(([pointer, value]) => field(pointer, [], [value]));
