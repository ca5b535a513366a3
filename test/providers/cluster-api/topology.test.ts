import t from "tap";
import { describeCause, noteOf } from "../../../src/plan/wording.js";
import { gpuCommand, gpuPatch, planePatch, schemaOf, SPEC, variable } from "../../support/class-patches.js";
import { bounds, fleet, planStore, renamed, summaryOf, type Edits } from "../../support/cluster-api-plan.js";
import { edited } from "../../support/examples.js";
import { planOf } from "../../support/plan.js";
import { stored } from "./objects.js";

const T = "/spec/topology";
const [WEB, API, ML] = [0, 1, 2].map((index) => `${T}/workers/machineDeployments/${index}`);
const [GENERAL, GPU] = [0, 1].map((index) => `/spec/workers/machineDeployments/${index}`);
const plan = (change: Edits, before: Edits = {}) => planStore(change, before, fleet);

const EVERY = "controlPlane replace 3, web replace 2, api replace 1, ml replace 1";
const ANY = EVERY.replaceAll("replace", "replace?");
const upgrade = { [`${T}/version`]: "v1.35.0" };
const larger = { [`${T}/variables/1/value`]: "Standard_D16s_v5" };
const pods = { "/spec/clusterNetwork/pods/cidrBlocks": ["10.9.0.0/16"] };
const annotated = (entry: string, key: string) => ({
  [`${entry}/metadata/annotations`]: { [`topology.cluster.x-k8s.io/${key}`]: "" },
});
const time = "2026-06-01T02:00:00Z";
const v1beta1 = { "/apiVersion": "cluster.x-k8s.io/v1beta1", [`${T}/classRef`]: null, [`${T}/class`]: "standard" };
const onDelete = { [`${GENERAL}/rollout/strategy/type`]: "OnDelete" };
const external = { "/spec/patches/-": { name: "ours", external: { generatePatchesExtension: "generate.ours" } } };
const newDefault = { [`${schemaOf(3)}/properties/maxPods/default`]: 200 };
const withMachinePool = {
  cluster: { [`${T}/workers/machinePools`]: [{ name: "spot", class: "pool", replicas: 1 }] },
  clusterClass: {
    "/spec/workers/machinePools": [{ ...fleet.clusterClass.spec.workers.machineDeployments[1], class: "pool" }],
  },
};
const managed = {
  "/spec/controlPlane": { templateRef: { apiVersion: "a.example/v1", kind: "ManagedControlPlaneTemplate", name: "a" } },
};
const gpuConfigInV1beta1 = {
  "/apiVersion": "bootstrap.cluster.x-k8s.io/v1beta1",
  [`${SPEC}/joinConfiguration/nodeRegistration/kubeletExtraArgs`]: { "cloud-provider": "external" },
};

const rolloutPatch = planePatch("rollout", { value: { after: "2026-07-01T02:00:00Z" } });
const rolledOutAt = (after: string | null): Edits => ({
  clusterClass: { "/spec/controlPlane/templateRef/name": "timed" },
  timed: renamed(fleet.planeSource, "timed", after ? { [`${SPEC}/rollout/after`]: after } : {}),
});

const withKey = { [`${SPEC}/sshPublicKey`]: "c3NoLWVkMjU1MTk=" };
const keyPatch = {
  "/spec/patches/-": {
    name: "key",
    definitions: [
      {
        selector: {
          apiVersion: fleet.gpuMachine.apiVersion,
          kind: fleet.gpuMachine.kind,
          matchResources: { machineDeploymentClass: { names: ["gpu"] } },
        },
        jsonPatches: [{ op: "add", path: `${SPEC}/sshPublicKey`, value: "c3NoLWVkMjU1MTk=" }],
      },
    ],
  },
};
const gpuCopy = (edits = {}): Edits => ({
  clusterClass: { [`${GPU}/infrastructure/templateRef/name`]: "gpu-2" },
  copy: renamed(fleet.gpuMachine, "gpu-2", edits),
});
const onAws = (edits = {}): Edits => ({
  clusterClass: { [`${GPU}/infrastructure/templateRef/kind`]: "AWSMachineTemplate" },
  gpuMachine: { "/kind": "AWSMachineTemplate", ...edits },
});
const extra = (schema: object) => ({
  "/spec/variables/-": { name: "extra", required: false, schema: { openAPIV3Schema: { type: "string", ...schema } } },
});
const narrowed = {
  [schemaOf(fleet.clusterClass.spec.variables.length)]: { type: "string", enum: ["b"], default: "b" },
};

const cases: [name: string, change: Edits, expected: string, before?: Edits][] = [
  ["a version", { cluster: upgrade }, EVERY],
  [
    "the Cluster's own generated label",
    { cluster: { [`${WEB}/replicas`]: 1 } },
    "web delete 1",
    { cluster: { "/metadata/labels": { "topology.cluster.x-k8s.io/owned": "" } } },
  ],
  [
    "a deferred upgrade",
    { cluster: { ...upgrade, ...annotated(API, "defer-upgrade") } },
    "controlPlane replace 3, web replace 2, api replace? 1, ml replace 1",
  ],
  [
    "a held sequence",
    { cluster: { ...upgrade, ...annotated(API, "hold-upgrade-sequence") } },
    "controlPlane replace 3, web replace 2, api replace? 1, ml replace? 1",
  ],
  [
    "a hold that ends",
    { cluster: { [`${ML}/metadata`]: null } },
    "ml replace? 1",
    { cluster: annotated(ML, "defer-upgrade") },
  ],
  [
    "any change to a held pool may wait",
    { cluster: larger },
    "web replace? 2",
    { cluster: annotated(WEB, "defer-upgrade") },
  ],
  [
    "but not for a hold without an upgrade",
    { cluster: { ...larger, ...annotated(WEB, "defer-upgrade") } },
    "web replace 2",
  ],
  ["a paused Cluster", { cluster: { ...upgrade, "/spec/paused": true } }, ANY],
  ["a pause that ends", { cluster: { "/spec/paused": null } }, ANY, { cluster: { "/spec/paused": true } }],
  ["OnDelete from the class", { cluster: larger }, "web replace? 2", { clusterClass: onDelete }],
  [
    "a pool's own rollout ends the class's OnDelete",
    { cluster: { [`${API}/rollout/strategy/rollingUpdate/maxSurge`]: 2 } },
    "api replace? 1",
    { clusterClass: onDelete },
  ],
  ["a renamed entry", { cluster: { [`${WEB}/name`]: "shop" } }, "shop create 2, web delete 2"],
  [
    "reordered entries and variables",
    {
      cluster: {
        [`${T}/workers/machineDeployments`]: fleet.cluster.spec.topology.workers.machineDeployments.toReversed(),
        [`${T}/variables`]: fleet.cluster.spec.topology.variables.toReversed(),
      },
    },
    "",
  ],
  ["replicas", { cluster: { [`${T}/controlPlane/replicas`]: 5 } }, "controlPlane create 2"],
  ["replicas that are left out", { cluster: { [`${T}/controlPlane`]: null } }, "controlPlane delete 2"],
  [
    "replicas that go to the autoscaler",
    { cluster: { [`${WEB}/replicas`]: null, [`${WEB}/metadata/annotations`]: bounds(1, 9) } },
    "",
  ],
  ["the class's zone, written out", { cluster: { [`${WEB}/failureDomain`]: "1" } }, ""],
  ["the class's zone", { clusterClass: { [`${GENERAL}/failureDomain`]: "3" } }, "web replace 2"],
  ["a pool's rollout time", { cluster: { [`${ML}/rollout/after`]: time } }, "ml replace? 1", { cluster: v1beta1 }],
  ["the rollout time of the control plane's template", rolledOutAt(time), "controlPlane replace? 3"],
  ["the same template without it", rolledOutAt(null), ""],
  [
    "the topology's own rollout time wins",
    rolledOutAt(time),
    "",
    { cluster: { [`${T}/controlPlane/rollout/after`]: "2026-01-01T00:00:00Z" } },
  ],
  ["a patch sets the rollout time", { clusterClass: rolloutPatch }, "controlPlane replace? 3"],
  [
    "but cannot change the template's",
    { clusterClass: rolloutPatch },
    "",
    { planeSource: { [`${SPEC}/rollout/after`]: time } },
  ],
  [
    "a v1beta1 pool's remediation leaves the class's OnDelete",
    {
      cluster: { [`${API}/strategy`]: { remediation: { maxInFlight: 1 }, rollingUpdate: { deletePolicy: "Oldest" } } },
    },
    "",
    { cluster: v1beta1, clusterClass: onDelete },
  ],
  [
    "its type ends it",
    { cluster: { [`${API}/strategy/type`]: "RollingUpdate" } },
    "api replace? 1",
    { cluster: { ...v1beta1, [`${API}/strategy/remediation/maxInFlight`]: 1 }, clusterClass: onDelete },
  ],
  ["v1beta1, with its unused rolloutAfter", { cluster: { ...v1beta1, [`${T}/rolloutAfter`]: time } }, ""],

  ["a variable that one pool overrides", { cluster: larger }, "web replace 2"],
  ["a variable that reaches no machine", { cluster: variable("owner", "payments") }, ""],
  ["a variable's nested default, written out", { cluster: variable("kubelet", { maxPods: 110 }) }, ""],
  ["a variable that enables a patch", { cluster: variable("auditLog", { enabled: true }) }, "controlPlane replace 3"],
  ["a variable of a patch that stays off", { cluster: variable("auditLog", { days: 3 }) }, ""],
  [
    "an override replaces the whole variable",
    { cluster: { [`${ML}/variables/overrides`]: [{ name: "kubelet", value: { nodeLabels: {} } }] } },
    "ml replace 1",
    { cluster: variable("kubelet", { maxPods: 50 }) },
  ],
  [
    "a new default, which the apply decides",
    { clusterClass: newDefault },
    "web replace? 2, api replace? 1, ml replace? 1",
  ],
  [
    "a new default that the Cluster sets anyway",
    { clusterClass: newDefault },
    "",
    { cluster: variable("kubelet", { maxPods: 50 }) },
  ],
  ["a range that a patch reads", { cluster: pods }, "web replace 2, api replace 1"],
  [
    "the same through with",
    { cluster: { "/spec/clusterNetwork/serviceDomain": "a.local" } },
    "ml replace 1",
    { clusterClass: gpuCommand("echo {{ with .builtin.cluster.network }}{{ .serviceDomain }}{{ end }}") },
  ],
  [
    "replicas that a patch reads",
    { cluster: { [`${ML}/replicas`]: 5 } },
    "ml replace 1, ml create 4",
    { clusterClass: gpuCommand("echo {{ .builtin.machineDeployment.replicas }}") },
  ],
  [
    "a class's label that a patch reads",
    { clusterClass: { [`${GPU}/metadata/labels/tier`]: "b" } },
    "ml replace 1",
    { clusterClass: gpuCommand("echo {{ .builtin.machineDeployment.metadata.labels.tier }}") },
  ],

  ["a new patch", { clusterClass: gpuCommand("reboot") }, "ml replace 1"],
  ["a patch for another API version", { clusterClass: gpuPatch({ value: "reboot" }, {}, "v1beta1") }, ""],
  ["enabledIf must give true itself", { clusterClass: gpuCommand("reboot", { enabledIf: '"true"' }) }, ""],
  ["which YAML 1.1 also spells yes", { clusterClass: gpuCommand("reboot", { enabledIf: "yes" }) }, "ml replace 1"],
  [
    "a patch that removes",
    { clusterClass: gpuPatch({ op: "remove", path: `${SPEC}/preKubeadmCommands` }) },
    "ml replace 1",
  ],
  ["another worker class", { cluster: { [`${ML}/class`]: "general" } }, "ml replace 1"],
  ["an equal class", { cluster: { [`${T}/classRef/name`]: "copy" }, copy: renamed(fleet.clusterClass, "copy") }, ""],
  [
    "an equal template under a new name",
    { clusterClass: { [`${GPU}/bootstrap/templateRef/name`]: "gpu-2" }, copy: renamed(fleet.gpuConfig, "gpu-2") },
    "",
  ],
  ["a value that a patch overwrites", { machine: { [`${SPEC}/vmSize`]: "Standard_E8s_v5" } }, ""],
  ["a label for a template's machines", { gpuMachine: { "/spec/template/metadata/labels/a": "b" } }, "ml replace 1"],
  ["a label on the template itself", { gpuMachine: { "/metadata/labels/a": "b" } }, ""],
  ["a template's file in another API version", { gpuConfig: gpuConfigInV1beta1 }, ""],
  [
    "a label without a value",
    { gpuConfig: { "/spec/template/metadata/labels": { "node-role.kubernetes.io/gpu": "" } } },
    "ml replace 1",
  ],
  [
    "a tag without a value",
    { gpuMachine: { [`${SPEC}/additionalTags`]: { "no-backup": "" } } },
    "ml replace 1",
    { gpuMachine: { [`${SPEC}/additionalTags`]: {} } },
  ],
  ["another empty text", { gpuMachine: { [`${SPEC}/sshKeyName`]: "" } }, "ml replace? 1", onAws()],
  ["or list", { gpuMachine: { [`${SPEC}/additionalSecurityGroups`]: [] } }, "ml replace? 1", onAws()],
  ["which a dump may have lost", { gpuMachine: { [`${SPEC}/sshKeyName`]: "" } }, "", onAws(stored)],
  ["and CAPZ does not tell from none", { gpuMachine: { [`${SPEC}/sshPublicKey`]: "" } }, ""],
  ["a field beside spec.template", { gpuMachine: { "/spec/nodeReuse": true } }, "ml replace 1"],
  [
    "a label of the control plane's template that a patch reads",
    { planeSource: { "/spec/template/metadata/labels/tier": "b" } },
    "controlPlane replace 3",
    {
      planeSource: { "/spec/template/metadata/labels/tier": "a" },
      clusterClass: planePatch("kubeadmConfigSpec/preKubeadmCommands/-", {
        valueFrom: { template: "echo {{ .builtin.controlPlane.metadata.labels.tier }}" },
      }),
    },
  ],
  ["a copy of a template for which CAPZ generates a key", gpuCopy(), "Cluster unplanned"],
  ["a copy with the same key", gpuCopy(withKey), "", { gpuMachine: withKey }],
  ["a copy whose key a patch sets", gpuCopy(), "", { clusterClass: keyPatch }],
  ["a copy that rolls anyway", gpuCopy({ [`${SPEC}/osDisk/diskSizeGB`]: 512 }), "ml replace 1"],
  [
    "a variable goes whose default is stored",
    { clusterClass: { "/spec/variables": fleet.clusterClass.spec.variables } },
    "Cluster unplanned",
    { clusterClass: extra({ default: "a" }) },
  ],
  [
    "one without a default",
    { clusterClass: { "/spec/variables": fleet.clusterClass.spec.variables } },
    "",
    { clusterClass: extra({}) },
  ],
  [
    "a stored default is no longer allowed",
    { clusterClass: narrowed },
    "Cluster unplanned",
    { clusterClass: extra({ default: "a" }) },
  ],
  [
    "no apply can keep it for a patch",
    { clusterClass: narrowed },
    "ml replace 1, Cluster unplanned",
    { clusterClass: { ...extra({ default: "a" }), ...gpuCommand("{{ .extra }}") } },
  ],
  [
    "unless the Cluster sets another value",
    { clusterClass: narrowed, cluster: variable("extra", "b") },
    "",
    { clusterClass: extra({ default: "a" }) },
  ],
  [
    "a dump shows what is stored",
    { clusterClass: narrowed },
    "",
    { clusterClass: extra({ default: "a" }), cluster: stored },
  ],
  [
    "a control plane's setting that is updated in place",
    { planeSource: { [`${SPEC}/kubeadmConfigSpec/clusterConfiguration/dns/imageTag`]: "v1.12.0" } },
    "",
  ],
  [
    "metadata, timeouts and health checks",
    {
      cluster: { [`${WEB}/metadata/labels/a`]: "b", [`${WEB}/deletion/nodeDrainTimeoutSeconds`]: 5 },
      clusterClass: { [`${GENERAL}/healthCheck/checks/nodeStartupTimeoutSeconds`]: 600 },
    },
    "",
  ],

  [
    "an unknown function, for the pools that it selects",
    { clusterClass: gpuCommand("{{ shuffle .owner }}") },
    "ml replace? 1",
  ],
  [
    "when its variable changes",
    { cluster: variable("owner", "a") },
    "ml replace? 1",
    { clusterClass: gpuCommand("{{ shuffle .owner }}") },
  ],
  [
    "but not when another does",
    { cluster: larger },
    "web replace 2",
    { clusterClass: gpuCommand("{{ shuffle .owner }}") },
  ],
  [
    "and a roll beside it is certain",
    { cluster: variable("timeServers", ["a"]) },
    EVERY,
    { clusterClass: gpuCommand("{{ shuffle .owner }}") },
  ],
  [
    "a patch that fails stops the controller",
    { clusterClass: { "/spec/patches/5/definitions/0/jsonPatches/0/path": `${SPEC}/postKubeadmCommands/-` } },
    "web replace? 2, api replace? 1",
  ],
  ["an endless template", { clusterClass: gpuCommand("{{ range 999999999 }}{{ end }}") }, "ml replace? 1"],
  ["an external patch may read any variable", { cluster: variable("owner", "a") }, ANY, { clusterClass: external }],
  [
    "but not another pool's zone",
    { cluster: { [`${API}/failureDomain`]: "3" } },
    "api replace 1",
    { clusterClass: external },
  ],
  ["a missing template that a changed patch writes to", { cluster: larger }, "web replace? 2", { machine: null }],
  [
    "or that gets its patches in another order",
    { clusterClass: { "/spec/patches": fleet.clusterClass.spec.patches.toReversed() } },
    "web replace? 2, api replace? 1",
    { config: null },
  ],
  ["and one that none does", { cluster: variable("owner", "a") }, "", { machine: null }],
  ["a missing class", { cluster: variable("owner", "a") }, ANY, { clusterClass: null }],
  [
    "a template that it may have",
    { gpuConfig: { [`${SPEC}/verbosity`]: 4 } },
    "KubeadmConfigTemplate unplanned",
    { clusterClass: null },
  ],
  [
    "a template whose file lacks its class's namespace",
    { gpuConfig: { [`${SPEC}/verbosity`]: 4 } },
    "KubeadmConfigTemplate unplanned",
    { gpuConfig: { "/metadata/namespace": null } },
  ],
  ["and replicas without it", { cluster: { [`${WEB}/replicas`]: 3 } }, "web create 1", { clusterClass: null }],
  ["a move to a missing class", { cluster: { [`${T}/classRef/namespace`]: "classes" } }, ANY],

  ["a deleted Cluster", { cluster: null }, EVERY.replaceAll("replace", "delete")],
  ["a deleted class that is in use", { clusterClass: null }, "ClusterClass unplanned"],
  ["a removed topology", { cluster: { [T]: null } }, "Cluster unplanned"],
  [
    "an edited machine pool",
    { cluster: { [`${T}/workers/machinePools/0/replicas`]: 0 } },
    "Cluster unplanned",
    withMachinePool,
  ],
  ["a machine pool in an upgrade", { cluster: upgrade }, `${EVERY}, Cluster unplanned`, withMachinePool],
  [
    "a machine pool's template",
    { gpuMachine: { [`${SPEC}/vmSize`]: "a" } },
    "ml replace 1, Cluster unplanned",
    withMachinePool,
  ],
  ["a machine pool that is not affected", { cluster: larger }, "web replace 2", withMachinePool],
  [
    "a managed control plane",
    { cluster: upgrade },
    "web replace 2, api replace 1, ml replace 1, Cluster unplanned",
    { clusterClass: managed },
  ],
  [
    "the end of a pause with no pool that we plan",
    { cluster: { "/spec/paused": null } },
    "Cluster unplanned",
    { clusterClass: managed, cluster: { "/spec/paused": true, [`${T}/workers`]: null } },
  ],
  ["a malformed list", { cluster: { [`${T}/workers/machineDeployments`]: {} } }, "Cluster unplanned"],
];
t.test("changes to a topology", async (t) => {
  for (const [name, change, expected, before] of cases) t.equal(summaryOf(plan(change, before)), expected, name);
});

t.test("a cause names the variable, patch or reference, and the value in the machine", async (t) => {
  const explain = (change: Edits, before?: Edits) => {
    const [first] = plan(change, before).changes;
    return [...first.causes.map(describeCause), noteOf(first)];
  };
  t.strictSame(explain({ cluster: { ...larger, ...variable("owner", "a") } }), [
    "spec.topology.variables[workerSize].value changes",
    "AzureMachineTemplate general-1 spec.template.spec.vmSize: Standard_D4s_v5 -> Standard_D16s_v5",
    'through the patch "sizes"',
  ]);
  t.strictSame(explain({ cluster: pods }), [
    'spec.clusterNetwork.pods.cidrBlocks: ["100.96.0.0/16"] -> ["10.9.0.0/16"]',
    "KubeadmConfigTemplate general-1 spec.template.spec.preKubeadmCommands changes",
    'through the patch "no-proxy"',
  ]);
  t.strictSame(explain({ clusterClass: gpuCommand("reboot") }).slice(0, 1), [
    "ClusterClass standard spec.patches[6].name: unset -> extra",
  ]);
  const bigger = renamed(fleet.gpuMachine, "gpu-2", { [`${SPEC}/osDisk/diskSizeGB`]: 512 });
  t.strictSame(explain({ clusterClass: { [`${GPU}/infrastructure/templateRef/name`]: "gpu-2" }, bigger }), [
    "ClusterClass standard spec.workers.machineDeployments[1].infrastructure.templateRef.name: gpu-1 -> gpu-2",
    "AzureMachineTemplate gpu-2 spec.template.spec.osDisk.diskSizeGB: 256 -> 512",
    undefined,
  ]);
  t.equal(
    explain(rolledOutAt(time))[1],
    `KubeadmControlPlaneTemplate timed spec.template.spec.rollout.after: unset -> ${time}`,
  );
  t.match(explain({ clusterClass: newDefault }).at(-1), "stored the earlier default");
  t.match(explain({ cluster: { [`${T}/version`]: "v1.36.0" } }).at(-1), "it rolls 2 times");
});

t.test("a key that only a dump has", async (t) => {
  const withoutKey = (dump: object) =>
    planOf(
      Object.values(fleet).map((object) => ({
        object,
        oldObject: object === fleet.gpuMachine ? edited(object, { ...stored, ...withKey, ...dump }) : object,
      })),
    );
  const appliedWith = (fields: object) => ({
    "/metadata/managedFields": [
      {
        operation: "Apply",
        apiVersion: fleet.gpuMachine.apiVersion,
        fieldsV1: { "f:spec": { "f:template": { "f:spec": { "f:vmSize": {}, ...fields } } } },
      },
    ],
  });
  t.equal(summaryOf(withoutKey({})), "ml replace? 1", "may be CAPZ's or the last manifest's");
  t.match(noteOf(withoutKey({}).changes[0]), /--show-managed-fields; CAPZ generates an sshPublicKey/);
  t.equal(summaryOf(withoutKey(appliedWith({}))), "", "stays if CAPZ generated it");
  t.equal(summaryOf(withoutKey(appliedWith({ "f:sshPublicKey": {} }))), "ml replace 1", "goes if it was applied");
});

t.test("an edited class affects the Clusters that are only related objects", async (t) => {
  const { clusterClass, cluster, ...templates } = fleet;
  const transition = { oldObject: clusterClass, object: edited(clusterClass, gpuCommand("reboot")) };
  t.equal(summaryOf(planOf([transition], { fleet: [cluster, ...Object.values(templates)] })), "ml replace 1");
  t.match(planOf([transition]).unplanned, [{ reason: /no Cluster that uses it was found/ }]);
});

t.test("a class and its templates in v1beta1 plan nothing against their dump in v1beta2", async (t) => {
  const reference = { apiVersion: gpuConfigInV1beta1["/apiVersion"], kind: "KubeadmConfigTemplate", name: "gpu-1" };
  const machine = { apiVersion: fleet.gpuMachine.apiVersion, kind: "AzureMachineTemplate", name: "gpu-1" };
  const path = `${SPEC}/joinConfiguration/nodeRegistration/kubeletExtraArgs/max-pods`;
  const patches = Object.values(gpuPatch({ path, valueFrom: { variable: "pods" } }, {}, "v1beta1"));
  const schema = { type: "string", default: "50" };
  const stored = { "/metadata/uid": "1", "/metadata/resourceVersion": "2" };
  const dump = {
    clusterClass: {
      ...stored,
      "/spec": {
        workers: {
          machineDeployments: [
            { class: "gpu", bootstrap: { templateRef: reference }, infrastructure: { templateRef: machine } },
          ],
        },
        variables: [{ name: "pods", required: false, schema: { openAPIV3Schema: schema } }],
        patches,
      },
    },
    gpuConfig: { ...stored, [`${SPEC}/joinConfiguration/timeouts/tlsBootstrapSeconds`]: 90 },
    cluster: { [`${T}/variables`]: null, [`${T}/workers/machineDeployments`]: [{ name: "ml", class: "gpu" }] },
  };
  const written = { "/metadata/uid": null, "/metadata/resourceVersion": null };
  const files = (timeout: string) => ({
    clusterClass: {
      ...written,
      "/apiVersion": "cluster.x-k8s.io/v1beta1",
      [GENERAL]: { class: "gpu", template: { bootstrap: { ref: reference }, infrastructure: { ref: machine } } },
      [`${schemaOf(0)}/uniqueItems`]: false,
      "/spec/patches/0/definitions/0/selector/matchResources/controlPlane": false,
    },
    gpuConfig: {
      ...written,
      ...gpuConfigInV1beta1,
      [`${SPEC}/joinConfiguration/timeouts`]: null,
      [`${SPEC}/joinConfiguration/discovery/timeout`]: timeout,
    },
  });
  t.equal(summaryOf(plan(files("1m30s"), dump)), "");
  t.equal(summaryOf(plan(files("1m30s"), { ...dump, cluster: null })), "", "with no Cluster at hand too");
  t.equal(summaryOf(plan(files("2m"), dump)), "ml replace 1");
});
