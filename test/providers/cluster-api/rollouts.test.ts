import t from "tap";
import { bounds, planStore, renamed, store, summaryOf, type Edits } from "../../support/cluster-api-plan.js";

const M = "/spec/template/spec";
const K = "/spec/kubeadmConfigSpec";
const upgrade = { [`${M}/version`]: "v1.34.2" };
const toWeb2 = { [`${M}/infrastructureRef/name`]: "web-2" };
const replicas = (value: unknown) => ({ "/spec/replicas": value });
const autoscaled = (min = 2, max = 40) => ({ "/metadata/annotations": bounds(min, max) });
const paused = { "/metadata/annotations": { "cluster.x-k8s.io/paused": "" } };
const onDelete = { "/spec/rollout/strategy/type": "OnDelete" };
const label = (map: string) => ({ [`/spec/${map}/tier`]: "front" });
const oldReference = (name: string) => ({
  apiVersion: "infrastructure.cluster.x-k8s.io/v1alpha4",
  kind: "AzureMachineTemplate",
  name,
  namespace: "other",
});
const oldDeployment = {
  "/apiVersion": "cluster.x-k8s.io/v1beta1",
  [`${M}/infrastructureRef`]: oldReference("web-1"),
  [`${M}/bootstrap/configRef/apiGroup`]: null,
  [`${M}/bootstrap/configRef/apiVersion`]: "bootstrap.cluster.x-k8s.io/v1beta1",
};
const oldPlane = {
  "/apiVersion": "controlplane.cluster.x-k8s.io/v1beta1",
  "/spec/machineTemplate": { infrastructureRef: oldReference("control-1") },
  [`${K}/clusterConfiguration/apiServer/extraArgs`]: { "audit-log-maxage": "30" },
};
const kubelet = (part: string) => ({
  [`${K}/${part}Configuration/nodeRegistration/kubeletExtraArgs`]: [{ name: "v", value: "2" }],
});
const apiArguments = (...names: string[]) => ({
  [`${K}/clusterConfiguration/apiServer/extraArgs`]: names.map((name) => ({ name, value: "" })),
});
const expiry = (days: number | null) => ({ "/spec/rollout/before/certificatesExpiryDays": days });
const after = (time: string | null) => ({ "/spec/rollout/after": time });
const file = (fields = {}) => ({ [`${K}/files`]: [{ path: "/a", ...fields }] });

const cases: [name: string, change: Edits, expected: string, before?: Edits][] = [
  ["nothing", {}, ""],
  ["a patch version", { deployment: upgrade }, "web replace 30"],
  [
    "a version without its v, and an empty failure domain",
    { deployment: { [`${M}/version`]: "1.34.1", [`${M}/failureDomain`]: "" } },
    "",
  ],
  ["a failure domain", { deployment: { [`${M}/failureDomain`]: "2" } }, "web replace 30"],
  [
    "a Secret in place of the bootstrap template",
    { deployment: { [`${M}/bootstrap`]: { dataSecretName: "join" } } },
    "web replace 30",
  ],
  ["an identical template", { deployment: toWeb2, added: renamed(store.template, "web-2") }, "web replace 30"],
  ["a template that is not found", { deployment: toWeb2 }, "web replace? 30"],
  [
    "one in another namespace",
    { deployment: toWeb2, added: renamed(store.template, "web-2", { "/metadata/namespace": "x" }) },
    "web replace? 30",
  ],
  ["an unchanged template that is not found", { deployment: upgrade }, "web replace 30", { template: null }],
  [
    "a roll without its deleted template",
    { deployment: { ...upgrade, ...replicas(20) }, template: null },
    "web replace? 20, web delete 10",
  ],
  ["a control plane cannot even shrink without it", { plane: replicas(1), planeTemplate: null }, "store delete? 2"],
  ["both kinds rewritten in v1beta1", { deployment: oldDeployment, plane: oldPlane }, ""],
  [
    "fields that are updated in place",
    { deployment: { "/spec/template/metadata/labels": { a: "b" }, [`${M}/minReadySeconds`]: 5 } },
    "",
  ],
  ["OnDelete", { deployment: { ...upgrade, "/spec/rollout/strategy/type": "OnDelete" } }, "web replace? 30"],
  [
    "OnDelete in v1beta1",
    { deployment: { ...oldDeployment, ...upgrade, "/spec/strategy/type": "OnDelete" } },
    "web replace? 30",
  ],
  [
    "spec.paused stops only the roll",
    { deployment: { ...upgrade, ...replicas(31), "/spec/paused": true } },
    "web replace? 30, web create 1",
  ],
  [
    "the annotation stops both",
    { deployment: { ...upgrade, ...replicas(31), ...paused } },
    "web replace? 30, web create? 1",
  ],
  [
    "a paused Cluster",
    { cluster: { "/spec/paused": true }, deployment: upgrade, plane: replicas(5) },
    "store create? 2, web replace? 30",
  ],
  [
    "a pause that ends under OnDelete lets a waiting scale-down run",
    { deployment: { "/metadata/annotations": null } },
    "web replace? 30",
    { deployment: { ...paused, ...onDelete } },
  ],
  ["the annotation on the Cluster stops neither", { cluster: paused, deployment: upgrade }, "web replace 30"],
  [
    "a pause that ends",
    { cluster: { "/spec/paused": null }, deployment: upgrade },
    "store replace? 3, web replace 30",
    { cluster: { "/spec/paused": true } },
  ],
  ["an unpaused control plane", { plane: { "/metadata/annotations": null } }, "store replace? 3", { plane: paused }],
  [
    "an unpaused Cluster without known pools",
    { cluster: { "/spec/paused": false } },
    "Cluster unplanned",
    { cluster: { "/spec/paused": true }, plane: null, deployment: null },
  ],
  ["OnDelete ends", { deployment: { "/spec/rollout": null } }, "web replace? 30", { deployment: onDelete }],
  [
    "OnDelete ends, but a pause stays",
    { deployment: { "/spec/rollout": null } },
    "",
    { deployment: { ...onDelete, ...paused } },
  ],
  [
    "a new label in the selector",
    { deployment: { ...label("template/metadata/labels"), ...label("selector/matchLabels") } },
    "web create 30",
  ],
  [
    "a label in the selector that the machines have",
    { deployment: label("selector/matchLabels") },
    "",
    { deployment: label("template/metadata/labels") },
  ],
  [
    "a new expression in the selector",
    { deployment: { "/spec/selector/matchExpressions": [{ key: "a", operator: "Exists" }] } },
    "web create? 30",
  ],
  ["a rollout time", { deployment: after("2026-06-01T02:00:00Z") }, "web replace? 30"],
  [
    "the same time in another zone",
    { plane: after("2026-06-01T04:00:00+02:00") },
    "",
    { plane: after("2026-06-01T02:00:00Z") },
  ],
  ["a removed rollout time", { plane: after(null) }, "", { plane: after("2026-06-01T02:00:00Z") }],
  [
    "a rollout time beside a certain cause",
    { deployment: { ...upgrade, ...after("2026-06-01T02:00:00Z") } },
    "web replace 30",
  ],

  ["omitted replicas become 1", { deployment: replicas(null) }, "web delete 29"],
  ["but stay under the autoscaler", { deployment: { ...replicas(null), ...autoscaled() } }, ""],
  ["within its bounds", { deployment: { ...replicas(null), ...autoscaled(2, 10) } }, "web delete? 20"],
  [
    "a maximum that falls below the minimum",
    { deployment: autoscaled(30, 2) },
    "web delete? 28-58",
    { deployment: { ...replicas(null), ...autoscaled(30, 60) } },
  ],
  [
    "a maximum that is no longer a number",
    { deployment: autoscaled(2, NaN) },
    "MachineDeployment unplanned",
    { deployment: { ...replicas(null), ...autoscaled() } },
  ],
  ["explicit replicas are not clamped", { deployment: autoscaled(2, 10) }, ""],
  [
    "a higher minimum",
    { deployment: autoscaled(5) },
    "web create? 0-3",
    { deployment: { ...replicas(null), ...autoscaled() } },
  ],
  [
    "the autoscaler's annotations removed",
    { deployment: { "/metadata/annotations": null } },
    "",
    { deployment: { ...replicas(null), ...autoscaled() } },
  ],
  ["a roll under the autoscaler", { deployment: upgrade }, "web replace 2-40", { deployment: autoscaled() }],
  [
    "replicas-managed-by is for MachinePools",
    { deployment: { ...replicas(29), "/metadata/annotations": { "cluster.x-k8s.io/replicas-managed-by": "x" } } },
    "web delete 1",
  ],
  [
    "a renamed deployment",
    { deployment: null, added: renamed(store.deployment, "api", { ...replicas(null), ...autoscaled() }) },
    "web delete 30, api create 2",
  ],
  ["a deletion timestamp", { deployment: { "/metadata/deletionTimestamp": "2026-01-01T00:00:00Z" } }, "web delete 30"],
  ["a deleted Cluster takes its pools along", { cluster: null }, "store delete 3, web delete 30"],
  [
    "an unchanged placeholder for replicas",
    { deployment: upgrade },
    "web replace 0-",
    { deployment: replicas("${COUNT}") },
  ],
  [
    "a generated deployment",
    { deployment: upgrade },
    "",
    { deployment: { "/metadata/labels": { "topology.cluster.x-k8s.io/owned": "" } } },
  ],

  ["a control plane's version", { plane: { "/spec/version": "v1.35.0" } }, "store replace 3"],
  ["the order of arguments", { plane: apiArguments("b", "a") }, "store replace 3", { plane: apiArguments("a", "b") }],
  [
    "an argument with an empty value",
    { plane: { [`${K}/clusterConfiguration/apiServer/extraArgs/1`]: { name: "x", value: "" } } },
    "store replace 3",
  ],
  ["initConfiguration", { plane: kubelet("init") }, "store replace? 0-1"],
  ["joinConfiguration", { plane: kubelet("join") }, "store replace 2-3"],
  ["joinConfiguration with one replica", { plane: kubelet("join") }, "store replace? 0-1", { plane: replicas(1) }],
  [
    "both, with one replica",
    { plane: { ...kubelet("init"), ...kubelet("join") } },
    "store replace 1",
    { plane: replicas(1) },
  ],
  ["empty taints", { plane: { [`${K}/joinConfiguration/nodeRegistration/taints`]: [] } }, "store replace 2-3"],
  [
    "other empty values",
    { plane: { [`${K}/files`]: [], [`${K}/ntp`]: {}, [`${K}/clusterConfiguration/imageRepository`]: "" } },
    "",
  ],
  [
    "a taint's empty value",
    { plane: { [`${K}/joinConfiguration/nodeRegistration/taints/0/value`]: "" } },
    "",
    { plane: { [`${K}/joinConfiguration/nodeRegistration/taints`]: [{ key: "a", effect: "NoSchedule" }] } },
  ],
  ["false in v1beta2", { plane: file({ append: false }) }, "store replace 3", { plane: file() }],
  ["false in v1beta1", { plane: file({ append: false }) }, "", { plane: { ...oldPlane, ...file() } }],
  [
    "what v1beta1 spells differently, or drops",
    {
      plane: {
        ...oldPlane,
        [`${K}/useExperimentalRetryJoin`]: true,
        [`${K}/clusterConfiguration/networking/dnsDomain`]: "local",
        [`${K}/clusterConfiguration/apiServer/timeoutForControlPlane`]: "20m",
        [`${K}/initConfiguration`]: { kind: "InitConfiguration", bootstrapTokens: [{ ttl: "1h30m" }] },
        [`${K}/joinConfiguration`]: { discovery: { timeout: "5m0s" } },
      },
    },
    "",
    {
      plane: {
        [`${K}/initConfiguration/bootstrapTokens`]: [{ ttlSeconds: 5400 }],
        [`${K}/joinConfiguration/timeouts/tlsBootstrapSeconds`]: 300,
      },
    },
  ],
  [
    "v1beta1's discovery timeout",
    { plane: { [`${K}/joinConfiguration/discovery/timeout`]: "9m" } },
    "store replace 2-3",
    { plane: oldPlane },
  ],
  [
    "defaults written out, and DNS",
    {
      plane: {
        [`${K}/format`]: "cloud-config",
        [`${K}/clusterConfiguration/dns/imageTag`]: "v1",
        [`${K}/clusterConfiguration/featureGates/ControlPlaneKubeletLocalMode`]: true,
      },
    },
    "",
  ],
  [
    "that feature gate before 1.31",
    { plane: { [`${K}/clusterConfiguration/featureGates/ControlPlaneKubeletLocalMode`]: true } },
    "store replace 3",
    { plane: { "/spec/version": "v1.30.5" } },
  ],
  ["certificatesExpiryDays raised", { plane: expiry(30) }, "store replace? 0-3", { plane: expiry(21) }],
  ["and lowered", { plane: expiry(7) }, "", { plane: expiry(21) }],
];
for (const [name, change, expected, before] of cases) {
  t.test(name, async (t) => t.equal(summaryOf(planStore(change, before)), expected));
}

const notices: [name: string, change: Edits, message: RegExp, before?: Edits][] = [
  ["an edited machine template", { template: { [`${M}/vmSize`]: "Standard_D8s_v5" } }, /replaces no machine/],
  [
    "an edited bootstrap template",
    { bootstrap: { [`${M}/preKubeadmCommands`]: ["true"] } },
    /only machines that are created later/,
  ],
  ["a deleted template", { template: null }, /deleted but still in use/],
];
for (const [name, change, message, before] of notices) {
  t.test(`a notice for ${name}`, async (t) => {
    const plan = planStore(change, before);
    t.match(plan.notices, [{ message }]);
    t.equal(plan.notices.length, 1);
  });
}

t.test("no notice for a finished rotation", async (t) => {
  t.strictSame(planStore({ deployment: toWeb2, added: renamed(store.template, "web-2"), template: null }).notices, []);
});

t.test("a roll for the order of flags alone says so", async (t) => {
  const remarksOf = (...names) =>
    planStore({ plane: apiArguments(...names) }, { plane: apiArguments("a", "b") }).changes[0].remarks;
  t.match(remarksOf("b", "a"), [/only the order/]);
  t.strictSame(remarksOf("b", "c"), []);
});

t.test("new workers wait for the control plane", async (t) => {
  const remarksOf = (change: Edits) => planStore(change).changes.at(-1)?.remarks;
  t.strictSame(remarksOf({ deployment: upgrade }), []);
  t.match(remarksOf({ deployment: upgrade, plane: { "/spec/version": "v1.34.2" } }), [
    /until the control plane is upgraded/,
  ]);
  t.match(remarksOf({ deployment: { [`${M}/version`]: "v1.35.0" } }), [/another minor version/]);
});
