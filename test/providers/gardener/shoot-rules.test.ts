import t from "tap";
import { catalogue } from "../../../src/providers/index.js";
import { Engine } from "../../../src/engine/engine.js";
import { edited, example } from "../../support/examples.js";
import { testRule } from "../../support/rule-tester.js";
import { requestFor } from "../../support/scenario.js";
import { CONTROL_PLANE, fields, INFRASTRUCTURE, NETWORKS, POOLS, SCALE } from "../../support/shoot-fields.js";

const PROVIDERS = [
  { type: "openstack", configured: 0, zonesRule: "zones-append-only", dnsType: "openstack-designate" },
  { type: "azure", configured: 1, zonesRule: "worker-zones-immutable", dnsType: "azure-dns" },
];

for (const { type, configured, zonesRule, dnsType } of PROVIDERS) {
  const base = `valid/${type}-shoot`;
  const isAzure = type === "azure";
  const pool = `${POOLS}/${configured}`;
  const config = `${pool}/providerConfig`;

  const overlay = "/spec/networking/providerConfig/overlay";
  const enabled = fields(overlay, "enabled");
  testRule(`${type}/overlay-enabled`, { base }, [
    { name: "off", change: { [overlay]: { enabled: false } } },
    {
      name: "not said",
      change: { [overlay]: {} },
      deny: enabled,
      message: "enabled is required; write true or false, or remove overlay",
    },
    { name: "quoted", change: { [overlay]: { enabled: "false" } }, deny: enabled },
    { name: "cilium", change: { [overlay]: {}, "/spec/networking/type": "cilium" }, deny: isAzure ? [] : enabled },
    { name: "no plugin", change: { [overlay]: {}, "/spec/networking/type": null } },
    { name: "no map, which the provider ignores", change: { [overlay]: true } },
  ]);

  testRule(`${type}/config-required`, { base }, [
    {
      name: "no infrastructure config",
      change: { [INFRASTRUCTURE]: null },
      deny: fields(INFRASTRUCTURE),
      message: `infrastructureConfig is required; add one with apiVersion "${type}.provider.extensions.gardener.cloud/v1alpha1" and kind "InfrastructureConfig"`,
    },
    { name: "no control plane config", change: { [CONTROL_PLANE]: null }, deny: isAzure ? [] : fields(CONTROL_PLANE) },
    { name: "no workers", change: { "/spec/provider": { type } } },
    {
      name: "a profile without a config",
      base: `context/${type}-profile`,
      change: { "/spec/providerConfig": null },
      deny: ["spec.providerConfig"],
    },
  ]);

  t.test(`${type}: one mistake, one finding`, async (t) => {
    const rulesFor = (scenario) =>
      new Engine(catalogue).validate(requestFor({ base, ...scenario })).map(({ rule }) => rule);
    t.strictSame(rulesFor({ change: { [INFRASTRUCTURE]: null } }), [`${type}/config-required`], "a missing config");
    t.strictSame(
      rulesFor({ change: { "/spec/cloudProfile/name": "x" } }),
      [`${type}/profile-found`],
      "a missing profile",
    );
    for (const pointer of [
      INFRASTRUCTURE,
      CONTROL_PLANE,
      NETWORKS,
      `${NETWORKS}/workers`,
      config,
      `${pool}/zones`,
      `${pool}/volume/size`,
      "/spec/region",
      "/spec/cloudProfile",
      "/spec/networking",
    ]) {
      t.strictSame(rulesFor({ before: {}, change: { [pointer]: 7 } }), [`${type}/schema`], `a number at ${pointer}`);
    }
    const valid = example(base).spec.provider.infrastructureConfig;
    for (const broken of [null, "text"]) {
      const scenario = { before: { [INFRASTRUCTURE]: broken }, change: { [INFRASTRUCTURE]: valid } };
      const findings = new Engine(catalogue).validate(requestFor({ base, ...scenario }));
      const refusals = findings.filter(({ level }) => level === "deny");
      t.strictSame(refusals, [], `a config that was ${broken} can be supplied`);
    }
  });

  const namespaced = edited(example(`valid/${type}-namespaced-profile`), {
    "/metadata": { name: "team", namespace: "garden-dev" },
  });
  const orphan = edited(namespaced, { "/spec/parent/name": "retired" });
  const onTeam = { "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: "team" } };
  const profile = example(`context/${type}-profile`);
  const named = ["spec.cloudProfile.name"];
  testRule(`${type}/profile-found`, { base }, [
    { name: "no kind", change: { "/spec/cloudProfile/kind": "" } },
    { name: "the reference wins over the old field", change: { "/spec/cloudProfileName": "retired" } },
    {
      name: "a missing profile",
      change: { "/spec/cloudProfile/name": "retired" },
      deny: named,
      message:
        'CloudProfile "retired" was not found; create it or correct the name (when linting, pass its file with --data)',
    },
    {
      name: "missing, by the old field",
      change: { "/spec/cloudProfile": null, "/spec/cloudProfileName": "retired" },
      deny: ["spec.cloudProfileName"],
    },
    { name: "no reference", change: { "/spec/cloudProfile": null }, deny: ["spec.cloudProfile"] },
    { name: "another kind", change: { "/spec/cloudProfile/kind": "Profile" }, deny: named },
    { name: "a profile that has gone", before: { "/spec/cloudProfile/name": "retired" }, change: SCALE, warn: named },
    { name: "a namespaced profile", change: onTeam, context: [namespaced] },
    {
      name: "one in another namespace",
      change: { ...onTeam, "/metadata/namespace": "other" },
      context: [namespaced],
      deny: named,
    },
    {
      name: "one without parent or status",
      change: onTeam,
      context: [orphan],
      deny: named,
      message:
        'in NamespacedCloudProfile "team", the parent CloudProfile "retired" was not found; create it or correct the name (when linting, pass its file with --data)',
    },
    {
      name: "one with only a status",
      change: onTeam,
      context: [edited(orphan, { "/status/cloudProfileSpec": profile.spec })],
    },
    {
      name: "a profile without a config",
      context: [edited(profile, { "/spec/providerConfig": null })],
      deny: isAzure ? [] : named,
    },
    {
      name: "a profile with a faulty config",
      context: [edited(profile, { "/spec/providerConfig/machineImage": 1 })],
      deny: isAzure ? [] : named,
    },
    {
      name: "a namespaced profile's own parent",
      base: `valid/${type}-namespaced-profile`,
      change: { "/spec/parent/name": "retired" },
      deny: isAzure ? ["spec.parent.name"] : [],
    },
  ]);

  const zones = `${POOLS}/0/zones`;
  testRule(`${type}/${zonesRule}`, { base, before: { [zones]: ["1", "2"] } }, [
    { name: "appended", change: { [zones]: ["1", "2", "3"] } },
    {
      name: "removed",
      change: { [zones]: ["1"] },
      deny: fields(zones),
      message: `zones cannot change from ["1", "2"] to ["1"] on pool "${isAzure ? "system" : "web"}"; only append zones, or add a new pool and remove this one`,
    },
    { name: "reordered", change: { [zones]: ["2", "1"] }, deny: fields(zones) },
    { name: "inserted", change: { [zones]: ["1", "3", "2"] }, deny: fields(zones) },
    { name: "the next pool moves up", change: { [`${POOLS}/0`]: null } },
    { name: "a number gets its quotes", before: { [zones]: [1] }, change: { [zones]: ["1"] } },
  ]);

  testRule(`${type}/nodes-required`, { base }, [
    {
      name: "no nodes",
      change: { "/spec/networking/nodes": null },
      deny: ["spec.networking.nodes"],
      message: 'nodes is required; use a range that contains the subnets of the nodes, such as "10.250.0.0/16"',
    },
    { name: "no pods", change: { "/spec/networking/pods": null } },
    {
      name: "no networking",
      change: { "/spec/networking": null },
      deny: [isAzure ? "spec.networking" : "spec.networking.nodes"],
    },
  ]);

  const template = `${config}/nodeTemplate`;
  const entries = (map: string, ...keys: string[]) => keys.map((key) => `${fields(template, map)[0]}[${key}]`);
  testRule(`${type}/node-template`, { base }, [
    {
      name: "zero, fractions and other resources",
      change: { [`${template}/capacity`]: { cpu: "3500m", gpu: 0, fpga: -1 } },
    },
    {
      name: "negative capacities",
      change: { [`${template}/capacity`]: { cpu: -1, gpu: "-1m", memory: "-8Gi" } },
      deny: entries("capacity", "cpu", "gpu", "memory"),
    },
    {
      name: "whole virtual capacities",
      change: { [`${template}/virtualCapacity`]: { a: "2000m", b: "1.5Ki", c: 0, d: "1e999999999" } },
    },
    {
      name: "others",
      change: { [`${template}/virtualCapacity`]: { a: "1500m", b: -1, c: "1".repeat(1001) } },
      deny: entries("virtualCapacity", "a", "b", "c"),
      message: '"a" cannot be "1500m"; use a whole number of 0 or more',
    },
  ]);

  const gates = `${CONTROL_PLANE}/cloudControllerManager/featureGates`;
  const gated = (version: string | null, set: object) => ({ "/spec/kubernetes/version": version, [gates]: set });
  const gate = (name: string) => [`${fields(gates)[0]}[${name}]`];
  testRule(`${type}/feature-gates`, { base }, [
    {
      name: "a typo",
      change: gated("1.33.4", { ContextualLoging: true }),
      deny: gate("ContextualLoging"),
      message:
        'feature gate "ContextualLoging" does not exist in Kubernetes up to 1.37; did you mean "ContextualLogging"?',
    },
    { name: "unknown, with null", change: gated("1.33.4", { Future: null }), deny: gate("Future") },
    { name: "known, with null", change: gated("1.33.4", { NodeSwap: null }) },
    { name: "null is false to a lock", change: gated("1.34.0", { NodeSwap: null }), deny: gate("NodeSwap") },
    { name: "a name from JavaScript", change: gated("1.36.0", { constructor: true }), deny: gate("constructor") },
    { name: "unknown, past the table", change: gated("1.38.0", { Future: true }), warn: gate("Future") },
    { name: "before it was added", change: gated("1.33.9", { EnvFiles: true }), deny: gate("EnvFiles") },
    { name: "when it was added", change: gated("1.34", { EnvFiles: true }) },
    { name: "before it was removed", change: gated("1.34.9", { ComponentSLIs: true }) },
    { name: "when it was removed", change: gated("1.35.0", { ComponentSLIs: true }), deny: gate("ComponentSLIs") },
    { name: "removed, past the table", change: gated("1.40.0", { ComponentSLIs: true }), deny: gate("ComponentSLIs") },
    { name: "before the lock", change: gated("1.33.4", { NodeSwap: false }) },
    { name: "with the lock", change: gated("1.36.0", { NodeSwap: true, GitRepoVolumeDriver: false }) },
    {
      name: "against the lock",
      change: gated("1.34.0", { NodeSwap: false }),
      deny: gate("NodeSwap"),
      message: 'feature gate "NodeSwap" cannot be false: it is locked to true since Kubernetes 1.34; remove it',
    },
    {
      name: "an upgrade into the lock",
      before: gated("1.33.4", { NodeSwap: false }),
      change: { "/spec/kubernetes/version": "1.34.1" },
      deny: gate("NodeSwap"),
    },
    {
      name: "an upgrade past it",
      before: gated("1.34.1", { NodeSwap: false }),
      change: { "/spec/kubernetes/version": "1.34.2" },
      warn: gate("NodeSwap"),
    },
    {
      name: "a version that Gardener fills in",
      change: gated(null, { EnvFiles: true, Future: true }),
      deny: gate("Future"),
    },
  ]);

  const dns = (provider: object) => ({ "/spec/dns/providers": [{ type: dnsType, primary: true, ...provider }] });
  const reference = ["spec.dns.providers[0].credentialsRef"];
  testRule(`${type}/dns-credentials`, { base }, [
    {
      name: "none",
      change: dns({}),
      deny: reference,
      message: `the primary ${dnsType} provider has no credentials; set credentialsRef to a Secret ${isAzure ? "or WorkloadIdentity" : 'of apiVersion "v1"'}`,
    },
    { name: "not primary", change: dns({ primary: false }) },
    { name: "another type", change: dns({ type: "aws-route53" }) },
    { name: "a secret's name", change: dns({ secretName: "dns" }) },
    { name: "an empty one", change: dns({ secretName: "" }), deny: reference },
    { name: "a Secret", change: dns({ credentialsRef: { apiVersion: "v1", kind: "Secret" } }) },
    { name: "no apiVersion", change: dns({ credentialsRef: { kind: "Secret" } }), deny: isAzure ? [] : reference },
    {
      name: "a WorkloadIdentity",
      change: dns({ credentialsRef: { apiVersion: "v1", kind: "WorkloadIdentity" } }),
      deny: isAzure ? [] : reference,
    },
    {
      name: "a ConfigMap, beside a name",
      change: dns({ secretName: "dns", credentialsRef: { apiVersion: "v1", kind: "ConfigMap" } }),
      deny: reference,
    },
  ]);

  const ownKubelet = `${POOLS}/1/kubernetes/kubelet`;
  testRule(`${type}/pool-replaced`, { base, before: {} }, [
    {
      name: "a pool's first kubelet setting hides the default kubeReserved",
      change: { [ownKubelet]: { maxPods: 64 } },
      warn: fields(ownKubelet, "kubeReserved/cpu"),
    },
    {
      name: "unless the pool repeats it",
      change: { [ownKubelet]: { maxPods: 64, kubeReserved: { cpu: "80m", memory: "1Gi", pid: "20k" } } },
    },
  ]);

  const strategy = `${pool}/updateStrategy`;
  const inPlace = { [strategy]: "AutoInPlaceUpdate" };
  const written = example(base).spec.provider.workers[configured].providerConfig;
  const moreCpu = { [`${template}/capacity/cpu`]: 8 };
  testRule(
    `${type}/in-place-immutable`,
    { base, before: { [strategy]: "AutoInPlaceUpdate", [`${pool}/dataVolumes`]: [] } },
    [
      {
        name: "its config",
        change: moreCpu,
        deny: fields(config),
        message: `providerConfig cannot change at nodeTemplate.capacity.cpu from unset to 8 while pool "${isAzure ? "data" : "web"}" is updated in place; restore it, or replace that pool`,
      },
      {
        name: "a data volume",
        change: { [`${pool}/dataVolumes/-`]: { name: "a" } },
        deny: fields(pool, "dataVolumes"),
      },
      {
        name: "a new key that holds null",
        change: { [config]: { ...written, nodeTemplate: null } },
        deny: fields(config),
      },
      {
        name: "a null that stays",
        before: { ...inPlace, [config]: { ...written, nodeTemplate: null } },
        change: SCALE,
      },
      {
        name: "a null that stays while a misspelt one goes",
        before: { ...inPlace, [config]: { ...written, nodeTemplate: null, nodeTemplates: null } },
        change: { [config]: { ...written, nodeTemplate: null } },
      },
      { name: "no list for an empty one", change: { [`${pool}/dataVolumes`]: null } },
      {
        name: "becoming in-place",
        before: {},
        change: { ...moreCpu, [strategy]: "ManualInPlaceUpdate" },
        deny: fields(config),
      },
      { name: "becoming rolling", change: { ...moreCpu, [strategy]: "AutoRollingUpdate" } },
      { name: "a new pool", change: { ...moreCpu, [`${pool}/name`]: "new" } },
    ],
  );
}
