import t from "tap";
import { edited, example } from "../support/examples.js";
import { jsonPlanOf, update } from "../support/plan.js";

const W = "/spec/provider/workers/0";
const W1 = "/spec/provider/workers/1";
const I = "/spec/provider/infrastructureConfig";
const KUBELET = "/spec/kubernetes/kubelet";
const DNS = "/spec/systemComponents/nodeLocalDNS/enabled";
const ROTATION = "/status/credentials/rotation";
const [EARLIER, LATER] = ["2026-01-02T03:04:05Z", "2026-06-01T00:00:00Z"];
const workerConfig = (provider) => ({
  apiVersion: `${provider}.provider.extensions.gardener.cloud/v1alpha1`,
  kind: "WorkerConfig",
});
const label = (name, value, triggerRollingOnUpdate = true) => ({ name, value, triggerRollingOnUpdate });

/** `web replace: machine.type`, with a question mark after an effect that is uncertain. */
function summarize(base, change, before) {
  return jsonPlanOf([update(`valid/${base}`, change, before)]).changes.map(({ pool, effect, certain, causes }) => {
    const fields = causes.map(({ field }) => field.replace(/^spec\.provider\.(workers\[\d\]\.)?/, ""));
    return `${pool} ${effect}${certain ? "" : "?"}: ${fields.join(", ")}`;
  });
}

/** Each row is a name, the change, the expected plan, and perhaps the edits that make the old Shoot. */
function table(name, base, rows, common = {}) {
  t.test(name, async (t) => {
    for (const [title, change, expected, before] of rows) {
      t.strictSame(summarize(base, change, { ...common, ...before }), expected, title);
    }
  });
}

const REFUSED = "update-in-place?";
const UPDATED = "update-in-place";
const at134 = { "/spec/kubernetes/version": "1.34.1" };

// The change, the field behind it, what it does to an in-place pool, and the old Shoot's edits.
const gardenerRows = [
  ["the Kubernetes minor", at134, "spec.kubernetes.version", UPDATED],
  ["the pool's own minor", { [`${W}/kubernetes/version`]: "1.32.9" }, "kubernetes.version", UPDATED],
  ["the image version", { [`${W}/machine/image/version`]: "1877.4.1" }, "machine.image.version", UPDATED],
  ["the image name", { [`${W}/machine/image/name`]: "ubuntu" }, "machine.image.name", REFUSED],
  ["the machine type", { [`${W}/machine/type`]: "other" }, "machine.type", REFUSED],
  ["a respelt volume size", { [`${W}/volume/size`]: "51200Mi" }, "volume.size", REFUSED],
  ["the volume type", { [`${W}/volume/type`]: "fast" }, "volume.type", REFUSED],
  ["no volume", { [`${W}/volume`]: null }, "volume.size, volume.type", REFUSED],
  ["the container runtime", { [`${W}/cri/name`]: "cri-o" }, "cri.name", REFUSED],
  ["node-local DNS below 1.34", { [DNS]: true }, "spec.systemComponents.nodeLocalDNS.enabled", REFUSED],
  [
    "IPVS under node-local DNS",
    { "/spec/kubernetes/kubeProxy/mode": "IPVS" },
    "spec.kubernetes.kubeProxy.mode",
    REFUSED,
    { ...at134, [DNS]: true },
  ],
  [
    "no proxy under node-local DNS",
    { "/spec/kubernetes/kubeProxy/enabled": false },
    "spec.kubernetes.kubeProxy.enabled",
    REFUSED,
    { ...at134, [DNS]: true, "/spec/kubernetes/kubeProxy/mode": "IPVS" },
  ],
  ...["cpu", "memory", "pid", "ephemeralStorage"].map((key) => [
    `reserved ${key}`,
    { [`${KUBELET}/kubeReserved/${key}`]: "2" },
    `spec.kubernetes.kubelet.kubeReserved.${key}`,
    UPDATED,
  ]),
  [
    "a pool's first kubelet setting, which ends the default reservation",
    { [`${W}/kubernetes/kubelet`]: { maxPods: 50 } },
    ["cpu", "memory", "pid"].map((key) => `kubernetes.kubelet.kubeReserved.${key}`).join(", "),
    UPDATED,
  ],
  ...["imageFSAvailable", "imageFSInodesFree", "memoryAvailable", "nodeFSAvailable", "nodeFSInodesFree"].map((key) => [
    `respelt ${key}`,
    { [`${KUBELET}/evictionHard/${key}`]: "1024Mi" },
    `spec.kubernetes.kubelet.evictionHard.${key}`,
    UPDATED,
    { [`${KUBELET}/evictionHard/${key}`]: "1Gi" },
  ]),
  [
    "a CPU manager policy of none",
    { [`${KUBELET}/cpuManagerPolicy`]: "none" },
    "spec.kubernetes.kubelet.cpuManagerPolicy",
    UPDATED,
  ],
  [
    "the pool's kubelet hides the Shoot's",
    { [`${W}/kubernetes/kubelet`]: { kubeReserved: { cpu: "80m", memory: "1Gi", pid: "20k" } } },
    "kubernetes.kubelet.cpuManagerPolicy",
    UPDATED,
    { [`${KUBELET}/cpuManagerPolicy`]: "static" },
  ],
  ...["certificateAuthorities", "serviceAccountKey"].map((key) => [
    `a rotation of ${key}`,
    { [`${ROTATION}/${key}/lastInitiationTime`]: LATER },
    `status.credentials.rotation.${key}.lastInitiationTime`,
    UPDATED,
  ]),
];

for (const [base, pool] of [
  ["openstack-shoot", "web"],
  ["azure-shoot", "system"],
]) {
  const rows = (effect) =>
    gardenerRows.map(([name, change, field, inPlace, before]) => [
      name,
      change,
      [`${pool} ${effect ?? inPlace}: ${field}`],
      before,
    ]);
  table(`${base}: Gardener's inputs roll a pool`, base, rows("replace"), { [W1]: null });
  table(`${base}: the same on an in-place pool`, base, rows(), {
    [W1]: null,
    [`${W}/updateStrategy`]: "ManualInPlaceUpdate",
  });
}

const openstackRows = [
  ["another policy", { [`${W}/providerConfig/serverGroup/policy`]: "anti-affinity" }, "serverGroup.policy"],
  ["no server group", { [`${W}/providerConfig`]: null }, "serverGroup.policy"],
  [
    "a server group",
    { [`${W}/providerConfig/serverGroup/policy`]: "affinity" },
    "serverGroup.policy",
    { [`${W}/providerConfig/serverGroup`]: null },
  ],
  [
    "a flagged label",
    { [`${W}/providerConfig/machineLabels`]: [label("a", "2")] },
    "machineLabels",
    { [`${W}/providerConfig/machineLabels`]: [label("a", "1")] },
  ],
  [
    "a label's flag",
    { [`${W}/providerConfig/machineLabels`]: [label("a", "1", false)] },
    "machineLabels",
    { [`${W}/providerConfig/machineLabels`]: [label("a", "1")] },
  ],
  ["a security group", { [`${W}/providerConfig/additionalSecurityGroups`]: ["ssh"] }, "additionalSecurityGroups"],
];
table(
  "OpenStack's inputs roll a pool",
  "openstack-shoot",
  openstackRows.map(([name, change, field, before]) => [
    name,
    change,
    [`web replace: providerConfig.${field}`],
    before,
  ]),
);
table(
  "an in-place pool hashes none of them",
  "openstack-shoot",
  openstackRows.map(([name, change, , before]) => [name, change, [], before]),
  { [`${W}/updateStrategy`]: "AutoInPlaceUpdate" },
);

const [web, batch] = example("valid/openstack-shoot").spec.provider.workers;
const nothing = (rows) => rows.map(([name, change, before]) => [name, change, [], before]);

table(
  "what rolls nothing on OpenStack",
  "openstack-shoot",
  nothing([
    ["no change", {}],
    ["a patch version", { "/spec/kubernetes/version": "1.33.5" }],
    ["a patch that Gardener fills", { "/spec/kubernetes/version": "1.33" }],
    [
      "the control plane of pinned pools",
      at134,
      { [`${W}/kubernetes/version`]: "1.33.4", [`${W1}/kubernetes/version`]: "1.33.4" },
    ],
    ["pinning the same minor", { [`${W}/kubernetes/version`]: "1.33.1" }],
    ["minimum and maximum", { [`${W}/minimum`]: 3, [`${W}/maximum`]: 9 }],
    ["maxSurge and maxUnavailable", { [`${W}/maxSurge`]: 2, [`${W}/maxUnavailable`]: 1 }],
    [
      "labels, annotations and taints",
      { [`${W}/labels/a`]: "b", [`${W}/annotations/a`]: "b", [`${W}/taints`]: [{ key: "a" }] },
    ],
    ["data volumes", { [`${W}/dataVolumes`]: [{ name: "logs", size: "10Gi" }] }],
    ["other kubelet settings", { [`${KUBELET}/maxPods`]: 50 }],
    ["an empty kubeReserved", {}, { [`${KUBELET}/kubeReserved`]: {} }],
    ["the default reservation, written out", {}, { [`${KUBELET}/kubeReserved`]: { cpu: "80m", pid: "20k" } }],
    ["a respelt reservation", { [`${KUBELET}/kubeReserved/cpu`]: 1 }, { [`${KUBELET}/kubeReserved/cpu`]: "1000m" }],
    [
      "the Shoot's kubelet under the pools' own",
      { [`${KUBELET}/cpuManagerPolicy`]: "static" },
      { [`${W}/kubernetes/kubelet`]: {}, [`${W1}/kubernetes/kubelet`]: {} },
    ],
    [
      "spelling out Gardener's defaults",
      { [`${W}/cri/name`]: "containerd", [`${W}/updateStrategy`]: "AutoRollingUpdate", [DNS]: false },
    ],
    ["node-local DNS from 1.34 on", { [DNS]: true }, at134],
    ["the proxy mode below 1.34", { "/spec/kubernetes/kubeProxy/mode": "IPVS" }, { [DNS]: true }],
    ["a node template", { [`${W}/providerConfig/nodeTemplate/capacity/cpu`]: 4 }],
    ["an unflagged label", { [`${W}/providerConfig/machineLabels`]: [label("a", "1", false)] }],
    [
      "the order of labels",
      { [`${W}/providerConfig/machineLabels`]: [label("b", "1"), label("a", "1")] },
      { [`${W}/providerConfig/machineLabels`]: [label("a", "1"), label("b", "1")] },
    ],
    [
      "the order of security groups",
      { [`${W}/providerConfig/additionalSecurityGroups`]: ["b", "a"] },
      { [`${W}/providerConfig/additionalSecurityGroups`]: ["a", "b"] },
    ],
    ["an empty config", { [`${W1}/providerConfig`]: workerConfig("openstack") }],
    ["the order of pools", { "/spec/provider/workers": [batch, web] }],
    ["the infrastructure config", { [`${I}/networks/shareNetwork/enabled`]: true }],
    ["the control plane config", { "/spec/provider/controlPlaneConfig/loadBalancerProvider": "ovn" }],
    ["an appended zone with room for it", { [`${W}/zones/-`]: "eu-1c", [`${W}/maximum`]: 9 }],
  ]),
);

const C = `${W1}/providerConfig`;
const at135 = { "/spec/kubernetes/version": "1.35.0" };
const logs = { name: "logs", type: "Premium_LRS", size: "10Gi" };
const scratch = example("valid/azure-shoot").spec.provider.workers[1].dataVolumes[0];
const identity = { [`${I}/identity`]: { name: "nodes", resourceGroup: "shared" } };
const data = (fields) => [`data replace: ${fields}`];
const both = (fields) => [`system replace: ${fields}`, ...data(fields)];
const subnets = (...cidrs) => ({
  [`${I}/networks/workers`]: null,
  [`${I}/networks/zones`]: cidrs.map((cidr, index) => ({ name: index + 1, cidr })),
});
const [KEPT, FRESH] = ["10.180.0.0/19", "10.180.32.0/19"];

const azureRows = [
  ["a data volume added", { [`${W1}/dataVolumes/-`]: logs }, data("dataVolumes[1]")],
  ["a data volume removed", { [`${W1}/dataVolumes`]: null }, data("dataVolumes")],
  ["a data volume's size respelt", { [`${W1}/dataVolumes/0/size`]: "204800Mi" }, data("dataVolumes[0].size")],
  ["a data volume retyped", { [`${W1}/dataVolumes/0/type`]: "Standard_LRS" }, data("dataVolumes[0].type")],
  [
    "an identity comes",
    identity,
    both("infrastructureConfig.identity.name, infrastructureConfig.identity.resourceGroup"),
  ],
  [
    "an identity goes",
    { [`${I}/identity`]: null },
    both("infrastructureConfig.identity.name, infrastructureConfig.identity.resourceGroup"),
    identity,
  ],
  ["an identity's name", { [`${I}/identity/name`]: "other" }, both("infrastructureConfig.identity.name"), identity],
  [
    "an identity's group",
    { [`${I}/identity/resourceGroup`]: "other" },
    both("infrastructureConfig.identity.resourceGroup"),
    identity,
  ],
  [
    "subnets per zone spare the zone that keeps the range",
    subnets(KEPT, FRESH),
    ["system replace: infrastructureConfig.networks.zones"],
  ],
  ["subnets per zone roll the others", subnets(FRESH, KEPT), both("infrastructureConfig.networks.zones")],
  [
    "1.35: capacity",
    { [`${C}/nodeTemplate/capacity/cpu`]: 8 },
    data("providerConfig.nodeTemplate.capacity.cpu"),
    at135,
  ],
  [
    "1.35: the disk controller",
    { [`${C}/volume/diskControllerType`]: "NVMe" },
    data("providerConfig.volume.diskControllerType"),
    at135,
  ],
  ["1.35: caching", { [`${C}/volume/caching`]: "None" }, data("providerConfig.volume.caching"), at135],
  [
    "1.35: a data volume's config",
    { [`${C}/dataVolumes`]: [{ name: "scratch" }] },
    data("providerConfig.dataVolumes[0].name"),
    at135,
  ],
  ...["urn", "id", "communityGalleryImageID", "sharedGalleryImageID"].map((key) => [
    `1.35: ${key}`,
    { [`${C}/dataVolumes/0/imageRef/${key}`]: "x" },
    data(`providerConfig.dataVolumes[0].imageRef.${key}`),
    { ...at135, [`${C}/dataVolumes`]: [{ name: "scratch" }] },
  ]),
  [
    "1.35: diagnostics",
    { [`${C}/diagnosticsProfile/enabled`]: false },
    data("providerConfig.diagnosticsProfile.enabled"),
    at135,
  ],
  [
    "1.35: their storage",
    { [`${C}/diagnosticsProfile/storageURI`]: "https://a" },
    data("providerConfig.diagnosticsProfile.storageURI"),
    at135,
  ],
  [
    "1.35: a reservation",
    { [`${C}/capacityReservation/capacityReservationGroupID`]: "/a" },
    data("providerConfig.capacityReservation.capacityReservationGroupID"),
    at135,
  ],
  [
    "below 1.35: an empty config",
    { [`${W}/providerConfig`]: workerConfig("azure") },
    ["system replace: providerConfig"],
  ],
  ["below 1.35: no config", { [C]: null }, data("providerConfig.diagnosticsProfile.enabled")],
  [
    "below 1.35: a respelt capacity",
    { [`${C}/nodeTemplate/capacity/cpu`]: "8000m" },
    data("providerConfig.nodeTemplate.capacity.cpu"),
    { [`${C}/nodeTemplate/capacity/cpu`]: 8 },
  ],
  [
    "a pinned pool is read by its own minor",
    { [`${C}/volume`]: {} },
    data("providerConfig.volume"),
    { ...at135, [`${W1}/kubernetes/version`]: "1.34.0" },
  ],
];
table("Azure's inputs roll a pool", "azure-shoot", azureRows);
table(
  "an in-place pool hashes none of them",
  "azure-shoot",
  azureRows.map(([name, change, , before]) => [name, change, [], before]),
  { [`${W}/updateStrategy`]: "AutoInPlaceUpdate", [`${W1}/updateStrategy`]: "AutoInPlaceUpdate" },
);

table(
  "what rolls nothing on Azure",
  "azure-shoot",
  nothing([
    ["the order of data volumes", { [`${W1}/dataVolumes`]: [logs, scratch] }, { [`${W1}/dataVolumes/-`]: logs }],
    ["a data volume's name", { [`${W1}/dataVolumes/0/name`]: "cache" }],
    ["acrAccess", { [`${I}/identity/acrAccess`]: true }, identity],
    ["1.35: virtual capacity", { [`${C}/nodeTemplate/virtualCapacity/dongle`]: 1 }, at135],
    [
      "1.35: a capacity that rounds up to the same",
      { [`${C}/nodeTemplate/capacity/cpu`]: "7500m" },
      { ...at135, [`${C}/nodeTemplate/capacity/cpu`]: 8 },
    ],
    ["1.35: a config that sets nothing", { [`${W}/providerConfig`]: { ...workerConfig("azure"), volume: {} } }, at135],
    ["below 1.35: virtual capacity alone", { [`${C}/nodeTemplate/virtualCapacity/dongle`]: 1 }],
    [
      "below 1.35: virtual capacity beside capacity",
      { [`${C}/nodeTemplate/virtualCapacity/dongle`]: 1 },
      { [`${C}/nodeTemplate/capacity/cpu`]: 8 },
    ],
    ["a NAT gateway", { [`${I}/networks/natGateway/enabled`]: true }],
    ["service endpoints", { [`${I}/networks/serviceEndpoints`]: ["Microsoft.Storage"] }],
    ["a wider VNet", { [`${I}/networks/vnet/cidr`]: "10.180.0.0/15" }],
    ["an appended zone with room for it", { [`${W}/zones/-`]: "3", [`${W}/maximum`]: 6 }],
    ["one more subnet", subnets(KEPT, FRESH, "10.180.64.0/19"), subnets(KEPT, FRESH)],
  ]),
);

const hibernated = { "/spec/hibernation/enabled": true };
const pendingWeb = {
  lastInitiationTime: LATER,
  pendingWorkersRollouts: [{ name: "web", lastInitiationTime: EARLIER }],
};
const CA = "status.credentials.rotation.certificateAuthorities.lastInitiationTime";

table("pools come and go, and some outcomes are uncertain", "openstack-shoot", [
  ["a rename", { [`${W}/name`]: "www" }, ["www create: name", "web delete: workers"]],
  ["the last pools go", { "/spec/provider/workers": [] }, ["web delete: workers", "batch delete: workers"]],
  [
    "the first pool comes",
    { "/spec/provider/workers": [batch] },
    ["batch create: name"],
    { "/spec/provider/workers": null },
  ],
  ["a Shoot that is being deleted", { [`${W}/machine/type`]: "other" }, [], { "/metadata/deletionTimestamp": EARLIER }],
  [
    "a pool that waits out a rotation",
    { [`${ROTATION}/certificateAuthorities`]: pendingWeb },
    [`batch replace: ${CA}`],
    { [`${ROTATION}/certificateAuthorities/lastInitiationTime`]: EARLIER },
  ],
  [
    "its turn",
    { [`${ROTATION}/certificateAuthorities/pendingWorkersRollouts`]: null },
    [`web replace: ${CA}`],
    { [`${ROTATION}/certificateAuthorities`]: pendingWeb },
  ],
  [
    "a rotation asked for",
    { "/metadata/annotations/gardener.cloud~1operation": "rotate-ca-start" },
    ["web replace?: metadata.annotations[gardener.cloud/operation]"],
    { [W1]: null },
  ],
  ["another operation", { "/metadata/annotations/gardener.cloud~1operation": "reconcile" }, []],
  [
    "an image version that was left to Gardener",
    { [`${W}/machine/image/version`]: "1877.4.0" },
    ["web replace?: machine.image.version"],
    { [`${W}/machine/image/version`]: null },
  ],
  [
    "one that Gardener completes from a profile that is missing",
    { [`${W}/machine/image/version`]: "1877.4" },
    ["web replace?: machine.image.version"],
    { "/spec/cloudProfile/name": "missing" },
  ],
  [
    "one that cannot become the old",
    { [`${W}/machine/image/version`]: "1877.5" },
    ["web replace: machine.image.version"],
  ],
  [
    "one certain cause is enough",
    { [`${W}/machine/image/version`]: "1877", [`${W}/machine/type`]: "other" },
    ["web replace: machine.type, machine.image.version"],
    { "/spec/cloudProfile/name": "missing" },
  ],
  [
    "a Kubernetes version that was left to Gardener",
    at134,
    ["web replace?: spec.kubernetes.version"],
    { [W1]: null, "/spec/kubernetes/version": null },
  ],
  [
    "another update strategy",
    { [`${W}/updateStrategy`]: "AutoInPlaceUpdate" },
    ["web update-in-place?: updateStrategy"],
  ],
  ["a hibernated Shoot", { [`${W}/machine/type`]: "other" }, ["web replace?: machine.type"], hibernated],
  ["hibernating", hibernated, ["web delete?: spec.hibernation.enabled"], { [W1]: null }],
  [
    "waking",
    { "/spec/hibernation/enabled": false },
    ["web create?: spec.hibernation.enabled"],
    { ...hibernated, [W1]: null },
  ],
]);

t.test("a change in JSON", async (t) => {
  t.strictSame(jsonPlanOf([update("valid/openstack-shoot", { [`${W}/machine/type`]: "m1.xlarge" })]), {
    unread: [],
    changes: [
      {
        object: { apiVersion: "core.gardener.cloud/v1beta1", kind: "Shoot", namespace: "garden-dev", name: "shop" },
        pool: "web",
        effect: "replace",
        certain: true,
        machines: { min: 2, max: 6 },
        causes: [{ kind: "Shoot", field: "spec.provider.workers[0].machine.type", from: "m1.large", to: "m1.xlarge" }],
      },
    ],
  });
  const moved = { "/spec/provider/workers": [batch, { ...web, maximum: 20, volume: { size: "50Gi" } }] };
  t.match(
    jsonPlanOf([update("valid/openstack-shoot", moved)]).changes,
    [
      {
        machines: { min: 2, max: 6 },
        causes: [{ field: "spec.provider.workers[1].volume.type", from: "standard", to: null }],
      },
    ],
    "the machines that stand now, and the new index",
  );
});

t.test("counts and notes", async (t) => {
  const first = (base, change, before) => jsonPlanOf([update(`valid/${base}`, change, before)]).changes[0];
  t.has(first("azure-shoot", subnets(KEPT, FRESH), { [`${W}/maximum`]: 5 }), {
    certain: true,
    machines: { min: 1, max: 2 },
    note: 'only in zone "2"',
  });
  t.match(first("openstack-shoot", at135, at134), { certain: true, note: /server group .* is replaced/ });
  t.match(
    first("openstack-shoot", { [`${W}/machine/type`]: "other" }, { [`${W}/updateStrategy`]: "AutoInPlaceUpdate" }),
    { note: /Gardener refuses/ },
  );
});

t.test("whole Shoots", async (t) => {
  const shoot = example("valid/openstack-shoot");
  const effects = (transition) =>
    jsonPlanOf([transition]).changes.map(({ pool, effect, machines }) => [pool, effect, machines.max]);
  t.strictSame(effects({ object: shoot }), [
    ["web", "create", 6],
    ["batch", "create", 4],
  ]);
  t.strictSame(effects({ oldObject: shoot }), [
    ["web", "delete", 6],
    ["batch", "delete", 4],
  ]);
  t.strictSame(
    effects({ object: edited(shoot, { "/spec/provider/type": "alicloud" }) }),
    effects({ object: shoot }),
    "another provider's",
  );
});

t.test("a value that does not fit the schema is named, and not taken for a change", async (t) => {
  for (const change of [{ [`${W}/machine/type`]: 4 }, { "/spec/provider/workers": "web" }]) {
    const { changes, unplanned } = jsonPlanOf([update("valid/openstack-shoot", change)]);
    t.strictSame(changes, []);
    t.match(unplanned, [{ object: { name: "shop" }, reason: /^"spec.provider.workers.* does not fit the schema/ }]);
    const { notices } = jsonPlanOf([update("valid/openstack-shoot", {}, change)]);
    t.match(notices, [
      { object: { name: "shop" }, field: /^spec.provider.workers/, message: /does not fit the schema/ },
    ]);
  }
});

t.test("an unknown field of a provider config may roll a pool, so a change to it is not planned", async (t) => {
  const field = `${W}/providerConfig/brandNew`;
  for (const [change, before] of [
    [1, null],
    [2, 1],
    [null, 1],
  ]) {
    const { unplanned } = jsonPlanOf([update("valid/openstack-shoot", { [field]: change }, { [field]: before })]);
    t.match(unplanned, [{ reason: /providerConfig.brandNew" changes/ }]);
  }
  const { unplanned, notices } = jsonPlanOf([
    update("valid/openstack-shoot", { [`${W}/maximum`]: 99 }, { [field]: 1 }),
  ]);
  t.strictSame(
    [unplanned, notices.map((notice) => notice.field)],
    [undefined, ["spec.provider.workers[0].providerConfig.brandNew"]],
  );
});

t.test("a cause shows no shared access signature", async (t) => {
  const uri = "https://logs.blob.core.windows.net/boot";
  const change = { [`${C}/diagnosticsProfile/storageURI`]: `${uri}?sig=hunter2` };
  for (const before of [{}, at135]) {
    t.match(jsonPlanOf([update("valid/azure-shoot", change, before)]).changes[0].causes, [{ to: "(hidden)" }]);
  }
});
